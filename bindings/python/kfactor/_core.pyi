from collections.abc import Callable
from typing import Any

# By key: the numbers as doubles, 32-bit codes, and the values that the codes stand for.
Columns = dict[str, tuple[bytes, bytes, list[str | bool | None]]]

version: str


class Refusal(Exception):
    """Its text is the door's reply, as JSON."""


class Frame:
    def __init__(
        self, headings: list[str], columns: list[Any], text_of: Callable[[object], str], /
    ) -> None: ...


class Files:
    """The caller keeps the frames until the job has ended."""

    def __init__(
        self,
        games: list[bytes | Frame],
        players: list[bytes | Frame],
        encoding: str,
        threads: int,
        /,
    ) -> None: ...


class Outcome:
    game_lines: list[int]
    def write(self, form: str, /) -> bytes: ...
    def glimpse(self, as_html: bool, most_rows: int, /) -> str: ...
    def warnings(self, name_of: Callable[[str], str], /) -> list[str]: ...
    def table(self) -> Columns: ...
    def games(self) -> Columns: ...


class Pool:
    def __init__(self, message: str, files: Files, text: bytes, /) -> None: ...
    def list(self, message: str, /) -> Outcome: ...
    def answer(self, message: str, /) -> str: ...


def run(command: str, message: str, files: Files, every_game: bool, /) -> Outcome: ...
def answer(message: str, /) -> str: ...
