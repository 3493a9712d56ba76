import datetime

import pandas
import pytest

import kfactor


def test_a_pool_carries_on_from_text_a_path_or_a_frame(tmp_path):
    players = pandas.DataFrame({"name": ["Ann", "Zoë"], "rating": [0, 200]})
    pool = kfactor.pool(k=32, players=players)
    first = pool.record(winner="Ann", loser="Zoë", date=datetime.date(2026, 3, 8)).players[0]
    assert first.new_rating == pytest.approx(32 * (1 - 1 / (1 + 10 ** 0.5)))
    path = tmp_path / "list.csv"
    path.write_text(pool.save(), "utf-8")
    for players in (pool.save(), path, pool.list().to_pandas()):
        for ours, theirs in zip(kfactor.pool(k=32, players=players).list().players,
                                pool.list().players, strict=True):
            assert ours == {**theirs, "rating": theirs.new_rating, "change": 0}
    assert [one.name for one in pool.list(top=1, min_games=1).players] == ["Zoë"]


def test_a_bad_game_has_a_code_and_changes_nothing():
    pool = kfactor.pool(system="lichess")
    pool.record({"white": 1, "black": 2, "result": 0.5})
    before = pool.save()
    for code, game in [("too_many_players", {"winner": [1, 3], "loser": 2}),
                       ("bad_name", {"winner": 3, "loser": None}), ("no_game", {})]:
        with pytest.raises(kfactor.KfactorError) as raised:
            pool.record(game)
        assert raised.value.code == code
    assert pool.save() == before
    with pytest.raises(kfactor.KfactorError, match="game by game"):
        kfactor.pool(system="fide")
