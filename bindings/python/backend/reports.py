"""Writes kfactor/_reports.py: the keys of each report and of its parts, for type checkers."""

import keyword
from typing import Any

HEAD = '''"""Generated from the keys that the library declares."""

from __future__ import annotations

from builtins import list as List  # a report has a key "list"
from typing import Literal

from ._report import Record, Report
'''

TYPES = {
    "boolean": "bool",
    "integer": "int",
    "number": "float",
    "text": "str",
    "counts": "dict[str, int]",
}


def class_of(job: str) -> str:
    return f"{job.capitalize()}Report"


def type_of(key: dict[str, Any]) -> str:
    item = f"Literal{key['choices']}" if key["choices"] else TYPES.get(key["type"], key["type"])
    return (f"List[{item}]" if key["list"] else item) + (" | None" if key["nullable"] else "")


def module_of(types: dict[str, list[dict[str, Any]]], jobs: list[str]) -> str:
    whole = {class_of(job) for job in jobs}
    classes = [
        f"class {name}({'Report' if name in whole else 'Record'}):\n" + "".join(
            f"    {key['key']}: {type_of(key)}\n"
            for key in keys if not keyword.iskeyword(key["key"]))
        for name, keys in types.items()]
    return "\n\n".join([HEAD, *classes])
