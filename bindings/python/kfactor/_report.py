"""A job's report, which is written out only in the forms that are asked for."""

from __future__ import annotations

import functools
import json
import sys
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from . import _core, _frames
from ._messages import KfactorError, error_in

if TYPE_CHECKING:
    import pandas

_AnyRecord = TypeVar("_AnyRecord", bound="Record")
_PARTS = ("json", "text", "csv", "html", "markdown", "xlsx", "glimpse", "html_glimpse", "table",
          "games", "game_lines")


class Outcome:
    """A job's result in the library or, once it has been pickled, every part of that."""

    def __init__(self, handle: object, parts: dict[str, Any] | None = None) -> None:
        self._handle = handle
        self._parts = parts

    def _part_or_error(self, name: str) -> Any:
        try:
            return self._parts[name] if self._parts else _core.part(self._handle, name)
        except _core.Refusal as refusal:
            return error_in(str(refusal))

    def part(self, name: str) -> Any:
        part = self._part_or_error(name)
        if isinstance(part, KfactorError):
            raise part
        return part

    def __reduce__(self) -> tuple[Any, ...]:
        return Outcome, (None, {name: self._part_or_error(name) for name in _PARTS})


class Record(dict[str, Any]):
    """An object within a report: a dict whose keys are attributes too."""

    _kinds: ClassVar[dict[str, str]] = {}  # the classes of those keys that hold objects

    if not TYPE_CHECKING:  # or a misspelt key would pass

        def __getattr__(self, key: str) -> Any:
            if key not in self:
                raise AttributeError(f"There is no {key!r} here, only: {', '.join(self)}.")
            return self[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


def typed(record: _AnyRecord, kinds: dict[str, str]) -> _AnyRecord:
    """Turns the plain dicts within the record into objects of their classes."""
    for key, name in kinds.items():
        kind = getattr(sys.modules["kfactor.reports"], name)
        if isinstance(value := record.get(key), list):
            record[key] = [typed(kind(item), kind._kinds) for item in value]
        elif value is not None:
            record[key] = typed(kind(value), kind._kinds)
    return record


class Report:
    """A command's answer. The keys of its JSON are attributes, and print() shows the working."""

    _kinds: ClassVar[dict[str, str]] = {}

    def __init__(self, outcome: Outcome, every_game: bool = False, index: Any = None) -> None:
        self._outcome = outcome
        self._every_game = every_game
        self._index = index

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._outcome, self._every_game, self._index)

    def _written(self, form: str) -> str:
        return str(self._outcome.part(form), errors="replace")

    @functools.cached_property
    def _record(self) -> Record:
        return typed(Record(json.loads(self._written("json"))), self._kinds)

    @functools.cached_property
    def _games(self) -> list[Record]:
        columns = _frames.lists_of(self._outcome.part("games"))
        return [Record(zip(columns, values)) for values in zip(*columns.values())]

    if not TYPE_CHECKING:

        def __getattr__(self, key: str) -> Any:
            if key.startswith("_"):
                raise AttributeError(key)
            has_games = key == "games" and self._every_game
            return self._games if has_games else getattr(self._record, key)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._record, *["games"] * self._every_game]

    def __str__(self) -> str:
        return self._written("text").rstrip()

    def __repr__(self) -> str:
        return self._written("glimpse").rstrip()

    def _repr_html_(self) -> str:
        return self._written("html_glimpse")

    def to_dict(self) -> dict[str, Any]:
        """The report's JSON as plain dicts and lists."""
        plain: dict[str, Any] = json.loads(self._written("json"))
        if self._every_game:
            plain["games"] = [dict(game) for game in self._games]
        return plain

    def to_pandas(self, key: str | None = None) -> pandas.DataFrame:
        """The main table or, by its key, any list of the report, such as "forecasts".

        A ladder's "games" need every_game=True. They are in playing order and, where they are
        games of two from one DataFrame, have the index of their rows in it.
        """
        import numpy
        import pandas

        if key is None:
            return _frames.pandas_of(self._outcome.part("table"))
        if key == "games" and self._every_game:
            games = _frames.pandas_of(self._outcome.part("games"))
            if self._index is not None and (lines := self._outcome.part("game_lines")):
                games.index = self._index.take(numpy.frombuffer(lines, numpy.intp) - 1)
            return games
        lists = [name for name, value in self._record.items() if isinstance(value, list)]
        if key not in lists:
            hint = " A ladder has its games with every_game=True." if key == "games" else ""
            raise KfactorError("", f"The report has no list {key!r}.",
                               f"Give one of: {', '.join(lists)}.{hint}")
        return pandas.DataFrame(self._record[key])

    def to_csv(self) -> str:
        """The main table, as the command line writes it."""
        return self._written("csv")

    def to_html(self) -> str:
        """One self-contained page."""
        return self._written("html")

    def to_markdown(self) -> str:
        """Text with GitHub's tables."""
        return self._written("markdown")

    def to_xlsx(self) -> bytes:
        """A workbook."""
        return bytes(self._outcome.part("xlsx"))
