"""The real drivers on the emulated boards."""

import json

import pytest

from scoreband_sim.errors import NoAnswer, SimError
from scoreband_sim.flash import FIXED_DATE

EDGES = "import scoreband.app\nresult = ''.join(scoreband.app.app.edges)"


def echo(watch, line="hello"):
    return dict(zip(("hex", "presses", "date", "ticks"), json.loads(watch.send(line))["echo"]))


def test_both_interpreters_give_the_same_times_pixels_and_sounds(echo_watch, board):
    def play(watch):
        watch.tap("a")
        watch.wait(30)
        watch.hold("b")
        seen = [
            watch.screen().tobytes(),
            watch.execute(EDGES),
            watch.execute("__import__('os').urandom(4).hex()"),
        ]
        watch.cut()
        return [*seen, echo(watch), watch.sounds, watch.now_ms]

    on_cpython = play(echo_watch(board))
    assert on_cpython == play(echo_watch(board, micropython=True))
    assert (on_cpython[1], on_cpython[3]["presses"], len(on_cpython[4])) == ("AaBb", 2, 2)


def test_the_picture_is_upright(echo_watch, board):
    screen = echo_watch(board).screen()
    paper = screen.getpixel((20, 20))
    inked = [(x, y) for x in range(9) for y in range(9) if screen.getpixel((x, y)) != paper]
    assert inked == [(x, y) for x in range(5) for y in range(3)]


def test_send_wakes_the_watch_and_passes_any_bytes(echo_watch):
    watch = echo_watch()
    watch.wait(60.5)
    assert watch.counters.asleep_ms > 55_000
    line = b"\xff\0" * 1500
    assert echo(watch, line)["hex"] == line.hex()


def test_the_clock_chip_outlasts_a_cut_and_a_run(echo_watch, tmp_path):
    with echo_watch(flash=tmp_path) as watch:
        assert echo(watch)["date"] == FIXED_DATE
        watch.wait(100)
        watch.cut()
        assert echo(watch)["date"] - FIXED_DATE in (100, 101)
    assert echo(echo_watch(flash=tmp_path))["date"] - FIXED_DATE in (101, 102)


@pytest.mark.parametrize("option", ["clock_chip", "clock_valid"])
def test_a_board_may_not_know_the_date(echo_watch, option):
    assert echo(echo_watch(**{option: False}))["date"] is None


def test_a_board_may_have_no_buzzer(echo_watch):
    watch = echo_watch(buzzer=False)
    watch.tap("a")
    assert (watch.sounds, echo(watch)["presses"]) == ([], 1)


def test_the_power_key_switches_a_plus2_off_and_on(echo_watch):
    watch = echo_watch()
    for ms, running in (5900, True), (6100, False), (1900, False), (2500, True):
        watch.push("c", ms)
        watch.wait(10)
        assert watch.running == running


def test_a_watch_that_switched_itself_off_starts_by_a_key(echo_watch, board):
    watch = echo_watch(board)
    watch.tap("a")
    watch.write(b"off\n")
    watch.wait(5)
    assert (watch.running, watch.brightness) == (False, 0)
    watch.push("c", 2500)
    watch.wait(3)
    assert watch.execute(EDGES) == ""


def test_a_crash_that_the_firmware_handles_is_still_reported(echo_watch):
    crashes = []
    watch = echo_watch(on_crash=crashes.append)
    with pytest.raises(NoAnswer, match="restarted"):
        watch.send("crash")
    assert [crash.splitlines()[-1] for crash in crashes] == ["ValueError: asked for"]
    assert echo(watch)["presses"] == 0


def test_a_flash_has_one_user_and_one_interpreter(echo_watch, tmp_path):
    with echo_watch(flash=tmp_path), pytest.raises(SimError, match="another simulator"):
        echo_watch(flash=tmp_path)
    with pytest.raises(SimError, match="CPython simulator's flash; leave out --micropython"):
        echo_watch(flash=tmp_path, micropython=True)
