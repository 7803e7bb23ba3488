import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.command import gemboard
from tests.support.server import Server
from tests.support.waiting import eventually


def simulate(*arguments):
    return gemboard("simulate", "gem-in", "--games", 100, "--json", *arguments).json


def test_board_lists_the_default_boxes():
    boxes = gemboard("board", "gem-in", "--json").json["boxes"]
    assert (len(boxes), boxes[2], boxes[4]) == (54, {"topic": "logic"}, {"jump_to": 11})


def test_board_and_simulate_know_tzimanious():
    squares = gemboard("board", "tzimanious", "--json").json["squares"]
    assert squares[0] == {"id": 0, "kind": "station", "next": [1, 31], "station": "data"}
    figures = gemboard("simulate", "tzimanious", "--seats", 2, "--accuracy", 1, "--games", 20, "--json").json
    # The winner alone has 8 stories of 3 questions, and the diamond card. Aimless bots would take hours.
    assert 25 <= figures["mean_questions"] < 60
    assert (figures["mean_jump_cards"], figures["minutes"]["p90"] < 45) == (0, True)


def test_simulate_gives_the_same_figures_for_the_same_seed():
    figures = simulate("--seats", 8, "--seed", 1)
    assert figures == simulate("--seats", 8, "--seed", 1) != simulate("--seats", 8, "--seed", 2)
    assert sum(figures["wins_by_turn_order"]) == pytest.approx(1)
    assert figures["minutes"]["p10"] < figures["minutes"]["p50"] < figures["minutes"]["p90"]
    assert 0 < figures["mean_jump_cards"] <= 8


def test_simulate_follows_its_settings():
    sure, unsure = simulate("--accuracy", 0.95), simulate("--accuracy", 0.4)
    assert sure["mean_questions"] < unsure["mean_questions"]
    assert sure["wins_by_turn_order"][0] > sure["wins_by_turn_order"][-1]
    assert simulate("--accuracy", 0, "--finish-after", 10)["minutes"]["p90"] < 11


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "COMMAND"),
        ("board chess", "gem-in"),
        ("simulate gem-in --seats 9", "2 to 8 seats"),
        ("simulate gem-in --accuracy 70", "from 0 to 1"),
        ("simulate gem-in --accuracy nan", "from 0 to 1"),
        ("simulate gem-in --accuracy 0", "--finish-after"),
        ("simulate gem-in --games 0", "from 1 to"),
        ("pack show nowhere --json", "no such folder"),
        ("pack show gem-in --language xx --json", "Use: en"),
        ("serve --port 70000", "from 0 to 65535"),
    ],
)
def test_a_failure_is_one_line_that_names_the_cause(arguments, words):
    result = gemboard(*arguments.split())
    assert words in result.failure
    assert result.out == ""


def serve(*arguments):
    return gemboard("serve", "--no-browser", "--host", "127.0.0.1", "--port", 0, *arguments)


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "--data FOLDER" in serve("--data", tmp_path / "file" / "data").failure


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "gemboard.sqlite3").write_text("not a database, but somebody's file")
    assert "gemboard.sqlite3 could not be opened" in serve("--data", tmp_path).failure
    assert (tmp_path / "gemboard.sqlite3").read_text() == "not a database, but somebody's file"


def test_a_database_address_that_is_wrong_is_named(tmp_path):
    assert "Check --database" in serve("--data", tmp_path, "--database", "nonsense").failure


def test_a_busy_port_gives_way_to_the_next(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        server = Server(tmp_path)
        server.port = busy.getsockname()[1]
        with server:
            assert server.port > busy.getsockname()[1]
            assert server.call("GET", "/healthz").status_code == 200


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the server's children in /proc.")
def test_ctrl_c_in_the_middle_of_slow_work_stops_quietly_and_leaves_nothing_running(tmp_path):
    with (
        Server(tmp_path, program=["setsid", sys.executable, "-m", "gemboard"]) as server,
        ThreadPoolExecutor() as threads,
    ):
        pack = server.call("GET", "/api/home", server.key).json()["games"][0]["packs"][0]["id"]
        threads.submit(server.call, "GET", f"/api/packs/{pack}/health", server.key)
        tasks = Path(f"/proc/{server.process.pid}/task")
        (child,) = eventually(lambda: "".join(one.read_text() for one in tasks.glob("*/children")).split())
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(30) == 0
    assert (server.log.read_text(), Path(f"/proc/{child}").exists()) == ("", False)


def test_a_second_start_points_to_the_first(server):
    result = serve("--data", server.folder / "data", "--port", server.port)
    assert "already running" in result.out
    assert f":{server.port}/teacher#key={server.key}" in result.out


@pytest.mark.parametrize("game", ["gem-in", "tzimanious"])
def test_a_together_game_fits_a_lesson_asks_enough_and_is_fair(game):
    seats = 6
    figures = gemboard(
        "simulate", game, "--pace", "together", "--seats", seats, "--games", 300, "--json"
    ).json
    assert figures["minutes"]["p90"] <= 32
    assert figures["mean_questions_per_seat"] >= 14
    assert max(figures["wins_by_turn_order"]) <= 1.5 / seats


@pytest.mark.parametrize("game", ["gem-in", "tzimanious"])
@pytest.mark.parametrize("pace", ["classic", "together"])
def test_with_a_finish_time_99_games_in_100_end_no_more_than_a_minute_late(game, pace):
    figures = gemboard("simulate", game, "--pace", pace, "--finish-after", 18, "--games", 200, "--json").json
    assert 12 < figures["minutes"]["p50"] <= figures["minutes"]["p99"] <= 19
