"""A ladder that takes one game at a time."""

from __future__ import annotations

import datetime
import json
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Union

from . import _core, _frames, reports
from ._call import message_of
from ._messages import error_in
from ._report import Outcome, typed
from ._sources import Sources

Side = Union[str, int, Iterable[Union[str, int]]]


def _texts_of(cell: Any) -> list[str]:
    if isinstance(cell, datetime.datetime):
        return [cell.isoformat(timespec="seconds")]
    is_side = isinstance(cell, Collection) and not isinstance(cell, (str, bytes, Mapping))
    return [_frames.text_of(item) for item in (cell if is_side else [cell])]


class Pool:
    """A rating list that takes one game at a time. `kfactor.pool` makes one."""

    def __init__(self, options: dict[str, Any], players: Any) -> None:
        is_text = isinstance(players, str) and (not players or "\n" in players)
        sources = Sources([], None if is_text else players)
        self._options = options
        try:
            self._pool = _core.start_pool(message_of("pool", options), sources.players,
                                          players.encode() if is_text else b"")
        except _core.Refusal as refusal:
            raise error_in(str(refusal), sources.with_rows) from None

    def __reduce__(self) -> tuple[Any, ...]:
        return Pool, (self._options, self.save())

    def _ask(self, **message: Any) -> Any:
        text = _core.answer(json.dumps(message), self._pool)
        reply = json.loads(text)
        if "errors" in reply:
            raise error_in(text)
        return reply

    def record(self, row: Mapping[str, Any] | None = None, /,
               **cells: Any) -> reports.RecordedGame:
        """Rates a row of a game log, such as winner="Ann", loser="Bob". A list is a side.

        Raises:
            KfactorError: The game cannot be rated, and nothing has changed. Its code says why.
        """
        game = [[str(key), *_texts_of(cell)] for key, cell in {**(row or {}), **cells}.items()]
        recorded = reports.RecordedGame(self._ask(command="record", game=game))
        return typed(recorded, recorded._kinds)

    def expected(self, one: Side, other: Side) -> float:
        """The first side's expected score. Anybody unknown counts as a newcomer."""
        sides = [_texts_of(one), _texts_of(other)]
        return float(self._ask(command="expected", sides=sides)["expected"])

    def list(self, **options: Any) -> reports.LadderReport:
        """A ladder's report. It takes that command's options for the list, such as top=10."""
        wanted = {key.replace("_", "-"): value for key, value in options.items()}
        try:
            outcome = _core.list_pool(self._pool, message_of("list", wanted))
        except _core.Refusal as refusal:
            raise error_in(str(refusal)) from None
        return reports.LadderReport(Outcome(outcome))

    def save(self) -> str:
        """The list as CSV, which is all of the pool's state. Give it as `players` to carry on."""
        return str(self._ask(command="save")["csv"])
