import pytest

from scoreband_sim.flash import FIXED_DATE

LEAP_EVE = 1_835_395_198  # 2028-02-28 23:59:58 UTC


def test_the_date_comes_from_the_chip_and_outlasts_a_power_cut(bare_watch):
    watch = bare_watch()
    assert watch.ask("board.clock.has_chip")
    assert watch.ask("board.clock.date()") == pytest.approx(FIXED_DATE, abs=3)
    watch.order(f"board.clock.set_date({LEAP_EVE})", 5000)
    watch.cut()
    assert watch.ask("board.clock.date()") == pytest.approx(LEAP_EVE + 6, abs=2)


def test_seconds_ignore_set_date_and_the_wrap_of_ticks(bare_watch):
    watch = bare_watch(ticks_ms=2**30 - 20_000)
    start = watch.ask("board.clock.seconds()")
    watch.order(f"board.clock.set_date({LEAP_EVE})", 40_000)
    assert watch.ask("board.clock.seconds()") - start == 40
    assert watch.ask("board.clock.date()") == LEAP_EVE + 40


@pytest.mark.parametrize("valid", [True, False])
@pytest.mark.parametrize("drift", [-0.05, 0.05])
def test_drifting_ticks_do_not_move_a_100_minute_cap(bare_watch, drift, valid):
    watch = bare_watch("watchy", clock_valid=valid)
    watch.ask("app.sleepy = True")
    chip = watch.simulation.circuit.clock_chip
    chip_start = chip.unix_seconds(watch.simulation.now)
    readings = [watch.ask("board.clock.seconds()")]
    for _ in range(300):
        watch.wait(20)
        chip._offset_us += round(20e6 * drift)
        readings.append(watch.ask("board.clock.seconds()"))
    true_s = chip.unix_seconds(watch.simulation.now) - chip_start
    assert readings[-1] - readings[0] == pytest.approx(true_s, abs=4)
    assert readings == sorted(readings)


@pytest.mark.parametrize(
    "board, options, has_chip",
    [
        ("m5stickc-plus2", {"clock_valid": False}, True),
        ("watchy", {"clock_chip": False}, False),
        ("esp32-oled", {}, False),
    ],
)
def test_an_unknown_date_is_none_until_set_and_then_outlasts_a_reset(
    bare_watch, board, options, has_chip
):
    watch = bare_watch(board, **options)
    assert watch.ask("board.clock.has_chip") == has_chip
    watch.wait(15)
    watch.cut()
    assert watch.ask("board.clock.date()") is None
    watch.order(f"board.clock.set_date({LEAP_EVE})")
    watch.order("import machine; machine.soft_reset()", 3000)
    assert watch.ask("board.clock.seconds()") <= 3
    assert watch.ask("board.clock.date()") == pytest.approx(LEAP_EVE + 3, abs=2)


def test_a_chip_that_stops_answering_is_no_crash(bare_watch):
    watch = bare_watch()
    start = watch.ask("board.clock.seconds()")
    watch.simulation.circuit.clock_chip = None
    watch.order(f"board.clock.set_date({LEAP_EVE})", 30_000)
    assert watch.ask("board.clock.seconds()") - start == 30
