"""Hatchling's hook for the wheel.

scripts/package names its build in KFACTOR_BUILD, and gets a wheel for other machines too. For pip,
the library is compiled here, and the wheel uses this machine's libraries.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_library(root: Path) -> Path:
    build = root / "build" / sys.implementation.cache_tag
    settings = ["-DKFACTOR_CLI=OFF", "-DKFACTOR_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}"]
    if not shutil.which("cmake") or subprocess.call(
            ["cmake", "--preset", "release", "-B", str(build), *settings], cwd=root):
        sys.exit("kfactor needs a C++ compiler, CMake and some libraries: see docs/install.md.")
    subprocess.check_call(["cmake", "--build", str(build), "--parallel", str(os.cpu_count() or 1)])
    return build


class Hook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(__file__).parent))
        from libraries import bundle, manylinux_tag, output_of
        from stage import stage

        root = Path(self.root)
        built = os.environ.get("KFACTOR_BUILD")
        package = stage(root, Path(built) if built else compile_library(root))
        system = re.sub("[-.]", "_", sysconfig.get_platform())
        if built:
            notices = output_of(root / "scripts/notices", *bundle(package / "_core.abi3.so"))
            (package / "NOTICES").write_text(notices, "utf-8")
            system = manylinux_tag(package)
        build_data["force_include"][str(package)] = "kfactor"
        build_data.update(pure_python=False, tag=f"cp310-abi3-{system}")
