"""No press of 80 ms or more is lost or doubled, with bouncing keys and a flash that takes time."""

import random

import pytest

from play.moves import darts, plain_squad, run_to, score

SHORTEST_MS = 80


@pytest.fixture
def timed(wear, board):
    return wear(board, micropython=True, timed=True)


def drum(wearer, keys, soonest_ms, latest_ms):
    """Presses on a seeded beat that takes no notice of what the watch is doing."""
    dice, at, erases = random.Random(1), wearer.now_ms + 1000, wearer.counters.flash_erases
    for first in range(0, len(keys), 4):
        run_to(wearer, at - 1000)
        for key in keys[first : first + 4]:
            at += dice.uniform(soonest_ms, latest_ms)
            assert at > wearer.now_ms
            wearer.push(key, SHORTEST_MS, after_ms=at - wearer.now_ms)
    run_to(wearer, at + 2000)
    assert wearer.counters.flash_erases > erases


def test_goals_in_saves_refreshes_and_buzzes(timed):
    timed.push_roster(plain_squad(20, 20))
    timed.new(target=99, halfAt=0, lines="roster")
    scorers = random.Random(2).choices("ab", k=70)
    drum(timed, scorers, 700, 1000)
    assert [point["scorer"] for point in timed.dump()["games"][0]["points"]] == scorers


def test_darts_as_fast_as_a_finger_goes(timed):
    timed.new("cricket", players=[f"P{seat}" for seat in range(8)])
    drum(timed, "a" * 140, 2 * SHORTEST_MS, 300)
    assert [dart[0] for dart in darts(timed).split()] == ["S"] * 140


@pytest.mark.parametrize("after_ms", [100, 250, 450])
def test_a_goal_while_the_last_game_is_being_filed(wear, after_ms):
    wearer = wear(micropython=True, timed=True)
    wearer.new(target=20, halfAt=0)
    for _ in range(20):
        wearer.do("score", team="a")
    wearer.tap("b")
    assert wearer.selected() == "Start"
    wearer.push("a", SHORTEST_MS)
    wearer.push("b", SHORTEST_MS, after_ms=after_ms)
    wearer.wait(3)
    assert score(wearer) == (0, 1)


def test_presses_that_wake_it_at_any_moment_of_its_sleep(timed):
    timed.new("cricket", players=["Ann", "Bob", "Cy"])
    timed.wait(20)
    dice = random.Random(3)
    for _ in range(40):
        timed.push("a", SHORTEST_MS, after_ms=dice.uniform(2000, 3100))
        timed.wait(3.5)
    assert [dart[0] for dart in darts(timed).split()] == ["S"] * 40


def test_holds_and_unlocking_taps_that_wake_it_from_rest(timed):
    timed.do("settings", restSec=5)
    timed.new(target=99, halfAt=0)
    dice = random.Random(4)
    for _ in range(15):
        timed.push("a", 700, after_ms=dice.uniform(16_000, 17_100))
        timed.wait(19)
        at = dice.uniform(8000, 9100)
        timed.push("c", SHORTEST_MS, after_ms=at)
        timed.push("b", SHORTEST_MS, after_ms=at + 300)
        timed.wait(11)
    assert score(timed) == (15, 15)


def test_a_goal_during_a_long_reply(timed):
    history = [{"timestamp": at, "line": ["m1"] * 7} for at in range(200)]
    timed.push_roster(plain_squad(7, 7), history)
    timed.new()
    timed.push("b", SHORTEST_MS, after_ms=500)
    asked = timed.now_ms
    timed.dump()
    assert timed.now_ms - asked > 1000
    timed.wait(1)
    assert score(timed) == (0, 1)


def test_a_battery_reading_never_makes_a_press(wearer):
    wearer.new("cricket", players=["Ann", "Bob"])
    before = wearer.text()
    for _ in range(5):
        wearer.do("info")
        wearer.wait(120)
    assert (wearer.text(), darts(wearer)) == (before, "")


def test_e_paper_catches_up_with_quick_presses_and_does_not_tick_seconds(wear):
    hurried, patient = wear("watchy"), wear("watchy")
    for wearer, gap_ms in ((hurried, 600), (patient, 2000)):
        wearer.do("settings", restSec=240)
        wearer.new(format="wfdf")
        for key in "aabab":
            wearer.push(key, SHORTEST_MS)
            wearer.run(gap_ms)
        wearer.wait(15)
    assert hurried.screen() == patient.screen()
    before = hurried.screen()
    hurried.wait(20)
    assert hurried.screen() == before


def test_the_slip_guard_goes_by_when_keys_were_pressed_however_long_a_save_takes(wear):
    wearer = wear(micropython=True, timed=True)
    wearer.new(target=99, halfAt=0)
    drum(wearer, "ab" * 45, 520, 540)
    assert score(wearer) == (45, 45)
