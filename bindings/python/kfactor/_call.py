"""From a function's keywords to the library's door, and back."""

from __future__ import annotations

import datetime
import decimal
import json
import numbers
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from . import _core, _frames
from ._messages import KfactorWarning, error_in, keyword_of, mention_of, misuse
from ._report import Outcome, Report
from ._sources import Sources

_AnyReport = TypeVar("_AnyReport", bound=Report)


def _plain(value: Any, keyword: str, depth: int = 0) -> Any:
    """The value in JSON's types. A missing one is refused, since the rest would shift."""
    value = _frames.unboxed(value)
    if _frames.is_missing(value):
        raise misuse(keyword, f"{value!r} is not a value.",
                     'Write "unrated" for no rating, and "?" for a game still to play.')
    if isinstance(value, bool):
        return value
    if isinstance(value, str):
        return _frames.text_of(value)
    if isinstance(value, datetime.date):
        return value.strftime("%Y-%m-%d")
    if isinstance(value, (numbers.Real, decimal.Decimal)):
        number: Any = value
        if abs(number) >= 1e300:
            return "infinity"
        # As text, since a float lacks the last digits of a long id.
        return str(int(number)) if number == int(number) else float(number)
    if depth == 0 and isinstance(value, Mapping):
        return {str(key): _plain(item, keyword, 1) for key, item in value.items()}
    unordered = isinstance(value, (set, frozenset)) and keyword not in ("player", "present")
    if depth == 0 and isinstance(value, Iterable) and not (isinstance(value, bytes) or unordered):
        return [_plain(item, keyword, 1) for item in value]
    raise misuse(keyword, f"A {type(value).__name__} cannot be read here.",
                 "Give a number, text or a list of them.")


def _threads(wanted: Any) -> int:
    if wanted is None:
        return min(os.cpu_count() or 1, 8)
    if wanted not in range(1, 257):
        raise misuse("threads", f"{wanted!r} is not a number of threads.",
                     "Give a whole number from 1 to 256.")
    return int(wanted)


def message_of(command: str, options: dict[str, Any]) -> str:
    today = datetime.date.today()
    return json.dumps({
        "command": command,
        "options": {name: _plain(value, keyword_of(name))
                    for name, value in options.items() if value is not None},
        "today": {"year": today.year, "month": today.month, "day": today.day},
    })


def call(kind: type[_AnyReport], command: str, options: dict[str, Any], *, file: Any = None,
         several: bool = False, players: Any = None, encoding: str | None = None,
         threads: int | None = None, every_game: bool = False) -> _AnyReport:
    is_list = several and isinstance(file, Iterable) and not (
        isinstance(file, (str, bytes, Mapping)) or hasattr(file, "read") or _frames.is_frame(file))
    sources = Sources(list(file) if is_list else [file] * (file is not None), players)
    try:
        outcome = _core.run(command, message_of(command, options), sources.games, sources.players,
                            str(encoding or ""), _threads(threads), bool(every_game))
    except _core.Refusal as refusal:
        raise error_in(str(refusal), sources.with_rows) from None
    for text in _core.warnings(outcome, mention_of):
        warnings.warn(sources.with_rows(text), KfactorWarning, stacklevel=3)
    return kind(Outcome(outcome), bool(every_game), sources.index)
