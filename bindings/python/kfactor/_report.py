"""A job's report, which is written out only in the forms that are asked for."""

from __future__ import annotations

import functools
import json
from typing import TYPE_CHECKING, Any

from . import _core, _frames
from ._messages import KfactorError, error_in

if TYPE_CHECKING:
    import pandas

_ROWS_IN_A_GLIMPSE = 60


class Record(dict[str, Any]):
    """An object within a report: a dict whose keys are attributes too."""

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(f"There is no {key!r} here, only: {', '.join(self)}.")
        return self[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


class Report:
    """A command's answer. The keys of its JSON are attributes, and print() shows the working."""

    def __init__(self, outcome: _core.Outcome, every_game: bool, index: Any) -> None:
        self._outcome = outcome
        self._every_game = every_game
        self._index = index

    def _written(self, form: str) -> str:
        return self._outcome.write(form).decode(errors="replace")

    @functools.cached_property
    def _record(self) -> Record:
        record: Record = json.loads(self._written("json"), object_hook=Record)
        return record

    @functools.cached_property
    def _games(self) -> list[Record]:
        columns = _frames.lists_of(self._outcome.games())
        return [Record(zip(columns, values)) for values in zip(*columns.values())]

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_"):
            raise AttributeError(key)
        return self._games if key == "games" and self._every_game else getattr(self._record, key)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._record, *["games"] * self._every_game]

    def __str__(self) -> str:
        return self._written("text").rstrip()

    def __repr__(self) -> str:
        return self._outcome.glimpse(False, _ROWS_IN_A_GLIMPSE).rstrip()

    def _repr_html_(self) -> str:
        return self._outcome.glimpse(True, _ROWS_IN_A_GLIMPSE)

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
        import pandas

        if key is None:
            return _frames.pandas_of(self._outcome.table())
        if key == "games" and self._every_game:
            games = _frames.pandas_of(self._outcome.games())
            if self._index is not None and (lines := self._outcome.game_lines):
                games.index = self._index.take(pandas.Index(lines) - 1)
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
        try:
            return self._outcome.write("xlsx")
        except _core.Refusal as refusal:
            raise error_in(str(refusal)) from None
