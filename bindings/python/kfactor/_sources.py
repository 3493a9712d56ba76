"""A call's files and DataFrames, and their places in the library's messages."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Union

from . import _core, _frames
from ._messages import misuse

if TYPE_CHECKING:
    import pandas

Source = Union[str, "os.PathLike[str]", "pandas.DataFrame"]

# What stands in quotes is the user's own text.
_LINES = re.compile(r'"[^"]*"|\b(DataFrame[\w ]*, )?([Ll])ine (\d+(?:(?:, | or )\d+\b)*)')


class Sources:
    def __init__(self, games: Sequence[Any], players: Any) -> None:
        self._indexes: dict[str, Any] = {}
        self.games = [self._input(source, "file", f"DataFrame {at}" if games[1:] else "DataFrame")
                      for at, source in enumerate(games)]
        self.players = ([] if players is None
                        else [self._input(players, "players", "DataFrame of players")])

    @property
    def index(self) -> Any:
        """That of the games, if they are one DataFrame."""
        return self._indexes.get("DataFrame")

    def _input(self, source: Any, keyword: str, title: str) -> bytes | _core.Frame:
        if _frames.is_frame(source):
            self._indexes[title] = source.index
            return _frames.frame_of(source, title)
        if isinstance(source, (str, os.PathLike)) and b"\0" not in os.fsencode(source):
            return os.fsencode(os.path.expanduser(source))
        raise misuse(keyword, f"This {type(source).__name__} is not a file.",
                     "Give a path or a pandas DataFrame.")

    def with_rows(self, text: str) -> str:
        """The library counts lines from the header, and a DataFrame has its own labels."""

        def reworded(found: re.Match[str]) -> str:
            place = found[1] or ""
            index: Any = self._indexes.get(place[:-2] or "DataFrame")
            if not found[3] or index is None or text[:found.start()].endswith(", "):
                return found[0]
            if found[3] == "0":
                return f"{place}the column names"

            def label_of(number: re.Match[str]) -> str:
                line = int(number[0])
                return str(index[line - 1]) if line <= len(index) else number[0]

            labels = re.sub(r"\d+", label_of, found[3])
            return f"{place}{'Row' if found[2] == 'L' else 'row'} {labels}"

        return _LINES.sub(reworded, text)
