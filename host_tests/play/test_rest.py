"""Resting, the lock, slips, the power key, settings and the battery."""

import pytest
from PIL import Image

from play.moves import darts, fill_in, goals, heard, plain_squad, rows, score
from scoreband_sim.image import BOARDS

PLAYERS = ["Ann", "Bob"]
on_every_board = pytest.mark.parametrize("resting", BOARDS, indirect=True)


@pytest.fixture
def resting(wear, request):
    """At 1-0, and left alone."""
    wearer = wear(getattr(request, "param", "m5stickc-plus2"))
    wearer.new()
    wearer.tap("a")
    wearer.wait(23)
    return wearer


def push(wearer, key, ms):
    wearer.push(key, ms)
    wearer.run(ms + 1000)


def test_after_about_twenty_seconds_it_returns_to_the_game_and_goes_dark(wearer):
    wearer.new()
    wearer.menu("Stats")
    wearer.wait(17)
    assert not wearer.dark
    wearer.wait(5)
    assert wearer.dark
    wearer.tap("a")
    assert "PULL" in wearer.text()


@pytest.mark.parametrize("lines", ["rolling", "roster"])
def test_e_paper_shows_the_lock(wear, lines):
    wearer = wear("watchy")
    wearer.push_roster(plain_squad(4, 2))
    wearer.new(lines=lines)
    wearer.wait(5)
    before = wearer.screen()
    wearer.wait(25)
    assert "unlock" in wearer.text()
    assert wearer.screen() != before


@on_every_board
def test_bumps_only_light_the_screen_with_a_hint(resting):
    heard(resting)
    for key in resting.keys.replace("c", "") * 3:
        resting.tap(key)
        assert "hold" in resting.text()
        assert not resting.dark
    push(resting, "a+b", 400)
    assert (heard(resting), score(resting)) == ([], (1, 0))


def test_after_a_bump_it_goes_dark_again(wearer):
    wearer.new()
    wearer.wait(30)
    wearer.tap("a")
    wearer.wait(20)
    assert wearer.dark


@pytest.mark.parametrize("held_ms", [700, 5000])
def test_a_hold_scores_once_locked_or_not_and_unlocks(resting, held_ms):
    push(resting, "b", held_ms)
    assert resting.score() == (1, 1)
    push(resting, "b", held_ms)
    assert resting.score() == (1, 2)
    resting.tap("a")
    assert resting.score() == (2, 2)


@on_every_board
def test_a_tap_of_c_only_unlocks(resting):
    resting.keys_in("c b")
    assert resting.score() == (1, 1)


@pytest.mark.parametrize("line", ["state", "dump", "continue", "settings"])
def test_any_serial_command_unlocks(wearer, line):
    wearer.new()
    wearer.wait(30)
    wearer.send(line)
    wearer.tap("a")
    assert score(wearer) == (1, 0)


def test_the_lock_and_the_slip_guard_do_not_apply_to_the_serial_line(resting):
    for _ in range(3):
        resting.do("score", team="b")
    resting.settle()
    assert (resting.score(), resting.dark) == ((1, 3), False)


def test_a_bump_does_not_end_halftime(wearer):
    wearer.new(halfAt=1)
    wearer.tap("a")
    wearer.wait(30)
    wearer.tap("a")
    assert wearer.state()["halftime"]


@pytest.mark.parametrize(
    ("second", "gap_ms", "goals_scored"), [("a", 200, 1), ("b", 450, 1), ("a", 550, 2)]
)
def test_a_second_goal_within_half_a_second_is_a_slip(wearer, second, gap_ms, goals_scored):
    wearer.new()
    wearer.push("a", 90)
    wearer.push(second, 90, after_ms=gap_ms)
    wearer.wait(2)
    assert sum(wearer.score()) == goals_scored


def test_a_slip_does_not_continue_from_the_halftime_that_its_goal_brought(wearer):
    wearer.new(halfAt=1)
    wearer.push("a", 90)
    wearer.push("a", 90, after_ms=250)
    wearer.wait(2)
    assert wearer.state()["halftime"]


def test_a_goal_acts_going_down(wearer):
    wearer.new()
    wearer.press("a")
    wearer.run(100)
    assert wearer.score() == (1, 0)


@pytest.mark.parametrize(
    ("held_ms", "expected"), [(450, "Stats"), (700, "Undone"), (1900, "Undone"), (2200, "1 0")]
)
def test_the_power_key_acts_on_release_and_not_after_two_seconds(wearer, held_ms, expected):
    wearer.new()
    wearer.tap("a")
    wearer.push("c", held_ms)
    wearer.run(held_ms - 50)
    assert "Undone" not in wearer.text()
    assert wearer.score() == (1, 0)
    wearer.run(300)
    assert expected in wearer.text()


def test_a_hold_of_c_that_began_at_rest_does_nothing(resting):
    resting.hold("c")
    assert score(resting) == (1, 0)


def test_switching_off_and_on_by_the_power_key_undoes_nothing(wearer):
    wearer.new()
    wearer.keys_in("a b")
    push(wearer, "c", 6500)
    assert not wearer.running
    wearer.push("c", 3000)
    wearer.wait(6)
    assert wearer.running
    assert wearer.score() == (1, 1)


def test_outside_ultimate_the_screen_only_dims_and_later(wearer):
    wearer.new("cricket", players=PLAYERS)
    bright = wearer.brightness
    wearer.wait(30)
    assert wearer.brightness == bright
    wearer.wait(600)
    assert 0 < wearer.brightness < bright
    wearer.tap("a")
    assert (wearer.brightness, darts(wearer)) == (bright, "S20")


def test_cricket_left_for_hours_stays_on_and_throws_no_dart_in_the_dark(wearer):
    wearer.new("cricket", players=PLAYERS)
    wearer.wait(7300)
    assert wearer.running
    was_dark = wearer.dark
    wearer.tap("a")
    assert darts(wearer) == ("" if was_dark else "S20")


def test_settings_take_effect_and_persist(wearer):
    bright = wearer.brightness
    wearer.choose("Settings")
    fill_in(wearer, {"Sound": "off", "Brightness": 50, "Rest after": 40, "Wrist": "right"})
    wearer.set_choice("Sleep", "off")
    wearer.cut()
    wearer.choose("Settings")
    expected = {"Sound off", "Brightness % 50", "Rest after, s 40", "Wrist right", "Sleep off"}
    assert expected <= set(rows(wearer))
    wearer.new(format="wfdf")
    heard(wearer)
    wearer.tap("a")
    wearer.wait(35)
    assert 0 < wearer.brightness < bright
    wearer.wait(60)
    assert (wearer.dark, heard(wearer)) == (True, [])


def test_the_other_wrist_turns_the_picture_round(wear):
    wearer = wear("esp32-oled")
    before = wearer.screen()
    wearer.do("settings", wrist="right")
    wearer.cut()
    assert wearer.screen() == before.transpose(Image.Transpose.ROTATE_180)


def test_a_day_that_does_not_exist_is_refused(wearer):
    wearer.choose("Settings", "Clock")
    fill_in(wearer, {"Month": 2, "Day": 30})
    before = wearer.do("info")["unix"]
    wearer.choose("Set the clock")
    assert "No such day" in wearer.text()
    assert wearer.do("info")["unix"] - before < 60


@pytest.mark.parametrize("board", ["m5stickc-plus2", "watchy"])
def test_a_low_battery_warns_once_and_play_goes_on(wear, board):
    wearer = wear(board)
    wearer.new()
    wearer.wait(30)
    heard(wearer)
    wearer.battery_mv = 3380
    for _ in range(120):
        wearer.wait(1)
        if wearer.sounds:
            break
    assert "Battery low" in wearer.text()
    assert not wearer.dark
    wearer.wait(600)
    assert len(heard(wearer)) == 1
    goals(wearer, "b")
    assert wearer.score() == (0, 1)
    wearer.menu()
    assert "10%" in wearer.text()


def test_it_switches_off_after_a_long_idle_time_outside_a_game(wearer):
    wearer.wait(600)
    assert wearer.running
    wearer.wait(3000)
    assert not wearer.running


def test_a_finished_game_lets_it_switch_off_and_is_there_afterwards(wearer):
    wearer.new(target=1)
    wearer.tap("b")
    wearer.wait(3600)
    assert not wearer.running
    wearer.cut()
    wearer.hold("c")
    assert not wearer.state()["complete"]


def test_it_never_switches_off_in_an_ultimate_game(wearer):
    wearer.new()
    wearer.wait(3600)
    assert wearer.running
