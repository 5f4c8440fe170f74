"""The default game: scoring, the ratio, rolling lines, halftime, the win and undo."""

from rules.table import RulesCase, Table, pair


def ultimate(**setup):
    return Table("ultimate", **setup)


def sequence(game, key, scorers):
    """The value before each of these goals."""
    values = []
    for team in scorers:
        values.append(game.state()[key])
        game.goals(team)
    return values


def lines(game, count):
    return [(line["open"], line["fmp"]) for line in sequence(game, "line", ("ab" * 9)[:count])]


class Scoring(RulesCase):
    def test_a_new_game_has_the_defaults(self):
        self.assertState(
            ultimate(),
            score=pair(0, 0),
            breaks=pair(0, 0),
            pulling="a",
            point=1,
            ratio="O2",
            line={"open": [1, 2, 3, 4], "fmp": [1, 2, 3]},
            target=15,
            halfAt=8,
            halftime=False,
            complete=False,
            winner=None,
        )

    def test_the_state_after_an_opening_break(self):
        self.assertState(
            ultimate(teams=["Reds", "Blues"]).goals("a"),
            game="ultimate",
            teams=["Reds", "Blues"],
            score=pair(1, 0),
            breaks=pair(1, 0),
            pulling="a",
            point=2,
            ratio="F1",
            line={"open": [5, 6, 7], "fmp": [4, 5, 6, 7]},
        )

    def test_the_team_that_scored_pulls(self):
        self.assertEqual(sequence(ultimate(firstPull="b"), "pulling", "aabab"), list("baaba"))

    def test_a_break_is_counted_before_the_pull_changes_hands(self):
        game = ultimate().goals("b")
        self.assertState(game, breaks=pair(0, 0), holds=pair(0, 1))
        self.assertState(game.goals("bbaa"), breaks=pair(1, 2), holds=pair(1, 1))

    def test_reaching_the_target_wins_by_one(self):
        game = ultimate().goals("ab" * 7 + "a/b" + "ab" * 6)
        self.assertState(game, score=pair(14, 14), complete=False, winner=None)
        self.assertState(game.goals("b"), complete=True, winner="b")
        self.assertRefused("over", game, "score", team="a")

    def test_game_point_and_universe_point(self):
        game = ultimate(target=3)
        self.assertEqual(sequence(game, "gamePoint", "bbaaa"), [[], [], ["b"], ["b"], ["a", "b"]])
        self.assertState(game, gamePoint=[])

    def test_each_point_is_listed_with_its_score_ratio_half_and_length(self):
        game = ultimate(halfAt=2)
        for seconds, scorers in ((100, "b"), (50, "b"), (420, "/"), (30, "a")):
            game.wait(seconds)
            game.goals(scorers)
        keys = ("scorer", "pulling", "break", "score", "ratio", "half", "clock", "seconds")
        self.assertEqual(
            [tuple(point[key] for key in keys) for point in game.plays()],
            [
                ("b", "a", False, pair(0, 1), "O2", 1, 100, 100),
                ("b", "b", True, pair(0, 2), "F1", 1, 150, 50),
                ("a", "b", False, pair(1, 2), "F2", 2, 600, 30),
            ],
        )


class RatioAndLines(RulesCase):
    def test_the_cycle_from_open(self):
        self.assertEqual(sequence(ultimate(), "ratio", "ab" * 4), ["O2", "F1", "F2", "O1"] * 2)

    def test_the_cycle_from_fmp(self):
        ratios = sequence(ultimate(startRatio="F"), "ratio", "ab" * 4)
        self.assertEqual(ratios, ["F2", "O1", "O2", "F1"] * 2)

    def test_cursors_advance_by_the_ratio_just_played(self):
        self.assertEqual(
            lines(ultimate(), 4),
            [
                ([1, 2, 3, 4], [1, 2, 3]),
                ([5, 6, 7], [4, 5, 6, 7]),
                ([1, 2, 3], [1, 2, 3, 4]),
                ([4, 5, 6, 7], [5, 6, 7]),
            ],
        )

    def test_a_line_wraps_round_its_list(self):
        game = ultimate(openCount=5, fmpCount=6)
        self.assertEqual(
            lines(game, 3)[1:], [([5, 1, 2], [4, 5, 6, 1]), ([3, 4, 5], [2, 3, 4, 5])]
        )

    def test_a_short_list_all_plays_and_its_cursor_moves_by_the_full_need(self):
        self.assertEqual(
            lines(ultimate(openCount=3, fmpCount=2), 3),
            [([1, 2, 3], [1, 2]), ([2, 3, 1], [2, 1]), ([2, 3, 1], [2, 1])],
        )

    def test_five_a_side_is_three_and_two(self):
        self.assertEqual(
            lines(ultimate(format="beach"), 2), [([1, 2, 3], [1, 2]), ([4, 5], [3, 4, 5])]
        )

    def test_under_the_endzone_rule_the_ratio_stays_until_the_scorer_sets_it(self):
        game = ultimate(ratioRule="endzone")
        self.assertEqual(sequence(game, "ratio", "ab"), ["O", "O"])
        game.do("correct", ratio="F")
        self.assertEqual(lines(game, 2), [([2, 3, 4], [7, 1, 2, 3]), ([5, 6, 7], [4, 5, 6, 7])])
        self.assertState(game, ratio="F")

    def test_single_gender_play_has_one_list_and_no_ratio(self):
        game = ultimate(ratioRule="none", openCount=10)
        self.assertEqual(
            lines(game, 2), [([1, 2, 3, 4, 5, 6, 7], []), ([8, 9, 10, 1, 2, 3, 4], [])]
        )
        self.assertState(game, ratio=None)

    def test_lines_can_be_off(self):
        self.assertState(ultimate(lines="off").goals("a"), line=None, ratio="F1")


class Halftime(RulesCase):
    def test_it_comes_at_eight_and_waits_for_continue(self):
        game = ultimate().goals("ab" * 7)
        self.assertState(game, halftime=False)
        self.assertRefused("not halftime", game, "continue")
        self.assertState(game.goals("b"), halftime=True)
        self.assertRefused("halftime", game, "score", team="a")
        self.assertState(game.goals("/"), halftime=False, half=2)

    def test_it_comes_once(self):
        self.assertState(ultimate().goals("ab" * 7 + "a/b"), score=pair(8, 8), halftime=False)

    def test_the_team_that_received_first_pulls_whoever_scored_last(self):
        for first, second in ("ab", "ba"):
            for scorer in "ab":
                game = ultimate(firstPull=first).goals(scorer * 8 + "/")
                self.assertState(game, pulling=second)

    def test_it_leaves_the_ratio_and_the_lines_alone(self):
        with_half, without = ultimate(halfAt=3).goals("aaa/"), ultimate(halfAt=0).goals("aaa")
        self.assertState(with_half, ratio="O1", line=without.state()["line"])

    def test_a_game_to_seven_has_none(self):
        self.assertState(ultimate(target=7).goals("a" * 7), halftime=False, winner="a")

    def test_a_winning_goal_brings_none(self):
        self.assertState(ultimate(target=8).goals("a" * 8), halftime=False, winner="a")

    def test_half_at_zero_means_none(self):
        self.assertState(ultimate(halfAt=0).goals("a" * 15), winner="a", half=1)

    def test_half_at_the_target_means_none_even_when_play_goes_on(self):
        game = ultimate(target=3, halfAt=3, winByTwo=True).goals("ababa")
        self.assertState(game, halftime=False, complete=False)

    def test_ends_swap_each_goal_and_the_second_half_reverses_the_opening_ones(self):
        self.assertEqual(sequence(ultimate(), "end", "aab"), ["left", "right", "left"])
        for first_half in ("aa/", "aba/"):
            self.assertState(ultimate(halfAt=2).goals(first_half), end="right")
            self.assertState(ultimate(halfAt=2, firstEnd="right").goals(first_half), end="left")


class Undo(RulesCase):
    def test_with_nothing_to_take_back_it_is_refused(self):
        self.assertRefused("nothing", ultimate(), "undo")

    def test_it_reaches_the_start_through_the_win_and_halftime_after_a_restart(self):
        game, states = ultimate(openCount=9, fmpCount=5), []
        for scorers in "a a b a b b b a a a a b a/ b b a a a a b a a a".split():
            states.append(game.state())
            game.goals(scorers)
        self.assertState(game, winner="a")
        game.restart()
        for state in reversed(states):
            game.do("undo")
            self.assertEqual(game.state(), state)
        self.assertRefused("nothing", game, "undo")

    def test_halftime_comes_again_when_its_goal_is_played_again(self):
        for continued in ("", "/"):
            game = ultimate().goals("a" * 8 + continued)
            game.do("undo")
            self.assertState(game, score=pair(7, 0), halftime=False, pulling="a", half=1)
            self.assertState(game.goals("a"), halftime=True)

    def test_it_takes_back_each_kind_of_call_and_names_it(self):
        for word, cmd, fields in (
            ("Blues", "score", {"team": "b"}),
            ("timeout", "timeout", {"team": "a"}),
            ("correction", "correct", {"target": 11}),
            ("halftime", "halftime", {}),
            ("soft cap", "cap", {"cap": "soft"}),
            ("lift", "liftCap", {"cap": "soft"}),
            ("end", "end", {}),
        ):
            game = ultimate(format="wfdf", teams=["Reds", "Blues"]).goals("ab")
            before = game.state()
            game.do(cmd, **fields)
            self.assertTrue(game.state() != before, cmd)
            self.assertIn(word, game.undo_name())
            game.do("undo")
            self.assertEqual(game.state(), before)

    def test_it_never_reverts_the_clock(self):
        game = ultimate().goals("a")
        game.do("gameClock", seconds=600, running=False)
        game.do("undo")
        game.wait(30)
        self.assertState(game, score=pair(0, 0), paused=True)
        self.assertEqual(game.timers()["game"], 600)


class Corrections(RulesCase):
    def test_each_value_can_be_corrected_in_mid_game(self):
        game = ultimate().goals("aa")
        game.do("correct", pulling="b", ratio="O1", target=11, halfAt=6)
        game.do("correct", openCount=9, fmpCount=4, openFirst=8, fmpFirst=3)
        line = {"open": [8, 9, 1, 2], "fmp": [3, 4, 1]}
        self.assertState(game, pulling="b", ratio="O1", target=11, halfAt=6, line=line)
        self.assertState(game.goals("b"), breaks=pair(2, 1), ratio="O2")
        self.assertState(game.goals("aaaa"), halftime=True)
        self.assertState(game.goals("/aaaaa"), winner="a")

    def test_before_the_first_goal_they_change_the_setup(self):
        game = ultimate(halfAt=2)
        game.do("correct", pulling="b", ratio="F")
        self.assertEqual((game.setup()["firstPull"], game.setup()["startRatio"]), ("b", "F"))
        self.assertState(game, ratio="F2")
        self.assertState(game.goals("bb/"), pulling="a")

    def test_after_the_first_goal_they_leave_the_setup(self):
        game = ultimate(halfAt=2).goals("a")
        game.do("correct", pulling="b", ratio="F2")
        self.assertEqual((game.setup()["firstPull"], game.setup()["startRatio"]), ("a", "O"))
        self.assertState(game.goals("a/"), pulling="b")

    def test_a_list_cut_below_its_cursor_still_gives_a_line(self):
        game = ultimate().goals("a")
        game.do("correct", openCount=3)
        self.assertEqual(sorted(game.state()["line"]["open"]), [1, 2, 3])

    def test_a_target_or_half_already_reached_is_refused(self):
        game = ultimate().goals("aaa")
        self.assertRefused("target", game, "correct", target=3)
        self.assertRefused("halfAt", game, "correct", pulling="b", halfAt=3)

    def test_halftime_called_by_hand_starts_at_once_and_is_the_only_one(self):
        game = ultimate().goals("aab")
        game.do("halftime")
        self.assertState(game, halftime=True)
        self.assertState(game.goals("/"), pulling="b")
        self.assertRefused("already", game, "halftime")
        self.assertState(game.goals("a" * 6), score=pair(8, 1), halftime=False)

    def test_an_early_end_goes_to_the_leader_or_to_nobody(self):
        for scorers, winner in (("abb", "b"), ("ab", None)):
            game = ultimate().goals(scorers)
            game.do("end")
            self.assertState(game, complete=True, winner=winner)
