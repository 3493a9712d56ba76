"""Writes kfactor/_commands.py: a typed and documented function for each job of the catalogue."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from reports import class_of

HEAD = '''"""Generated from the library's table of options."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping
from typing import Literal, overload

from . import reports
from ._call import call
from ._pool import Pool
from ._sources import Source
'''

SEVERAL_FILES = ("history", "ladder", "fit", "read")

TYPES = {
    "number": "float | str",
    "rating": "float | str",
    "text": "str | float",
    "date": "datetime.date | str",
    "list": "Iterable[float | str] | float | str",
    "array": "Iterable[str] | str",
    "object": "Mapping[str, str | float] | str",
    "either": "Mapping[str, str | float] | Iterable[str] | str",
}


@dataclass
class Parameter:
    keyword: str
    type: str
    help: str
    default: str = "None"

    def declared(self) -> str:
        optional = " | None" * (self.default == "None" and self.type != "None")
        default = self.default and f" = {self.default}"
        return f"{self.keyword}: {self.type}{optional}{default}"


def parameter_of(option: dict[str, Any], keyword: str) -> Parameter:
    if option["kind"] == "flag":
        return Parameter(keyword, "bool", option["help"], "False")
    if option["kind"] == "choice":
        choices = f"{option['help']}. One of: {', '.join(option['choices'])}"
        return Parameter(keyword, f"Literal{option['choices']} | str", choices)
    return Parameter(keyword, TYPES[option["also"] or option["kind"]], option["help"])


def own_parameters(job: str, catalogue: dict[str, Any]) -> list[Parameter]:
    """Those that the package acts on itself."""
    helps = {option["name"]: option["help"] for option in catalogue["front_end_options"]
             if job in option["commands"]}
    several = job in SEVERAL_FILES
    files = Parameter("file", "Source" + " | Iterable[Source]" * several,
                      "A path or a DataFrame" + ", or a list of them" * several, "")
    every_game = "Keep every game with the ratings before and after it, as the report's games"
    parameters = {
        "file": files,
        "from": Parameter("file", "Source", "A card or table to take the games from, as a path"),
        "players": Parameter("players", "Source", helps.get("players", "")),
        "export": Parameter("every_game", "bool", every_game, "False"),
        "threads": Parameter("threads", "int", helps.get("threads", "")),
        "encoding": Parameter("encoding", "str", helps.get("encoding", "")),
    }
    return [parameter for name, parameter in parameters.items() if name in helps]


def options_of(command: str, catalogue: dict[str, Any],
               keyword_of: Callable[[str], str]) -> dict[str, Parameter]:
    return {option["name"]: parameter_of(option, keyword_of(option["name"]))
            for option in catalogue["options"] if command in option["commands"]}


def signature_of(name: str, first: list[Parameter], named: list[Parameter],
                 result: str) -> list[str]:
    parameters = [*(one.declared() for one in first), "*", *(one.declared() for one in named)]
    return [f"def {name}(", *(f"    {line}," for line in parameters), f") -> {result}:"]


def overloads_of_game(first: list[Parameter], named: list[Parameter]) -> list[str]:
    """Without a result, a game's report has the stakes."""
    *ratings, result = first
    required = [replace(one, default="") for one in first]
    unplayed = [*ratings, replace(result, type="None")]
    return ["@overload", *signature_of("game", required, named, "reports.GameReport"), "    ...\n",
            "@overload", *signature_of("game", unplayed, named, "reports.Stakes"), "    ...\n"]


def head_of(name: str, summary: str, first: list[Parameter], named: list[Parameter],
            result: str) -> list[str]:
    """A function's signature and docstring."""
    helps = [textwrap.fill(f"{one.keyword}: {one.help}.", 96, initial_indent=" " * 8,
                           subsequent_indent=" " * 12) for one in [*first, *named]]
    return [*signature_of(name, first, named, result),
            f'    """{summary}.', "", "    Args:", *helps, "", "    Raises:",
            "        KfactorError: The input cannot be rated.", '    """']


def items_of(options: dict[str, Parameter]) -> list[str]:
    return [f"        {name!r}: {one.keyword}," for name, one in options.items()]


def function_of(job: dict[str, Any], catalogue: dict[str, Any],
                keyword_of: Callable[[str], str]) -> str:
    options = options_of(job["name"], catalogue, keyword_of)
    own = own_parameters(job["name"], catalogue)
    named = {parameter.keyword: parameter for parameter in [*options.values(), *own]}
    first = [named.pop(name) for name in job["positionals"]]
    passed = [f"{one.keyword}={one.keyword}" for one in own]
    passed += ["several=True"] * (job["name"] in SEVERAL_FILES)
    report = f"reports.{class_of(job['name'])}"
    is_game = job["name"] == "game"
    rest = list(named.values())
    arguments = f"{job['name']!r}, options, {', '.join(passed)}"
    return "\n".join([
        *(overloads_of_game(first, rest) if is_game else []),
        *head_of(job["name"], job["summary"], first, rest, report + " | reports.Stakes" * is_game),
        "    options = {", *items_of(options), "    }",
        *["    if result is None:", f"        return call(reports.Stakes, {arguments})"] * is_game,
        f"    return call({report}, {arguments})", ""])


def pool_function(options: dict[str, Parameter]) -> str:
    players = Parameter("players", "Source",
                        "A saved list or any table of players: its text, a path or a DataFrame")
    return "\n".join([
        *head_of("pool", "A ladder that takes one game at a time", [],
                 [*options.values(), players], "Pool"),
        "    return Pool({", *items_of(options), "    }, players)", ""])


def module_of(catalogue: dict[str, Any], keyword_of: Callable[[str], str]) -> str:
    return "\n\n".join([HEAD, *(function_of(job, catalogue, keyword_of)
                                for job in catalogue["jobs"]),
                        pool_function(options_of("pool", catalogue, keyword_of))])
