"""The library's errors and warnings, with options named as they are in Python."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple


def keyword_of(option: str) -> str:
    return {"from": "file", "class": "class_"}.get(option, option.replace("-", "_"))


def mention_of(option: str) -> str:
    return f"`{keyword_of(option)}`"


class Offer(NamedTuple):
    """A keyword's value that an error proposes."""

    label: str
    option: str
    value: str


class KfactorError(ValueError):
    """Input that cannot be rated: where the fault is, what it is, and what to do about it."""

    def __init__(self, place: str, message: str, remedy: str, option: str = "",
                 offers: Iterable[Offer] = (), code: str = "bad_option") -> None:
        super().__init__(place, message, remedy, option)
        self.place = place
        self.message = message
        self.remedy = remedy
        self.option = option
        self.offers = list(offers)
        self.code = code

    def __str__(self) -> str:
        return f"{self.place}{': ' if self.place else ''}{self.message} {self.remedy}".strip()


class KfactorWarning(UserWarning):
    """A doubt about the input, which was rated all the same."""


def misuse(keyword: str, message: str, remedy: str) -> KfactorError:
    return KfactorError(mention_of(keyword), message, remedy, keyword)


def error_in(reply: str, reword: Callable[[str], str] = str) -> KfactorError:
    error = json.loads(reply)["errors"][0]

    def spelled(part: str) -> str:
        pieces: list[Any] = error["phrases"][part]
        return reword("".join(one if isinstance(one, str) else mention_of(one["option"])
                              for one in pieces))

    option = keyword_of(error["option"])
    place = spelled("place") or (option and mention_of(option))
    offers = [Offer(one["label"], keyword_of(one["option"]), one["value"])
              for one in error["offers"]]
    return KfactorError(place, spelled("message"), spelled("remedy"), option, offers,
                        error["code"])
