import pytest


def test_the_buzzer_plays_each_note_and_a_new_pattern_replaces_the_old(bare_watch):
    watch = bare_watch()
    watch.order("board.beeper.play((2000, 100, 0, 50, 3000, 200, 4000, 5000))", 500)
    watch.order("board.beeper.play((1000, 40))", 500)
    assert [sound.hertz for sound in watch.sounds] == [2000, 3000, 4000, 1000]
    assert [sound.ms for sound in watch.sounds] == pytest.approx([100, 200, 150, 40], abs=20)
    assert not watch.ask("board.beeper.poll()")


def test_the_motor_makes_each_note_a_pulse_that_can_be_felt(bare_watch):
    watch = bare_watch("watchy")
    watch.order("board.beeper.play((2000, 20, 3000, 20, 0, 300, 2000, 400))", 1500)
    first, second, third = watch.sounds
    assert [first.ms, second.ms, third.ms] == pytest.approx([80, 80, 400], abs=10)
    assert second.at_ms - first.at_ms - first.ms >= 75
    assert third.at_ms - second.at_ms - second.ms >= 300


def test_a_missing_buzzer_is_no_crash(bare_watch):
    watch = bare_watch("esp32-oled", buzzer=False)
    watch.order("board.beeper.play((2000, 100))", 200)
    assert not (watch.crashes or watch.sounds or watch.ask("board.beeper.poll()"))


@pytest.mark.parametrize("board", ["m5stickc-plus2", "watchy"])
def test_the_battery_gauge(bare_watch, board):
    watch = bare_watch(board)
    for watch.battery_mv, percent in [(3000, 0), (3700, 50), (4200, 100)]:
        assert watch.ask("board.battery.millivolts()") == watch.battery_mv
        assert watch.ask("board.battery.percent()") == percent


@pytest.mark.parametrize(
    "board, usb, key, press_ms",
    [
        ("m5stickc-plus2", False, "c", 2500),
        ("m5stickc-plus2", True, "c", 100),
        ("watchy", False, "b", 100),
        ("watchy", False, "c", 100),
        ("esp32-oled", False, "a", 100),
    ],
)
def test_off_finishes_the_picture_and_stays_off_until_a_key(bare_watch, board, usb, key, press_ms):
    watch = bare_watch(board, usb=usb)
    watch.push("a", 500)
    watch.order("app.box(0, 0, 8, 8); board.power.off()", 10_000)
    assert not watch.running and watch.brightness == 0
    assert watch.simulation.powered == (board != "m5stickc-plus2" or usb)
    assert len(watch.screen(even_if_dark=True).getcolors()) == 2
    assert watch.simulation.starts == 1
    watch.push(key, press_ms, 10)
    watch.wait(4)
    assert watch.running and watch.presses() == ""
