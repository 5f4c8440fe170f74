"""Formats, caps, win by two, the game clock, timeouts and the pull clock."""

from rules.table import RulesCase, Table, pair

NINE_SEVEN = "ab" * 7 + "a/a"
FOURTEEN_ALL = "ab" * 7 + "a/b" + "ab" * 6


def after(minutes, scorers, **setup):
    """A game in which these goals were scored, and then that many minutes passed."""
    game = Table("ultimate", **setup).goals(scorers)
    game.wait(60 * minutes)
    return game


class Formats(RulesCase):
    def test_each_format_fills_the_setup(self):
        keys = "perSide target halfAt halfCapMin softCapMin hardCapMin timeouts halftimeMin"
        for name, row in (
            ("standard", [7, 15, 8, 0, 0, 0, 0, 7]),
            ("wfdf", [7, 15, 8, 55, 100, 0, 2, 7]),
            ("usau", [7, 15, 8, 45, 90, 105, 2, 7]),
            ("beach", [5, 13, 7, 25, 50, 0, 1, 3]),
        ):
            setup = Table("ultimate", format=name).setup()
            self.assertEqual([setup[key] for key in keys.split()], row, name)
            self.assertEqual((setup["winByTwo"], setup["ratioRule"]), (False, "abba"))

    def test_half_is_eight_in_standard_and_elsewhere_half_the_target_rounded_up(self):
        self.assertState(Table("ultimate", target=21), halfAt=8)
        for name in ("wfdf", "usau", "beach"):
            self.assertState(Table("ultimate", format=name, target=11), halfAt=6)
            self.assertState(Table("ultimate", format=name, target=12), halfAt=6)

    def test_a_given_value_beats_the_format(self):
        game = after(200, "a", format="usau", halfAt=5, halfCapMin=0, softCapMin=0, hardCapMin=0)
        self.assertState(game.goals("a"), halfAt=5, target=15, complete=False)

    def test_the_default_game_has_no_caps(self):
        self.assertState(after(300, "a").goals("a"), target=15, halfAt=8, complete=False)


class SoftCap(RulesCase):
    def test_it_falls_on_the_second(self):
        for seconds, target in ((599, 15), (600, 2)):
            game = Table("ultimate", softCapMin=10)
            game.wait(seconds)
            self.assertState(game.goals("a"), target=target)

    def test_the_point_is_finished_and_the_target_is_then_one_above_the_leader(self):
        game = after(90, NINE_SEVEN, softCapMin=90)
        self.assertState(game, target=15)
        self.assertState(game.goals("b"), score=pair(9, 8), target=10, halfAt=8)
        self.assertState(game.goals("b"), target=10, complete=False)
        self.assertState(game.goals("b"), winner="b")

    def test_undo_makes_it_pending_again(self):
        game = after(90, NINE_SEVEN, softCapMin=90).goals("b")
        game.do("undo")
        self.assertState(game, score=pair(9, 7), target=15)
        self.assertState(game.goals("a"), target=11)

    def test_it_is_still_pending_when_undo_goes_back_before_its_time(self):
        game = after(90, NINE_SEVEN, softCapMin=90)
        game.do("undo")
        self.assertState(game.goals("b"), score=pair(8, 8), target=9)

    def test_a_win_comes_first(self):
        self.assertState(after(1, "aa", target=3, softCapMin=1).goals("a"), winner="a", target=3)

    def test_it_comes_before_halftime(self):
        game = after(1, "a" * 7, softCapMin=1).goals("a")
        self.assertState(game, target=9, halftime=True)

    def test_a_target_moved_down_to_the_half_leaves_no_halftime(self):
        game = after(1, "a" * 6, softCapMin=1).goals("a")
        self.assertState(game, target=8, halfAt=8)
        self.assertState(game.goals("a"), winner="a", halftime=False)

    def test_in_halftime_it_acts_at_once(self):
        self.assertState(after(1, "a" * 8, softCapMin=1), target=9, halftime=True)

    def test_a_pending_one_acts_when_halftime_is_called(self):
        game = after(1, "aab", softCapMin=1)
        game.do("halftime")
        self.assertState(game, target=3, halftime=True)

    def test_lifting_it_restores_the_target_for_good(self):
        game = after(90, NINE_SEVEN, softCapMin=90).goals("b")
        game.do("liftCap", cap="soft")
        game.wait(60)
        self.assertState(game.goals("a"), target=15, complete=False)


class HalfCap(RulesCase):
    def test_the_point_is_finished_and_half_is_then_one_above_the_leader(self):
        game = after(45, "abababa", halfCapMin=45)
        self.assertState(game, halfAt=8)
        self.assertState(game.goals("a"), halfAt=6, target=15, halftime=False)
        self.assertState(game.goals("a"), halftime=True)

    def test_halftime_comes_first(self):
        self.assertState(after(1, "a" * 7, halfCapMin=1).goals("a"), halftime=True, halfAt=8)

    def test_it_is_no_longer_pending_once_halftime_has_come(self):
        game = after(1, "a" * 7, halfCapMin=1).goals("a/")
        self.assertEqual(game.state()["caps"]["half"], None)

    def test_it_does_nothing_after_halftime(self):
        game = after(1, "a" * 8 + "/", halfCapMin=1).goals("aa")
        self.assertState(game, halfAt=8, halftime=False)

    def test_it_does_nothing_in_a_game_without_halftime(self):
        for half in (0, 15):
            game = after(1, "a", halfCapMin=1, halfAt=half).goals("aaa")
            self.assertState(game, halfAt=half, halftime=False)


class HardCap(RulesCase):
    def test_the_point_is_finished_and_the_leader_wins_whoever_scored(self):
        game = after(105, NINE_SEVEN, hardCapMin=105)
        self.assertState(game, complete=False)
        self.assertState(game.goals("b"), score=pair(9, 8), winner="a")

    def test_if_level_the_next_goal_wins(self):
        game = after(105, NINE_SEVEN + "bba", hardCapMin=105).goals("b")
        self.assertState(game, score=pair(10, 10), complete=False, gamePoint=["a", "b"])
        self.assertState(game.goals("b"), winner="b")

    def test_it_comes_before_the_soft_cap_and_halftime(self):
        game = after(2, "a" * 7, softCapMin=1, hardCapMin=2).goals("a")
        self.assertState(game, winner="a", target=15, halftime=False)

    def test_in_halftime_the_leader_wins_at_once_and_undo_makes_it_pending(self):
        game = after(1, "b" * 8, hardCapMin=1)
        self.assertState(game, winner="b", halftime=False)
        game.do("undo")
        self.assertState(game, score=pair(0, 7), complete=False)
        self.assertState(game.goals("a"), winner="b")

    def test_a_cap_called_by_hand_acts_as_a_timed_one(self):
        for cap in ("half", "soft", "hard"):
            timed, called = after(1, "aab", **{cap + "CapMin": 1}), after(1, "aab")
            called.do("cap", cap=cap)
            self.assertEqual(called.state(), timed.state())
            self.assertEqual(called.goals("a").state(), timed.goals("a").state())


class WinByTwo(RulesCase):
    def test_a_lead_of_two_wins(self):
        game = after(0, FOURTEEN_ALL + "a", winByTwo=True)
        self.assertState(game, complete=False)
        self.assertState(game.goals("a"), winner="a")

    def test_the_point_cap_is_two_above_the_target(self):
        game = after(0, FOURTEEN_ALL + "abab", winByTwo=True)
        self.assertState(game, score=pair(16, 16), complete=False)
        self.assertState(game.goals("b"), winner="b")

    def test_the_point_cap_can_be_set(self):
        game = after(0, FOURTEEN_ALL + "ab" * 4, winByTwo=True, pointCap=19)
        self.assertState(game.goals("a"), score=pair(19, 18), winner="a")

    def test_a_soft_cap_ends_it(self):
        game = after(90, FOURTEEN_ALL, winByTwo=True, softCapMin=90).goals("a")
        self.assertState(game, target=16, complete=False)
        self.assertState(game.goals("ba"), score=pair(16, 15), winner="a")

    def test_a_hard_cap_ends_it(self):
        game = after(90, FOURTEEN_ALL + "a", winByTwo=True, hardCapMin=90)
        self.assertState(game.goals("bb"), score=pair(15, 16), winner="b")


class Clocks(RulesCase):
    def test_the_game_clock_runs_through_timeouts_and_halftime_and_stops_at_the_end(self):
        game = Table("ultimate", target=2, halfAt=1)
        game.do("timeout", team="a")
        game.wait(60)
        game.goals("a").wait(400)
        self.assertEqual(game.timers()["game"], 460)
        game.goals("/a").wait(100)
        self.assertEqual(game.timers()["game"], 460)

    def test_a_pause_puts_off_the_cap(self):
        game = after(9, "", softCapMin=10)
        game.do("gameClock", running=False)
        game.wait(3600)
        game.do("gameClock", running=True)
        game.wait(59)
        self.assertState(game.goals("a"), target=15)
        game.wait(1)
        self.assertState(game.goals("a"), target=3)

    def test_correcting_the_clock_brings_a_cap_on_or_takes_it_off(self):
        for minutes, seconds, target in ((1, 600, 2), (11, 300, 15)):
            game = after(minutes, "", softCapMin=10)
            game.do("gameClock", seconds=seconds)
            self.assertState(game.goals("a"), target=target)

    def test_pull_signals_follow_each_goal(self):
        for name, times in (
            ("standard", []),
            ("wfdf", [145, 160, 175]),
            ("usau", [150, 160, 180]),
            ("beach", [145, 160, 175]),
        ):
            game = Table("ultimate", format=name)
            game.wait(100)
            self.assertEqual(game.goals("a").signal_times(), times)

    def test_a_timeout_before_the_pull_adds_its_length_to_the_pull_signals(self):
        game = Table("ultimate", format="usau").goals("a")
        game.wait(10)
        game.do("timeout", team="b")
        self.assertEqual(game.signal_times(), [80, 120, 130, 150])

    def test_a_timeout_in_play_brings_no_pull_signals_back(self):
        game = after(2, "a", format="wfdf")
        game.do("timeout", team="b")
        self.assertEqual([at for at in game.signal_times() if at > game.now], [195])

    def test_timeouts_are_counted_by_the_game_or_by_the_half(self):
        for name, allowed, in_second_half in (("wfdf", 2, 0), ("usau", 2, 2), ("beach", 1, 0)):
            game = Table("ultimate", format=name, halfAt=1)
            for _ in range(allowed):
                game.do("timeout", team="b")
            self.assertRefused("no timeouts", game, "timeout", team="b")
            self.assertState(game.goals("a/"), timeoutsLeft=pair(allowed, in_second_half))

    def test_standard_timeouts_are_not_counted(self):
        game = Table("ultimate")
        for _ in range(12):
            game.do("timeout", team="a")
        self.assertState(game, timeoutsLeft=None)

    def test_halftime_counts_down_and_still_waits_for_continue(self):
        for name, seconds in (("standard", 420), ("wfdf", 420), ("usau", 420), ("beach", 180)):
            game = after(0, "a", format=name, halfAt=1)
            self.assertEqual(
                (game.timers()["halftime"], game.signal_times()), (seconds, [seconds])
            )
            game.wait(500)
            self.assertState(game, halftime=True)

    def test_undo_out_of_halftime_stops_its_countdown(self):
        game = after(1, "a", halfAt=1)
        game.do("undo")
        self.assertEqual((game.timers()["halftime"], game.signal_times()), (None, []))
