"""Makes the extension carry its libraries, as auditwheel would, which Debian 12 lacks."""

import platform
import re
import shutil
import subprocess
from pathlib import Path

RUNTIMES = re.compile(r"lib(c|m|stdc\+\+|gcc_s)\.so")

# By the policies of manylinux: the oldest glibc that comes with each GLIBCXX_3.4.N.
GLIBC_FOR_CXX = {29: 34, 30: 35, 31: 38, 32: 39, 33: 39}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def bundle(extension: Path) -> list[Path]:
    """Copies them under names that no other package's copy has, and returns the originals."""
    found = re.findall(r"(\S+) => (/\S+)", output_of("ldd", extension))
    needed = {name: Path(path).resolve() for name, path in found if not RUNTIMES.match(name)}
    renamed = [word for name in needed for word in ("--replace-needed", name, f"kfactor-{name}")]
    copies = [Path(shutil.copy(path, extension.with_name(f"kfactor-{name}")))
              for name, path in needed.items()]
    for copy in copies:
        output_of("patchelf", "--set-soname", copy.name, copy)
    for binary in (extension, *copies):
        output_of("patchelf", *renamed, binary)
        output_of("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN", binary)
    return list(needed.values())


def manylinux_tag(package: Path) -> str:
    """From the newest symbols of the runtimes that the binaries use."""
    versions = output_of("readelf", "--version-info", *package.glob("*.so*"))
    glibc = max(map(int, re.findall(r"GLIBC_2\.(\d+)", versions)))
    cxx = max(map(int, re.findall(r"GLIBCXX_3\.4\.(\d+)", versions)))
    own = int(platform.libc_ver()[1].split(".")[1])
    return f"manylinux_2_{max(glibc, GLIBC_FOR_CXX.get(cxx, own))}_{platform.machine()}"
