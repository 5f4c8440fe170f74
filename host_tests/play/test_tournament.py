"""Caps, countdowns and the game clock by buttons, in simulated time."""

import pytest

from play.moves import (
    fill_in,
    goals,
    heard,
    lookalikes,
    run_to,
    score,
    shown,
    start,
    start_ultimate,
    undo,
)

NINE_SEVEN = "ab" * 7 + "a/a"
# The watch counts whole seconds, so a signal may be early by one.
ON_TIME_MS = 1300


def wait_for_the_cap(wearer, began, minutes):
    due = began + 60_000 * minutes
    run_to(wearer, due - 3000)
    heard(wearer)
    run_to(wearer, due + 3000)
    assert [at for at, _ in heard(wearer)] == pytest.approx([due], abs=ON_TIME_MS)


def clock(wearer):
    return wearer.ask("state")["timers"]["game"]


def test_the_soft_cap_at_nine_seven(wearer):
    began = start_ultimate(wearer, more={"Soft cap": 10})
    goals(wearer, NINE_SEVEN)
    wait_for_the_cap(wearer, began, 10)
    assert "Soft cap" in shown(wearer)
    goals(wearer, "b")
    assert "Cap: game to 10" in wearer.text()
    undo(wearer)
    assert (wearer.score(), wearer.state()["target"]) == ((9, 7), 15)
    goals(wearer, "b")
    assert "Cap: game to 10" in wearer.text()
    goals(wearer, "a")
    assert wearer.state()["winner"] == "a"


def test_win_by_two_and_the_soft_cap_at_fourteen_all(wearer):
    began = start_ultimate(wearer, more={"Win by two": "on", "Soft cap": 10})
    goals(wearer, "ab" * 7 + "a/b" + "ab" * 6)
    wait_for_the_cap(wearer, began, 10)
    goals(wearer, "a")
    assert "Cap: game to 16" in wearer.text()
    goals(wearer, "ba")
    assert (wearer.score(), wearer.state()["winner"]) == ((16, 15), "a")


def test_the_hard_cap_at_ten_nine(wearer):
    began = start_ultimate(wearer, more={"Hard cap": 10})
    goals(wearer, NINE_SEVEN + "bba")
    wait_for_the_cap(wearer, began, 10)
    goals(wearer, "b")
    assert wearer.score() == (10, 10)
    assert "Universe point" in wearer.text()
    goals(wearer, "b")
    assert wearer.state()["winner"] == "b"


def test_the_half_cap_at_four_three(wearer):
    began = start_ultimate(wearer, more={"Half cap": 10})
    goals(wearer, "abababa")
    wait_for_the_cap(wearer, began, 10)
    goals(wearer, "a")
    assert "Cap: half at 6" in wearer.text()
    goals(wearer, "a")
    assert "Halftime" in wearer.text()


@pytest.mark.parametrize(
    ("cap", "words"), [("Soft cap", "game to 9"), ("Hard cap", "Winner: Team B")]
)
def test_a_cap_in_halftime_acts_at_once_and_says_so(wearer, cap, words):
    began = start_ultimate(wearer, more={cap: 3})
    goals(wearer, "b" * 8)
    wait_for_the_cap(wearer, began, 3)
    assert not wearer.dark
    assert words in wearer.text()


def test_undo_out_of_halftime_stops_its_countdown(wearer):
    start_ultimate(wearer)
    goals(wearer, "a" * 8)
    assert "Halftime 6:5" in wearer.text()
    undo(wearer)
    heard(wearer)
    wearer.wait(8 * 60)
    assert (heard(wearer), wearer.ask("state")["timers"]["halftime"]) == ([], None)


@pytest.mark.parametrize("board", ["m5stickc-plus2", "watchy"])
def test_a_cut_in_a_timeout_or_just_before_a_cap_changes_nothing(wear, board):
    wearer = wear(board)
    began = start_ultimate(wearer, {"Format": "WFDF"}, {"Soft cap": 5})
    wearer.menu()
    wearer.go_to("Timeout Team B")
    called = wearer.now_ms
    wearer.tap("a")
    before = wearer.state()
    wearer.wait(30)
    wearer.cut()
    heard(wearer)
    assert wearer.state() == before
    assert "Timeout" in wearer.text()
    wearer.wait(60)
    assert [at for at, _ in heard(wearer)] == pytest.approx([called + 75_000], abs=2000)
    run_to(wearer, began + 290_000)
    wearer.cut()
    heard(wearer)
    wearer.wait(15)
    assert [at for at, _ in heard(wearer)] == pytest.approx([began + 300_000], abs=2000)
    goals(wearer, "a")
    assert wearer.state()["target"] == 2


def test_a_cap_that_falls_while_the_watch_is_off_is_pending_when_it_returns(wearer):
    wearer.new(softCapMin=5)
    wearer.menu("Main menu", "Power off")
    wearer.hold("a")
    wearer.wait(600)
    assert not wearer.running
    wearer.cut()
    assert "Soft cap" in wearer.text()
    assert clock(wearer) > 600


def test_with_no_clock_chip_the_clock_goes_on_from_the_last_event(wear):
    wearer = wear("esp32-oled")
    wearer.do("clock", unix=1_800_000_000)
    wearer.new()
    wearer.wait(100)
    goals(wearer, "a")
    wearer.wait(200)
    wearer.cut()
    assert clock(wearer) == pytest.approx(101, abs=2)


def test_many_cuts_do_not_make_the_clock_drift(wearer):
    began = start_ultimate(wearer)
    for _ in range(5):
        wearer.run(7300)
        wearer.cut()
        wearer.tap("a")
    assert clock(wearer) == pytest.approx((wearer.now_ms - began) / 1000, abs=2)


def test_setting_up_the_next_game_leaves_the_running_one_alone(wearer):
    start_ultimate(wearer, {"Format": "WFDF"})
    goals(wearer, "ab")
    before = wearer.dump()["games"]
    wearer.menu("Main menu", "Ultimate")
    fill_in(wearer, {"First pull": "Team B", "Game to": 3, "Format": "beach"})
    wearer.choose("Team A", "Type a name")
    wearer.type("X")
    start(wearer)
    wearer.tap("c")
    assert wearer.dump()["games"] == before
    wearer.cut()
    assert wearer.dump()["games"] == before


def test_every_signal_sounds_on_time_at_rest_in_its_own_way_and_stops(wear, board):
    wearer = wear(board)
    wearer.new(format="usau", halfCapMin=5, softCapMin=15, hardCapMin=16)
    began = wearer.now_ms
    signals = {}

    def listen(since, **seconds):
        wearer.wait(2)
        heard(wearer)
        run_to(wearer, since + 1000 * max(seconds.values()) + 30_000)
        found = heard(wearer)
        expected = [since + 1000 * one for one in seconds.values()]
        assert [at for at, _ in found] == pytest.approx(expected, abs=ON_TIME_MS)
        signals.update(zip(seconds, [notes for _, notes in found]))

    wearer.tap("a")
    listen(began, line_up=50, ready=60, pull=80)
    wearer.do("timeout", team="a")
    listen(wearer.now_ms, timeout_over=70)
    listen(began, half_cap=300)
    wearer.do("halftime")
    listen(wearer.now_ms, halftime_over=420)
    wearer.do("continue")
    listen(began, soft_cap=900, hard_cap=960)
    assert not lookalikes(signals)


def test_a_timeout_before_the_pull_puts_off_the_pull_signals(wearer):
    wearer.new(format="wfdf")
    scored = wearer.now_ms
    wearer.tap("a")
    assert "Pull 1:1" in wearer.text()
    wearer.menu("Timeout Team B")
    assert "Timeout 1:1" in wearer.text()
    wearer.wait(80)
    heard(wearer)
    wearer.wait(120)
    expected = [scored + 1000 * (75 + seconds) for seconds in (45, 60, 75)]
    assert [at for at, _ in heard(wearer)] == pytest.approx(expected, abs=ON_TIME_MS)
    wearer.menu()
    wearer.go_to("Timeout Team B")
    assert wearer.selected().endswith("(1)")


def test_undoing_a_goal_stops_its_pull_signals(wearer):
    wearer.new(format="wfdf")
    wearer.keys_in("a C")
    heard(wearer)
    wearer.wait(100)
    assert heard(wearer) == []


def test_a_signal_never_blocks_a_press(wear, board):
    wearer = wear(board)
    wearer.do("settings", restSec=240)
    wearer.new(hardCapMin=1)
    wearer.wait(55)
    heard(wearer)
    while not wearer.sounds:
        wearer.run(50)
    wearer.push("a", 80)
    wearer.run(200)
    assert wearer.score() == (1, 0)


def test_caps_and_halftime_are_called_and_lifted_by_hand(wearer):
    wearer.new()
    goals(wearer, "aab")
    wearer.menu("Caps and half", "Call soft cap")
    goals(wearer, "b")
    assert "to 3" in wearer.text()
    wearer.menu("Caps and half", "Lift soft cap")
    assert "Game to 15" in wearer.text()
    wearer.menu("Caps and half", "Halftime now")
    assert "Halftime" in wearer.text()
    undo(wearer)
    assert "Undone: halftime" in wearer.text()
    assert score(wearer) == (2, 2)


def test_the_clock_is_paused_and_corrected_by_buttons_and_keeps_that_over_a_cut(wearer):
    wearer.new()
    wearer.menu("Game clock", "Pause")
    wearer.menu("Game clock")
    wearer.set_number("Set minutes", 12)
    wearer.wait(100)
    wearer.cut()
    assert clock(wearer) == 720
    wearer.menu("Game clock", "Run")
    wearer.wait(9)
    assert clock(wearer) == pytest.approx(730, abs=1)


@pytest.mark.parametrize(
    ("unix", "clock_valid"), [(1_600_000_000, True), (4_000_000_000, True), (1_800_000_000, False)]
)
def test_setting_the_date_does_not_move_the_game_clock(wear, unix, clock_valid):
    wearer = wear(clock_valid=clock_valid)
    began = start_ultimate(wearer, more={"Soft cap": 3})
    wearer.wait(60)
    wearer.do("clock", unix=unix)
    wearer.wait(30)
    wearer.cut()
    assert clock(wearer) == pytest.approx((wearer.now_ms - began) / 1000, abs=2)
    assert wearer.state()["caps"]["soft"] is None


def test_setting_the_date_by_buttons_does_not_move_the_game_clock(wearer):
    began = start_ultimate(wearer, more={"Soft cap": 3})
    wearer.menu("Main menu", "Settings", "Clock")
    fill_in(wearer, {"Year": 2030, "Hour": 18, "Minute": 30})
    wearer.choose("Set the clock")
    assert wearer.selected() == "Clock 18:30"
    wait_for_the_cap(wearer, began, 3)


def test_the_wrap_of_ticks_moves_neither_the_clock_nor_a_signal_nor_a_hold(wear, board):
    wearer = wear(board, ticks_ms=2**30 - 60_000)
    wearer.new(softCapMin=2, halfAt=0, target=99)
    began = wearer.now_ms
    run_to(wearer, 50_000)
    goals(wearer, "ab" * 5)
    assert wearer.execute("__import__('time').ticks_ms()") < 60_000
    wait_for_the_cap(wearer, began, 2)
    assert (score(wearer), clock(wearer)) == ((5, 5), pytest.approx(123, abs=2))
