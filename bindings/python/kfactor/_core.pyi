from collections.abc import Callable
from typing import Any

# For each: its key, its numbers as doubles, 32-bit codes, and the values that the codes stand for.
Columns = list[tuple[str, bytes, bytes, list[str | bool | None]]]

# Its kind, its values and its zones. "O" has a list of objects, and the others eight bytes a row:
# "d" doubles, "q" integers, and "M" seconds since 1970 by a clock that is so many minutes ahead.
Column = tuple[str, list[Any] | bytes, bytes]

# Its name, its number of rows, its headings, its columns, and what spells an object.
Frame = tuple[str, int, list[str], list[Column], Callable[[object], str]]

version: str


class Refusal(Exception):
    """Its text is the door's reply, as JSON."""


def run(
    command: str,
    message: str,
    games: list[bytes | Frame],
    players: list[bytes | Frame],
    encoding: str,
    threads: int,
    every_game: bool,
    /,
) -> object: ...


def part(outcome: object, name: str, /) -> Any:
    """A form of output or a glimpse as bytes, "table" or "games" as Columns, or "game_lines"."""


def warnings(outcome: object, name_of: Callable[[str], str], /) -> list[str]: ...
def start_pool(message: str, players: list[bytes | Frame], text: bytes, /) -> object: ...
def list_pool(pool: object, message: str, /) -> object: ...
def answer(message: str, pool: object = ..., /) -> str: ...
