"""Builds the wheel, for pip (PEP 517) and for scripts/package, which has compiled it already."""

import base64
import hashlib
import importlib
import io
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

import commands
import reports

ROOT = Path(__file__).resolve().parents[3]
VERSION = re.findall(r"kfactor VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
METADATA = f"""Metadata-Version: 2.1
Name: kfactor
Version: {VERSION}
Summary: Rating calculator that gives the figure the rating body will publish
Requires-Python: >=3.10
Provides-Extra: pandas
Requires-Dist: pandas>=1.5; extra == "pandas"
"""


def stage(build: Path) -> Path:
    """Lays the package out, with the functions and types that the compiled library describes."""
    package = build / "wheel" / "kfactor"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(ROOT / "bindings/python/kfactor", package,
                    ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(build / "python" / f"_core{sysconfig.get_config_var('EXT_SUFFIX')}", package)
    sys.path.insert(0, str(build / "python"))
    answer = importlib.import_module("_core").answer
    catalogue = json.loads(answer('{"command": "catalogue"}'))
    types = json.loads(answer('{"command": "types"}'))["types"]
    jobs = [job["name"] for job in catalogue["jobs"]]
    (package / "_reports.py").write_text(reports.module_of(types, jobs), "utf-8")
    keyword_of = runpy.run_path(str(package / "_messages.py"))["keyword_of"]
    (package / "_commands.py").write_text(commands.module_of(catalogue, keyword_of), "utf-8")
    return package


def pack(build: Path, folder: Path, notices: str = "") -> str:
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{python}-{python}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"
    about = f"kfactor-{VERSION}.dist-info"
    files = {f"kfactor/{path.name}": path.read_bytes() for path in sorted(stage(build).iterdir())}
    files[f"{about}/METADATA"] = METADATA.encode()
    files[f"{about}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: kfactor\nRoot-Is-Purelib: false\nTag: {tag}\n".encode())
    if notices:
        files[f"{about}/NOTICES"] = notices.encode()
    record = ""
    for path, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        record += f"{path},sha256={digest},{len(content)}\n"
    files[f"{about}/RECORD"] = f"{record}{about}/RECORD,,\n".encode()
    name = f"kfactor-{VERSION}-{tag}.whl"
    with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, content in files.items():
            wheel.writestr(path, content)
    return name


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    build = ROOT / "build" / sys.implementation.cache_tag
    settings = ["-DKFACTOR_CLI=OFF", "-DKFACTOR_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}"]
    if not shutil.which("cmake") or subprocess.call(
            ["cmake", "--preset", "release", "-B", str(build), *settings], cwd=ROOT):
        sys.exit("kfactor needs a C++ compiler, CMake and some libraries: see docs/python.md.")
    subprocess.check_call(["cmake", "--build", str(build), "--parallel", str(os.cpu_count() or 1)])
    return pack(build, Path(wheel_directory))


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    name = f"kfactor-{VERSION}"
    with tarfile.open(Path(sdist_directory) / f"{name}.tar.gz", "w:gz") as archive:
        for part in ("CMakeLists.txt", "CMakePresets.json", "pyproject.toml", "cmake", "include",
                     "src", "bindings/python"):
            archive.add(ROOT / part, f"{name}/{part}")
        about = tarfile.TarInfo(f"{name}/PKG-INFO")
        about.size = len(METADATA)
        archive.addfile(about, io.BytesIO(METADATA.encode()))
    return f"{name}.tar.gz"


if __name__ == "__main__":
    print(pack(Path(sys.argv[1]), Path(sys.argv[2]), sys.stdin.read()))
