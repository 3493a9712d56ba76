"""DataFrames on their way in and out. pandas is imported only once one is met."""

from __future__ import annotations

import datetime
import numbers
import sys
import unicodedata
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from . import _core

if TYPE_CHECKING:
    import pandas


# These are integers where none is missing. Other numbers stay floats, even if all are whole.
_COUNTS = {"rank", "rank_then", "played", "played_since", "rated", "games_counted", "rounds",
           "wins", "draws", "losses", "game", "team", "place", "birth_year", "games", "pool_size"}


def is_frame(value: object) -> bool:
    return "pandas" in sys.modules and isinstance(value, sys.modules["pandas"].DataFrame)


def is_missing(value: Any) -> bool:
    pandas = sys.modules.get("pandas")
    if pandas is not None:
        return bool(pandas.api.types.is_scalar(value) and pandas.isna(value))
    return value is None or (isinstance(value, numbers.Number) and value != value)


def unboxed(value: Any) -> Any:
    """A NumPy scalar as Python's own."""
    if getattr(getattr(value, "dtype", None), "kind", "") == "M":
        value = value.astype("datetime64[s]")  # a finer one would become a bare number
    return value.item() if getattr(value, "ndim", None) == 0 else value


def text_of(value: Any) -> str:
    value = unboxed(value)
    if isinstance(value, bytes):
        value = value.decode(errors="backslashreplace")
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.encode(errors="backslashreplace").decode())
    if is_missing(value) or isinstance(value, Mapping):
        return ""
    if isinstance(value, Collection):
        return " & ".join(map(text_of, value))
    if isinstance(value, datetime.datetime):
        return value.strftime("%Y-%m-%d %H:%M:%S")
    is_whole = isinstance(value, bool) or (isinstance(value, float) and value.is_integer())
    return str(int(value) if is_whole else value)


def _times_of(instants: Any, clocks: Any) -> _core.Column:
    """Each time as its own clock has it, which gives the game's day, and with that clock's zone."""
    seconds = clocks.astype("datetime64[s]").view("int64")
    if instants is None:
        return "M", seconds.tobytes(), b""
    ahead = (seconds - instants.astype("datetime64[s]").view("int64")) // 60
    return "M", seconds.tobytes(), ahead.tobytes()


def _has_zones(column: Any) -> bool:
    """Whether it holds objects that are times with a zone, as pandas keeps several zones."""
    return column.dtype == object and all(
        (isinstance(value, datetime.datetime) and value.tzinfo is not None) or is_missing(value)
        for value in column)


def _column_of(column: Any) -> _core.Column:
    import numpy
    import pandas

    if isinstance(column.dtype, pandas.CategoricalDtype):
        # As objects, or a gap would make floats of long ids.
        kinds, codes = column.array.categories, column.array.codes
        if kinds.dtype.kind == "M":
            return _column_of(kinds.take(codes, fill_value=pandas.NaT))
        return _column_of(pandas.Series([*kinds, None], dtype=object).take(codes))
    if isinstance(column.dtype, pandas.PeriodDtype):
        return _column_of(pandas.PeriodIndex(column).to_timestamp())
    kind = column.dtype.kind
    if kind == "M":
        times = pandas.DatetimeIndex(column)
        return _times_of(times.values if times.tz else None, times.tz_localize(None).values)
    if _has_zones(column):
        clocks = [None if is_missing(value) else value.replace(tzinfo=None) for value in column]
        instants = pandas.to_datetime(list(column), utc=True)
        return _times_of(instants.values, pandas.DatetimeIndex(clocks).values)
    if kind == "f":
        return "d", column.to_numpy("float64", na_value=numpy.nan).tobytes(), b""
    if kind in "ib" and not column.hasnans:
        return "q", column.to_numpy("int64").tobytes(), b""
    return "O", numpy.asarray(column.array, object).tolist(), b""


def _columns_in(frame: pandas.DataFrame) -> list[tuple[Any, Any]]:
    """With the levels of the index that have a name of their own, or hold dates."""
    import pandas

    levels = [frame.index.get_level_values(at) for at in range(frame.index.nlevels)]
    named = [(level.name, level) for level in levels
             if level.name is not None and level.name not in frame.columns]
    # Last, and under a vague heading, so that the library prefers a column of the games' dates.
    kinds = ("date", "datetime", "datetime64", "period")
    dated = [("date index", level) for level in levels
             if level.name is None and pandas.api.types.infer_dtype(level) in kinds]
    return [*named, *frame.items(), *dated[:1]]


def frame_of(frame: pandas.DataFrame, title: str) -> _core.Frame:
    columns = _columns_in(frame)
    headings = [" ".join(map(str, name)) if isinstance(name, tuple) else str(name)
                for name, _ in columns]
    return title, len(frame), headings, [_column_of(column) for _, column in columns], text_of


def lists_of(columns: _core.Columns) -> dict[str, list[Any]]:
    def values_in(packed: bytes, codes: bytes, values: list[Any]) -> list[Any]:
        doubles = memoryview(packed).cast("d")
        others = memoryview(codes).cast("I") if codes else bytes(len(doubles))
        return [number if number == number else values[code]
                for number, code in zip(doubles, others)]

    return {column[0]: values_in(*column[1:]) for column in columns}


def pandas_of(columns: _core.Columns) -> pandas.DataFrame:
    import numpy
    import pandas

    def array_of(key: str, packed: bytes, codes: bytes, values: list[Any]) -> Any:
        doubles = numpy.frombuffer(packed, "float64")
        if not codes:
            is_count = key in _COUNTS and (doubles % 1 == 0).all()
            return doubles.astype("int64") if is_count else doubles
        others = numpy.array(values, object)[numpy.frombuffer(codes, "uint32")]
        return numpy.where(numpy.isnan(doubles), others, doubles)

    arrays = {column[0]: array_of(*column) for column in columns}
    return pandas.DataFrame(arrays).infer_objects()
