"""Reaching a simulated watch in whatever state it is."""

import json
import time
from argparse import Namespace

import pytest

from scoreband_sim.flash import default_folder
from scoreband_tools.cli import main
from scoreband_tools.connection import Refusal, connect
from scoreband_tools.errors import Failure
from tools.cable import PORT, Cable

ON_CABLE = Namespace(sim=False, flash=None, port=PORT)
NEW_GAME = {"cmd": "new", "game": "ultimate", "teams": ["Zoë 🥏", "Blues"]}
GOAL = {"cmd": "score", "team": "a"}
STATE = {"cmd": "state"}


@pytest.fixture
def cable(make_watch, monkeypatch):
    """To a watch at 1-0."""
    watch = make_watch(usb=True, on_crash=lambda traceback: None)
    watch.send(json.dumps(NEW_GAME, ensure_ascii=False))
    watch.send(json.dumps(GOAL))
    return Cable(watch, monkeypatch)


def score_on_connecting():
    with connect(ON_CABLE) as connection:
        assert connection.info["name"] == "scoreband"
        return connection.request(STATE)["state"]["score"]["a"]


@pytest.mark.parametrize("asleep_s", [60, 60.3, 60.6, 60.9])
def test_a_sleeping_watch_is_woken_and_not_restarted(cable, asleep_s):
    cable.watch.wait(asleep_s)
    assert cable.watch.counters.asleep_ms > 0
    assert score_on_connecting() == 1
    assert cable.watch.simulation.starts == 1


def test_a_watch_that_fell_asleep_between_requests_is_woken(cable, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: cable.watch.now_ms / 1000)
    with connect(ON_CABLE) as connection:
        cable.watch.wait(60.5)
        assert connection.request(GOAL)["state"]["score"]["a"] == 2


def test_a_stale_half_line_is_spoilt_and_stale_replies_are_skipped(cable):
    cable.watch.write(b'state\nbogus\n{"cmd":"undo"}')
    cable.watch.run(100)
    assert score_on_connecting() == 1


def test_a_watch_that_is_still_starting_is_waited_for(cable):
    cable.watch.simulation.switch_off()
    cable.watch.simulation.switch_on()
    assert score_on_connecting() == 1
    assert cable.watch.simulation.starts == 2


@pytest.mark.parametrize("keys", [b"", b"import o", b"\x01", b"\x01\x05A\x01f = "])
def test_a_watch_left_at_the_repl_is_brought_back(cable, keys):
    cable.watch.write(b"\x03")
    cable.watch.run(100)
    cable.watch.write(keys)
    cable.watch.run(100)
    cable.watch.read()
    assert cable.watch.at_repl
    assert score_on_connecting() == 1


def test_a_watch_that_is_switched_off_is_started(cable):
    cable.watch.simulation.switch_off()
    assert score_on_connecting() == 1


def test_connecting_sets_the_clock(cable):
    assert json.loads(cable.watch.send("info"))["unix"] != pytest.approx(time.time(), abs=600)
    score_on_connecting()
    assert json.loads(cable.watch.send("info"))["unix"] == pytest.approx(time.time(), abs=600)


def test_the_longest_line_arrives_whole_and_a_longer_one_is_not_sent(cable):
    with connect(ON_CABLE) as connection:
        connection.request(GOAL)
        with pytest.raises(Refusal, match="unknown command"):
            connection.request({"cmd": "é" * 507})
        sent = cable.bytes_sent
        with pytest.raises(Failure, match="1025 bytes"):
            connection.request({"cmd": "é" * 507 + "x"})
        assert cable.bytes_sent == sent
        assert connection.request(STATE)["state"]["teams"] == NEW_GAME["teams"]


def test_unplugging_is_one_clear_failure(cable):
    with connect(ON_CABLE) as connection, pytest.raises(Failure, match="check its cable"):
        cable.pulled_after_bytes = 0
        connection.request(STATE)


def test_a_board_without_scoreband_is_told_to_install(make_watch, monkeypatch):
    Cable(make_watch(micropython=True, empty=True), monkeypatch)
    with pytest.raises(Failure, match="MicroPython but no Scoreband"):
        score_on_connecting()


def test_firmware_that_cannot_start_gives_its_error(make_watch, monkeypatch):
    watch = make_watch(micropython=True, usb=True, on_crash=lambda traceback: None)
    watch.execute("import os\nos.remove('/board.mpy')")
    watch.cut()
    watch.read()
    Cable(watch, monkeypatch)
    with pytest.raises(Failure, match="cannot start .ImportError.*scoreband install"):
        score_on_connecting()


def test_info_prints_the_reply_of_the_simulators_watch(make_watch, tmp_path, capsys):
    assert main(["info", "--sim", "--flash", str(tmp_path)]) == 1
    assert "run `scoreband sim` first" in capsys.readouterr().err
    make_watch("watchy", tmp_path).close()
    assert main(["info", "--sim", "--flash", str(tmp_path)]) == 0
    info = json.loads(capsys.readouterr().out)
    assert (info["board"], info["games"], info["crashLog"]) == ("watchy", 0, "")


def test_sim_finds_the_watch_of_another_board(make_watch, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path)
    for board in ("watchy", "m5stickc-plus2"):
        make_watch(board, default_folder(board)).close()
        assert main(["info", "--sim"]) == 0
        out, err = capsys.readouterr()
        assert json.loads(out)["board"] == board
    assert f"--flash also takes {default_folder('watchy')}" in err
