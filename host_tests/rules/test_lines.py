"""Suggested lines, for the line caller on its own and inside a game."""

from rules.table import RulesCase, Table, players


def caller(roster, **options):
    return Table("lines", roster, options)


def in_game(roster, **setup):
    return Table("ultimate", roster, lines="roster", **setup)


def shown(table):
    line = table.state()["line"]
    return " ".join(sorted(line if isinstance(line, list) else line["open"] + line["fmp"]))


def played(table, count, key="ratio"):
    values = []
    for _ in range(count):
        values.append(table.state()[key])
        table.do("confirm")
    return values


def points(count):
    return {"pointsPlayed": count}


class Suggestion(RulesCase):
    def test_it_has_seven_by_the_ratio_in_roster_order(self):
        table = caller(players(6, 6))
        self.assertState(table, game="lines", context="O", ratio="4M-3W")
        self.assertEqual(shown(table), "m1 m2 m3 m4 w1 w2 w3")
        table.do("next", context="D", ratio="3M-4W")
        self.assertState(table, context="D", ratio="3M-4W")
        self.assertEqual(shown(table), "m1 m2 m3 w1 w2 w3 w4")

    def test_it_takes_available_players_only(self):
        table = caller(players(5, 4, m1={"available": False}, w2={"available": False}))
        self.assertEqual(shown(table), "m2 m3 m4 m5 w1 w3 w4")

    def test_fewest_points_come_before_preference(self):
        table = caller(players(5, 3, m1={"pointsPlayed": 1, "pref": "O"}, m5={"pref": "D"}))
        self.assertEqual(shown(table), "m2 m3 m4 m5 w1 w2 w3")

    def test_preference_goes_matching_then_either_then_opposite(self):
        offence, defence = {"pref": "O"}, {"pref": "D"}
        table = caller(players(4, 6, w1=defence, w2=defence, w5=offence, w6=offence))
        self.assertEqual(shown(table), "m1 m2 m3 m4 w3 w5 w6")
        table.do("next", context="D")
        self.assertEqual(shown(table), "m1 m2 m3 m4 w1 w2 w3")

    def test_longest_since_last_played_comes_after_preference_and_before_roster_order(self):
        for first, expected in (({}, "w2 w3 w4"), ({"pref": "O"}, "w1 w3 w4")):
            table = caller(players(0, 4, w1=first))
            for name in ("w4", "w3", "w2", "w1"):
                table.do("setLine", line=[name])
                table.do("confirm")
            self.assertEqual(shown(table), expected)

    def test_a_short_gender_is_never_filled_from_the_other(self):
        self.assertEqual(shown(caller(players(9, 1))), "m1 m2 m3 m4 w1")

    def test_an_empty_line_cannot_be_confirmed(self):
        self.assertRefused("nobody", caller([]), "confirm")

    def test_position_counts_for_nothing_by_default(self):
        cutters = {f"m{n}": {"position": "cutter"} for n in range(1, 5)}
        self.assertEqual(shown(caller(players(6, 0, **cutters))), "m1 m2 m3 m4")


class Options(RulesCase):
    def test_handlers_come_in_for_as_few_players_as_can_be(self):
        roster = [dict(one, position="cutter") for one in players(7, 5)]
        for at, position in ((0, "both"), (5, "handler"), (6, "both")):
            roster[at]["position"] = position
        for fewest, opens in (
            (1, "m1 m2 m3 m4"),
            (2, "m1 m2 m3 m6"),
            (3, "m1 m2 m6 m7"),
            (7, "m1 m2 m6 m7"),
        ):
            self.assertEqual(shown(caller(roster, minHandlers=fewest)), opens + " w1 w2 w3")

    def test_nobody_plays_more_than_so_many_in_a_row(self):
        roster = players(0, 6, w4=points(9), w5=points(9), w6=points(9))
        for most, expected in ((0, "1111"), (1, "1414"), (2, "1141")):
            lines = played(caller(roster, maxInRow=most), 4, "line")
            self.assertEqual("".join(min(line)[1] for line in lines), expected)

    def test_the_tired_play_on_rather_than_leave_the_line_short(self):
        table = caller(players(5, 3), maxInRow=1)
        table.do("confirm")
        self.assertEqual(shown(table), "m1 m2 m3 m5 w1 w2 w3")


class Ratios(RulesCase):
    def test_auto_starts_with_four_men_and_alternates(self):
        table = caller(players(4, 4))
        table.do("next", ratio="auto")
        self.assertEqual(played(table, 4), ["4M-3W", "3M-4W"] * 2)
        self.assertEqual([entry["ratio"] for entry in table.plays()], ["4M-3W", "3M-4W"] * 2)

    def test_auto_is_the_opposite_of_the_last_ratio_played(self):
        for last, following in (("4M-3W", "3M-4W"), ("3M-4W", "4M-3W")):
            table = caller(players(4, 4))
            table.do("next", ratio=last)
            table.do("confirm")
            table.do("next", ratio="auto")
            table.do("next", ratio="auto")
            self.assertState(table, ratio=following)

    def test_abba(self):
        table = caller(players(4, 4))
        table.do("next", ratio="abba")
        self.assertEqual("".join(ratio[0] for ratio in played(table, 9)), "433443344")


class Confirming(RulesCase):
    def test_it_adds_a_point_to_each_player_and_one_history_entry(self):
        table = caller(players(8, 6))
        table.do("next", context="D", ratio="4M-3W")
        line = played(table, 1, "line")[0]
        entries = [(entry["line"], entry["context"], entry["ratio"]) for entry in table.plays()]
        self.assertEqual(entries, [(line, "D", "4M-3W")])
        self.assertEqual(shown(table), "m5 m6 m7 m8 w4 w5 w6")

    def test_an_edited_line_is_the_one_recorded_even_off_the_ratio(self):
        table = caller(players(8, 6))
        table.do("setLine", line=["m1", "m2", "m3", "m4", "m8", "w6"])
        table.restart()
        table.do("confirm")
        self.assertEqual(table.plays()[0]["line"], ["m1", "m2", "m3", "m4", "m8", "w6"])

    def test_undo_takes_back_exactly_one_point(self):
        table = caller(players(6, 5))
        table.do("next", ratio="auto")
        lines = played(table, 6, "line")
        for count in range(5, -1, -1):
            table.do("undo")
            self.assertEqual((table.state()["line"], len(table.plays())), (lines[count], count))
        self.assertRefused("nothing", table, "undo")
        self.assertEqual(played(table, 6, "line"), lines)


class InsideAGame(RulesCase):
    def test_the_game_supplies_the_ratio_and_m_is_open(self):
        game = in_game(players(7, 7))
        self.assertState(game, line={"open": ["m1", "m2", "m3", "m4"], "fmp": ["w1", "w2", "w3"]})
        game.goals("a")
        self.assertState(game, line={"open": ["m5", "m6", "m7"], "fmp": ["w4", "w5", "w6", "w7"]})

    def test_team_a_is_on_defence_when_it_pulls(self):
        roster = players(5, 0, m1={"pref": "O"}, m2={"pref": "D"})
        self.assertEqual(shown(in_game(roster, firstPull="a")), "m2 m3 m4 m5")
        self.assertEqual(shown(in_game(roster, firstPull="b")), "m1 m3 m4 m5")

    def test_the_line_shown_in_halftime_is_for_the_second_half_s_pull(self):
        game = in_game(players(5, 0, m1={"pref": "O"}, m2={"pref": "D"}))
        game.do("halftime")
        self.assertEqual(shown(game), "m1 m3 m4 m5")
        self.assertEqual(shown(game.goals("/")), "m1 m3 m4 m5")

    def test_fewest_points_means_in_this_game_and_then_in_total(self):
        game = in_game(players(5, 0, m1=points(50), m2=points(3)))
        self.assertEqual(shown(game), "m2 m3 m4 m5")
        self.assertEqual(shown(game.goals("a")), "m1 m3 m4")

    def test_the_goal_confirms_the_line_on_screen_and_one_undo_takes_back_both(self):
        game = in_game(players(7, 7))
        game.do("setLine", line=["w7", "m7"])
        before = game.state()
        after = game.goals("b").state()
        self.assertEqual(game.plays()[0]["line"], {"open": ["m7"], "fmp": ["w7"]})
        game.do("undo")
        self.assertEqual((game.state(), game.plays()), (before, []))
        self.assertEqual(game.goals("b").state(), after)

    def test_five_a_side(self):
        self.assertEqual(shown(in_game(players(7, 7), format="beach")), "m1 m2 m3 w1 w2")

    def test_single_gender_play_draws_seven_from_one_list(self):
        self.assertEqual(shown(in_game(players(0, 9), ratioRule="none")), "w1 w2 w3 w4 w5 w6 w7")

    def test_correcting_the_ratio_changes_the_line(self):
        game = in_game(players(7, 7))
        game.do("correct", ratio="F")
        self.assertEqual(shown(game), "m1 m2 m3 w1 w2 w3 w4")
