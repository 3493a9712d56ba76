import re

import numpy
import pandas
import pytest

import kfactor


def season(size=300):
    random = numpy.random.default_rng(1)
    home = random.integers(0, 12, size)
    away = (home + random.integers(1, 12, size)) % 12
    return pandas.DataFrame({
        "date": pandas.Timestamp("1990-01-01") + pandas.to_timedelta(range(size), unit="h") * 7,
        "home": [f"Team {number}" for number in home],
        "away": [f"Team {number}" for number in away],
        "result": random.integers(0, 3, size) / 2,
    })


def by_hand(games, k=20):
    ratings, before = {}, []
    for game in games.itertuples():
        home, away = ratings.get(game.home, 1500), ratings.get(game.away, 1500)
        change = k * (game.result - 1 / (1 + 10 ** ((away - home) / 400)))
        ratings[game.home], ratings[game.away] = home + change, away - change
        before.append(home)
    return ratings, before


def ratings_in(report):
    return {player.name: player.new_rating for player in report.players}


@pytest.mark.parametrize("change", [
    lambda games: games,
    lambda games: games.convert_dtypes(),
    lambda games: games.astype("category"),
    lambda games: games.astype(object),
    lambda games: games.astype(str),
    lambda games: games.astype({"result": "float32"}),
    lambda games: games.set_index("date").sample(frac=1, random_state=1),
    lambda games: games.iloc[::-1],
    lambda games: games.assign(date=games.date.dt.tz_localize("Asia/Tokyo")),
    lambda games: games.assign(date=games.date.dt.date),
    lambda games: games.assign(extra=[[1, 2]] * len(games), gap=None, span=games.date.diff()),
    lambda games: [games[:100], games[100:]],
])
def test_any_dtype_gives_the_ratings_of_a_plain_loop(change):
    games = season()
    assert ratings_in(kfactor.ladder(change(games))) == pytest.approx(by_hand(games)[0])


def test_a_long_frame_is_read_whole():
    games = season(40_000)
    assert ratings_in(kfactor.ladder(games)) == pytest.approx(by_hand(games)[0])


@pytest.mark.filterwarnings("ignore:No game says who was at home")
def test_numbers_and_truth_values_serve_as_names_and_venues():
    games = pandas.DataFrame({"home": [7], "away": [8.0], "result": [0.5], "neutral": [True]})
    assert ratings_in(kfactor.ladder(games, home=100)) == {"7": 1500, "8": 1500}


def test_every_game_joins_its_row_whatever_the_order_and_gaps():
    games = season().set_axis([f"g{at}" for at in range(300)])
    games.loc["g5", "result"] = numpy.nan
    report = kfactor.ladder(games.sample(frac=1, random_state=2), every_game=True)
    joined = games.join(report.to_pandas("games")[["white_rating"]])
    assert list(joined.index[joined.white_rating.isna()]) == ["g5"]
    assert list(joined.white_rating.dropna()) == pytest.approx(by_hand(games.dropna())[1])
    assert report.games[0].white == games.home.iloc[0] and len(report.forecasts) == 1


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("order", ["time", "file"])
@pytest.mark.parametrize("system", ["elo", "fide", "uschess", "glicko", "glicko2", "lichess",
                                    "egf", "openskill"])
def test_keeping_the_games_changes_no_rating(system, order):
    games = season(3000)
    kept = kfactor.ladder(games, system=system, order=order, every_game=True)
    assert ratings_in(kept) == pytest.approx(ratings_in(kfactor.ladder(games, system=system)))
    assert list(kept.to_pandas("games").white) == list(games.home)
    assert list(kept.to_pandas("games").index) == list(games.index)


def test_frames_serve_for_players_counts_and_own_logs():
    players = pandas.DataFrame({"name": ["Ada", "Bob"], "rating": [2000, numpy.nan]})
    games = pandas.DataFrame({"winner": ["Ada"], "loser": ["Bob"]})
    assert [one.rating for one in kfactor.ladder(games, players=players).players] == [2000, 1500]
    counts = pandas.DataFrame({"white": ["A"], "black": ["B"], "wins": [30], "losses": [10]})
    assert kfactor.fit(counts).match.difference == pytest.approx(400 * numpy.log10(3))
    log = pandas.DataFrame({"date": ["2026-01-10"], "opponent_rating": [1650], "result": [1]})
    assert kfactor.history(log, rating=1650, k=20).change == 10


def test_tables_have_numbers_as_numbers():
    table = kfactor.ladder(season()).to_pandas()
    assert [table[key].dtype.kind for key in ("rank", "new_rating", "provisional")] == list("ifb")


def test_a_damaged_row_is_named_by_its_place():
    games = season()
    games.index += 100
    games.loc[102, "away"] = None
    with pytest.warns(kfactor.KfactorWarning, match="[Rr]ow 102"):
        assert kfactor.ladder(games).played == 299
    with pytest.raises(kfactor.KfactorError, match="DataFrame, row 102"):
        kfactor.ladder(games, strict=True)
    with pytest.raises(kfactor.KfactorError, match="DataFrame 1, row 102"):
        kfactor.ladder([season().head(5), games], strict=True)
    with pytest.raises(kfactor.KfactorError, match="DataFrame: .*empty"):
        kfactor.ladder(pandas.DataFrame())


@pytest.mark.parametrize("columns", [
    {"a": ["Ann", "Bob"], "b": ["Bob", "Cy"], "c": ["V", "D"]},
    {"white": ["Ann", "Bob"], "result": [1, 0]},
    {"white": ["Ann", "Bob"], "black": ["Bob", "Cy"], "result": ["x", "line 1"]},
    {"winner": ["A", "B"], "loser": ["B", "C"], "date": ["01/02/2026", "02/01/2026"]},
])
def test_an_error_speaks_python(columns):
    with pytest.raises(kfactor.KfactorError) as refusal:
        kfactor.ladder(pandas.DataFrame(columns), strict=True)
    assert not re.search(r'--\w|(?<!")line \d', str(refusal.value))


def test_an_index_gives_the_dates_unless_a_column_does():
    games = pandas.DataFrame({"white": ["A", "B"], "black": ["B", "A"], "result": [1, -0.0]})
    days = pandas.to_datetime(["2026-03-09", "2026-03-02"])

    def last_game(frame):
        report = kfactor.ladder(frame)
        assert report.played == 2
        return report.players[0].last_game

    levels = pandas.MultiIndex.from_arrays([days, [1, 2]])
    for index in (days, days.date, days.to_period("D"), levels):
        assert last_game(games.set_axis(index)) == "2026-03-09"
    for cells in (["2025-01-05", "2025-01-04"], [numpy.datetime64("2025-01-05", "ns"), None]):
        dated = games.assign(Datum=pandas.Series(cells, dtype=object)).set_axis(days)
        assert last_game(dated) == "2025-01-05"
    others = pandas.to_datetime(["1990-01-01", "1991-01-01"])
    for heading in ("born", "white_birth_date", "joined", "updated"):
        assert last_game(games.assign(**{heading: others}).set_axis(days)) == "2026-03-09"
    assert last_game(games.assign(time=others).set_axis(days)) == "1991-01-01"


def test_odd_cells_are_read_as_a_person_would():
    games = pandas.DataFrame({
        "white": [["Zo\u00eb", "Bob"], "Zoe\u0308", "Bob"],
        "black": [["Cy", "Dee"], "Cy", numpy.float64("nan")],
        "result": [True, False, True],
    }, index=pandas.to_datetime(["2026-01-21", "2026-01-20", "2026-01-22"]))
    with pytest.warns(kfactor.KfactorWarning, match="no name"):
        report = kfactor.ladder(games, teams=True, every_game=True, until=games.index.values[2])
    assert sorted(ratings_in(report)) == ["Bob", "Cy", "Dee", "Zo\u00eb"]
    assert [(seat.player, seat.place) for seat in report.games[:2]] == [("Zo\u00eb", 2), ("Cy", 1)]


@pytest.mark.parametrize("dtype", ["Int64", "category", object])
def test_a_long_id_keeps_its_digits(dtype):
    ann, bob = 76561197960287931, 76561197960287932
    games = pandas.DataFrame({"winner": [ann, ann], "loser": [bob, None]}, dtype=object)
    with pytest.warns(kfactor.KfactorWarning, match="no name"):
        report = kfactor.ladder(games.astype(dtype), player=ann, present=[numpy.int64(ann), bob])
    assert [course.name for course in report.courses] == [str(ann)]
    assert ratings_in(report) == {str(ann): 1510, str(bob): 1490}


@pytest.mark.parametrize("change", [
    lambda times: times,
    lambda times: times.astype("category"),
    lambda times: times.astype(object),
])
def test_zoned_times_go_by_the_instant_and_keep_their_day(change):
    # In Berlin these are 00:30 and 02:40 in summer time, then 02:10 in winter time.
    instants = pandas.Series(["2025-10-25 22:30Z", "2025-10-26 00:40Z", "2025-10-26 01:10Z"])
    times = pandas.to_datetime(instants).dt.tz_convert("Europe/Berlin")
    games = pandas.DataFrame({"date": change(times), "home": "Ada", "away": "Bob",
                              "result": [0.5, 1, 0]})
    report = kfactor.ladder(games.iloc[[2, 0, 1]], every_game=True)
    assert ratings_in(report) == pytest.approx(by_hand(games)[0])
    assert [game.date for game in report.games] == [
        "2025-10-26T00:30:00+02:00", "2025-10-26T02:40:00+02:00", "2025-10-26T02:10:00+01:00"]
