import datetime
import inspect
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import warnings
from pathlib import Path

import numpy
import pytest

import kfactor

ROOT = Path(__file__).parents[3]
DATA = ROOT / "examples/data"


def command_line(*words):
    done = subprocess.run([ROOT / "build/package/kfactor", *words], capture_output=True, check=True)
    return done.stdout.decode()


def test_a_game_follows_elos_formula():
    report = kfactor.game(1400, 1600, "win", k=40)
    assert report.change == pytest.approx(40 * (1 - 1 / (1 + 10 ** 0.5)))
    assert report.outcomes.loss.change == pytest.approx(report.change - 40)
    assert "change" in dir(report)
    with pytest.raises(AttributeError, match="new_rating"):
        report.newrating


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("command, name, options, words", [
    ("event", "card.txt", {}, []),
    ("norm", "norm-card.txt", {"rounds": 9}, ["--rounds", "9"]),
    ("history", "log.csv", {"rating": 1650}, ["--rating", "1650"]),
    ("tournament", "open.trf", {"players": DATA / "players.csv", "player": ["Rook", "Pawn"]},
     ["--players", DATA / "players.csv", "--player", "Rook|Pawn"]),
    ("ladder", "club.csv", {"changes_since": datetime.date(2026, 1, 10), "aliases": {"Dev": "D"}},
     ["--changes-since", "2026-01-10", "--aliases", "Dev=D"]),
    ("read", "club.csv", {}, []),
    ("fit", "engines.csv", {"anchor": {"Old": 2000}}, ["--anchor", "Old=2000"]),
])
def test_reports_are_the_command_lines(command, name, options, words):
    report = getattr(kfactor, command)(file=DATA / name, **options)
    words = [command, *["--from"] * (command in ("event", "norm")), DATA / name, *words, "--format"]
    assert report.to_dict() == json.loads(command_line(*words, "json"))
    assert report.to_html() == command_line(*words, "html")
    assert ",".join(report.to_pandas().columns) == command_line(*words, "csv").split("\n")[0]
    assert "<table" in report._repr_html_()


def test_a_reading_is_corrected_by_dicts_or_by_the_errors_offers(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("player1,player2,result,town\nMia,Tom,V,Lyon\nTom,Ben,D,Nice\nMia,Ben,N,Lyon\n")
    with pytest.raises(kfactor.KfactorError) as asked:
        kfactor.ladder(path)
    offers = pickle.loads(pickle.dumps(asked.value)).offers
    assert kfactor.ladder(path, **{offer.option: offer.value for offer in offers}).played == 3
    report = kfactor.read(path, columns={"player1": "black", "player2": "white"},
                          words={"V": "win", "N": "draw"}, where={"town": "lyon"})
    assert report.first_games == ["Tom beat Mia.", "Ben and Mia drew."]


def test_lists_come_from_any_sequence():
    report = kfactor.event(numpy.int64(1500), opponents=numpy.array([1500, 1500]),
                           results=(score for score in (1, 0.5)), k=numpy.float32(10))
    assert report.change == 5


@pytest.mark.parametrize("call, pattern", [
    (lambda: kfactor.game(1400, "strong"), "^`opponent`: "),
    (lambda: kfactor.game(1400, 1600, k=float("nan")), "^`k`: nan"),
    (lambda: kfactor.game(10 ** 400, 1600), "^`rating`: "),
    (lambda: kfactor.game(1400, 1600, "\ud800"), "^`result`: "),
    (lambda: kfactor.event(1400, opponents=[1500, None], results=[1, 1]), "None is not a value"),
    (lambda: kfactor.event(1400, opponents={1500, 1600}, results=[1, 0]), "A set"),
    (lambda: kfactor.ladder("nowhere.csv"), "^nowhere.csv: "),
    (lambda: kfactor.ladder([]), "missing"),
    (lambda: kfactor.ladder(7), "path or a pandas DataFrame"),
    (lambda: kfactor.ladder(DATA / "club.csv", regress_to=1500), "Give that with `regress`"),
    (lambda: kfactor.ladder(DATA / "club.csv", player=["A|B"]), r'matches "A\|B"'),
    (lambda: kfactor.ladder(DATA / "club.csv", threads=0), "^`threads`: "),
    (lambda: kfactor.ladder(DATA / "club.csv").to_pandas("games"), "every_game=True"),
])
def test_bad_input_is_a_value_error(call, pattern):
    with pytest.raises(ValueError, match=pattern) as raised:
        call()
    assert pickle.loads(pickle.dumps(raised.value)).remedy == raised.value.remedy != ""


def test_a_doubt_is_a_warning_at_the_callers_line():
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("always")
        kfactor.ladder(DATA / "doubles.csv")
    assert [(one.category, one.filename) for one in heard] == [(kfactor.KfactorWarning, __file__)]
    assert "give `teams`" in str(heard[0].message)


def test_a_notebook_shows_names_as_text_and_only_the_first_rows(tmp_path):
    log = tmp_path / "log.csv"
    log.write_text("winner,loser\n" + "".join(f"<i>{at},{at}x\n" for at in range(50)))
    html = kfactor.ladder(log)._repr_html_()
    assert "&lt;i&gt;7" in html and "<i>" not in html and "Rows not shown: 40" in html


@pytest.mark.parametrize("job", [kfactor.ladder, kfactor.fit])
def test_ctrl_c_stops_a_job_that_has_released_the_gil(job, tmp_path):
    pipe = tmp_path / "endless.csv"
    os.mkfifo(pipe)

    def write_until_closed():
        try:
            with open(pipe, "w") as games:
                games.write("white,black,result\n" + "A,B,1-0\n" * 100_000)
                os.kill(os.getpid(), signal.SIGINT)
                for _ in range(5000):
                    games.write("A,B,1-0\n" * 10_000)
        except BrokenPipeError:
            stopped.set()

    stopped = threading.Event()
    writer = threading.Thread(target=write_until_closed)
    writer.start()
    with pytest.raises(KeyboardInterrupt):
        job(pipe)
    writer.join()
    assert stopped.is_set()


def test_options_are_documented_and_typed(tmp_path):
    assert "changes_since" in inspect.signature(kfactor.ladder).parameters
    assert "changes_since: Show movement" in kfactor.ladder.__doc__
    source = tmp_path / "typed.py"
    source.write_text("import kfactor\nkfactor.k(1500, games=3).k\nkfactor.fit('a', strict=3)\n")
    said = subprocess.run([sys.executable, "-m", "mypy", "--cache-dir", tmp_path, source],
                          capture_output=True, text=True).stdout
    assert "typed.py:3: error" in said and "Found 1 error" in said


def test_keys_are_typed(tmp_path):
    source = tmp_path / "typed.py"
    source.write_text("import kfactor\nrung = kfactor.ladder('a').players[0]\n"
                      "wins: int = rung.wins\nname: int = rung.name\n"
                      "kfactor.game(1, 1, 1).change\nkfactor.game(1, 1).change\nrung.winns\n")
    said = subprocess.run([sys.executable, "-m", "mypy", "--cache-dir", tmp_path, source],
                          capture_output=True, text=True).stdout
    assert re.findall(r"typed.py:(\d): error", said) == ["4", "6", "7"]
    report = kfactor.ladder(DATA / "club.csv")
    assert isinstance(report, kfactor.reports.LadderReport)
    assert isinstance(report.players[0], kfactor.reports.Rung)


def test_reports_and_pools_can_be_pickled():
    report = kfactor.ladder(DATA / "club.csv", every_game=True)
    copy = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(report))))
    assert (copy.players, copy.games, repr(copy)) == (report.players, report.games, repr(report))
    assert copy.to_html() == report.to_html() and copy.to_xlsx().startswith(b"PK")
    assert copy.to_pandas().equals(report.to_pandas())
    assert pickle.loads(pickle.dumps(report.players[0])).name == "Ada"
    pool = kfactor.pool(k=32)
    pool.record(winner="Ann", loser="Bob")
    moved = pickle.loads(pickle.dumps(pool)).record(winner="Cy", loser="Ann").players[0]
    assert moved.new_rating == pytest.approx(1500 + 32 * (1 - 1 / (1 + 10 ** (16 / 400))))


def test_history_takes_several_files_and_players(tmp_path):
    months = [tmp_path / "january.csv", tmp_path / "march.csv"]
    for path, month, opponent in zip(months, (1, 3), (1600, 1610)):
        path.write_text("player,date,opponent_rating,result\n"
                        f"Mia,2026-0{month}-10,{opponent},1\nTom,2026-0{month}-10,1900,0.5\n")
    players = tmp_path / "players.csv"
    players.write_text("name,rating,k\nMia,1600,20\nTom,1900,20\n")
    pools = kfactor.history(months, player=["Mia", "Tom"], players=players).pools
    assert [(pool.name, pool.new_rating) for pool in pools] == [("Mia", 1620), ("Tom", 1900)]
