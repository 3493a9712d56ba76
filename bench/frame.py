"""Prints the seconds in which kfactor and a plain loop rate the same DataFrame, and their gap."""

import sys
import timeit
from typing import Any

import kfactor
import pandas


def by_loop(games: Any) -> dict[str, float]:
    ratings: dict[str, float] = {}
    for game in games.itertuples():
        white, black = ratings.get(game.white, 1500), ratings.get(game.black, 1500)
        change = 20 * (game.result - 1 / (1 + 10 ** ((black - white) / 400)))
        ratings[game.white], ratings[game.black] = white + change, black - change
    return ratings


def by_kfactor(games: Any) -> dict[str, float]:
    return {player.name: player.new_rating for player in kfactor.ladder(games).players}


frame = pandas.read_csv(sys.argv[1], usecols=["date", "white", "black", "result"],
                        parse_dates=["date"])
frame["result"] = frame.result.map({"1-0": 1, "1/2-1/2": 0.5, "0-1": 0})
ours, theirs = (min(timeit.repeat(lambda: rate(frame), number=1, repeat=5))
                for rate in (by_kfactor, by_loop))
looped = by_loop(frame)
gap = max(abs(rating - looped[name]) for name, rating in by_kfactor(frame).items())
print(f"{ours:.3f} {theirs:.3f} {gap:.4f}")
