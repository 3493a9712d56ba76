"""Writes kfactor/reports.py: a class for each report and each of its parts."""

import keyword
from typing import Any

HEAD = '''"""Generated from the keys that the library declares."""

from __future__ import annotations

from builtins import list as List  # a report has a key "list"
from typing import Any, Literal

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


def declaration_of(name: str, base: str, keys: list[dict[str, Any]]) -> str:
    kinds = {key["key"]: key["type"] for key in keys if key["type"][0].isupper()}
    lines = [f"{key['key']}: {type_of(key)}" for key in keys if not keyword.iskeyword(key["key"])]
    lines += ["games: List[Any]  # with every_game=True"] * (name == class_of("ladder"))
    return "\n    ".join([f"class {name}({base}):", f"_kinds = {kinds}", *lines]) + "\n"


def module_of(types: dict[str, list[dict[str, Any]]], jobs: list[str]) -> str:
    whole = {"Stakes", *(class_of(job) for job in jobs)}
    return "\n\n".join([HEAD, *(declaration_of(name, "Report" if name in whole else "Record", keys)
                                for name, keys in types.items())])
