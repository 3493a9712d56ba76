"""Lays the package out, with the functions and types that the compiled library describes."""

import importlib
import json
import runpy
import shutil
import sys
from pathlib import Path

import commands
import reports


def stage(root: Path, build: Path) -> Path:
    package = build / "wheel" / "kfactor"
    shutil.rmtree(package.parent, ignore_errors=True)
    shutil.copytree(root / "bindings/python/kfactor", package,
                    ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(build / "python" / "_core.abi3.so", package)
    sys.path.insert(0, str(build / "python"))
    answer = importlib.import_module("_core").answer
    catalogue = json.loads(answer('{"command": "catalogue"}'))
    types = json.loads(answer('{"command": "types"}'))["types"]
    jobs = [job["name"] for job in catalogue["jobs"]]
    (package / "reports.py").write_text(reports.module_of(types, jobs), "utf-8")
    keyword_of = runpy.run_path(str(package / "_messages.py"))["keyword_of"]
    (package / "_commands.py").write_text(commands.module_of(catalogue, keyword_of), "utf-8")
    return package
