import random

import pytest


def test_each_key_gives_one_press_and_the_one_held_at_start_up_gives_none(bare_watch, board):
    watch = bare_watch(board)
    assert watch.presses() == ""
    assert watch.ask("board.buttons.keys") == watch.keys
    for key in watch.keys:
        watch.tap(key)
    assert watch.presses() == "".join(key.upper() + key for key in watch.keys)
    assert watch.ask("board.buttons.idle")


@pytest.mark.parametrize("sleepy", [False, True])
def test_no_short_bouncing_press_is_lost_or_doubled(bare_watch, board, sleepy):
    watch = bare_watch(board)
    watch.ask(f"app.sleepy = {sleepy}")
    chance = random.Random(1)
    keys = chance.choices(watch.keys, k=100)
    at_ms = 0
    for key in keys:
        watch.push(key, 80, at_ms)
        at_ms += 80 + chance.uniform(60, 1200 if sleepy else 100)
    watch.run(at_ms)
    assert watch.presses() == "".join(key.upper() + key for key in keys)
    assert (watch.counters.asleep_ms > at_ms / 2) == sleepy


@pytest.mark.parametrize("stall_ms", [60, 90, 400, 900])
def test_a_tap_anywhere_around_a_save_counts_once_and_is_never_a_hold(bare_watch, stall_ms):
    watch = bare_watch("watchy")
    starts = range(0, 200 + stall_ms, 3 if stall_ms < 100 else 23)
    for start_ms in starts:
        watch.push("a", 80, start_ms)
        watch.run(120)
        watch.order(f"stall({stall_ms})", stall_ms + 300)
    assert watch.presses() == "Aa" * len(starts)
    times = [at for _, _, at in watch.ask("app.edges")]
    assert all(0 <= up - down <= 110 for down, up in zip(times[::2], times[1::2]))


def test_a_save_after_every_edge_doubles_nothing(bare_watch):
    watch = bare_watch()
    watch.ask("app.stall_after_edge_ms = 70")
    for press_ms in range(80, 200, 3):
        watch.push("b", press_ms)
        watch.run(500)
    assert watch.presses() == "Bb" * 40


def test_two_keys_tapped_inside_one_save_both_count(bare_watch):
    watch = bare_watch()
    watch.push("a", 80, 100)
    watch.push("b", 80, 400)
    watch.order("stall(900)", 1200)
    assert watch.presses() == "AaBb"


def test_a_key_let_go_and_pressed_again_inside_a_save_is_two_presses(bare_watch):
    watch = bare_watch()
    watch.push("a", 200)
    watch.push("a", 400, 400)
    watch.run(100)
    watch.order("stall(500)", 1000)
    assert watch.presses() == "AaAa"


def test_a_release_inside_a_save_is_known_at_the_first_poll_after_it(bare_watch):
    watch = bare_watch()
    watch.push("a", 200)
    watch.run(100)
    watch.order("stall(900); app.first = board.buttons.poll()", 1000)
    assert watch.ask("app.first")[:2] == ["a", False]


def test_a_tap_inside_a_save_keeps_the_watch_from_sleeping(bare_watch):
    watch = bare_watch()
    watch.push("a", 80, 100)
    watch.order("stall(400); board.power.sleep(1000)", 500)
    assert watch.presses() == "Aa"
    assert watch.counters.asleep_ms == 0


def test_a_brush_that_wakes_the_watch_is_no_press(bare_watch):
    watch = bare_watch()
    watch.ask("app.sleepy = True")
    watch.push("a", 6, 700)
    watch.wait(2)
    assert watch.presses() == ""


def test_a_battery_reading_beside_a_save_is_no_press(bare_watch):
    watch = bare_watch()
    watch.order("board.battery.percent(); stall(200)", 400)
    assert watch.presses() == ""


def test_presses_count_through_a_refresh_and_a_buzz(bare_watch):
    watch = bare_watch("watchy")
    watch.order("app.box(0, 0, 8, 8); board.beeper.play((2000, 2000))")
    for index in range(10):
        watch.push("d", 80, 200 * index)
    watch.run(2000)
    assert watch.presses() == "Dd" * 10
    assert watch.simulation.circuit.panel.busy_until > watch.simulation.now


def test_a_press_across_the_wrap_of_ticks_keeps_its_length(bare_watch):
    watch = bare_watch(ticks_ms=2**30 - 3000)
    watch.push("a", 4000)
    watch.wait(5)
    (_, _, down), (_, _, up) = watch.ask("app.edges")
    assert up < down
    assert (up - down) % 2**30 == pytest.approx(4000, abs=25)
