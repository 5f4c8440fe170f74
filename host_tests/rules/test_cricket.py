"""Cricket: marks, points, the win, the options, standing and matches."""

from rules.table import RulesCase, Table

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
ALL_CLOSED = ("T20 T19 T18", "T17 T16 T15", "D25 S25")


def cricket(count=2, **options):
    return Table("cricket", players=NAMES[:count], **options)


def win_for(game, name):
    """That player closes everything, and all others miss."""
    for visit in ALL_CLOSED:
        while game.state()["thrower"] != name:
            game.throw("-")
        game.throw(visit)
    return game


def marks(game, seat):
    return {number: count for number, count in game.each("marks")[seat].items() if count}


class Darts(RulesCase):
    def test_the_state_after_an_opening_treble(self):
        game = cricket().throw("T20")
        self.assertState(
            game, game="cricket", round=1, thrower="Ann", dartsLeft=2, complete=False, winners=[]
        )
        self.assertEqual(
            game.state()["players"][0],
            {
                "name": "Ann",
                "marks": {"20": 3, "19": 0, "18": 0, "17": 0, "16": 0, "15": 0, "25": 0},
                "points": 0,
                "rank": 1,
                "mpr": 9.0,
                "matchPoints": 0,
                "matchRank": 1,
            },
        )

    def test_players_rotate_every_three_darts_and_rounds_follow(self):
        game = cricket(8)
        for dart in range(50):
            thrower = NAMES[dart // 3 % 8]
            self.assertState(game, thrower=thrower, round=dart // 24 + 1, dartsLeft=3 - dart % 3)
            game.throw("M")

    def test_the_inner_bull_is_two_marks(self):
        self.assertEqual(marks(cricket().throw("D25"), 0), {"25": 2})
        self.assertEqual(cricket().throw("D25 D25 S25").each("points"), [50, 0])

    def test_any_other_number_is_legal_and_scores_nothing(self):
        game = cricket().throw(" ".join(f"S{n} D{n} T{n}" for n in range(1, 15)))
        self.assertEqual((marks(game, 0), marks(game, 1), game.each("points")), ({}, {}, [0, 0]))
        self.assertState(game, round=8)

    def test_darts_that_do_not_exist_are_refused(self):
        for cause, dart in (("treble bull", "T25"), ("21", "S21"), ("0", "D0"), ("dart", "Q20")):
            self.assertRefused(cause, cricket(), "throw", dart=dart)

    def test_the_closing_dart_s_spare_marks_score(self):
        self.assertEqual(cricket().throw("D19 T19").each("points"), [38, 0])

    def test_a_number_scores_while_one_opponent_has_it_open(self):
        game = cricket(3).throw("T20 M M T20 S20 M")
        self.assertEqual(game.each("points"), [0, 20, 0])
        self.assertEqual(game.throw("S20 T20 T20 T20").each("points"), [0, 20, 0])

    def test_cut_throat_charges_each_opponent_who_has_it_open(self):
        game = cricket(4, cutThroat=True).throw("T20 M M D20 M M T20 D20")
        self.assertEqual(game.each("points"), [0, 40, 0, 40])

    def test_ending_a_visit_records_misses_and_one_undo_takes_it_back(self):
        game = cricket().throw("S20")
        before = game.state()
        game.do("endVisit")
        self.assertEqual([dart["dart"] for dart in game.plays()], ["S20", "M", "M"])
        game.do("undo")
        self.assertEqual(game.state(), before)

    def test_marks_per_round_counts_closing_and_scoring_marks_only(self):
        self.assertEqual(cricket().each("mpr"), [0, 0])
        game = cricket().throw("T20 D20 M D20 T20 M T20")
        self.assertEqual(game.each("mpr"), [3.75, 3.0])
        self.assertEqual(cricket().throw("S20 M M - - - M").each("mpr"), [0.43, 0])


class Winning(RulesCase):
    def test_a_level_score_wins_from_either_seat_in_either_game(self):
        for cut_throat in (False, True):
            for name in NAMES[:2]:
                game = win_for(cricket(cutThroat=cut_throat), name)
                self.assertState(game, complete=True, winners=[name])
                self.assertRefused("over", game, "throw", dart="M")

    def test_closing_everything_while_behind_wins_only_on_drawing_level(self):
        game = cricket().throw("- T20 D20 S20")
        self.assertState(win_for(game, "Ann"), complete=False)
        self.assertState(game.throw("T15 - S15"), winners=["Ann"])

    def test_cut_throat_can_be_won_on_another_s_dart(self):
        game = win_for(cricket(3, cutThroat=True).throw("- T20 S20 M T20 T19 M"), "Ann")
        self.assertEqual(game.each("points"), [20, 0, 20])
        self.assertState(game.throw("M - S19"), complete=False)
        self.assertState(game.throw("S19"), winners=["Ann"])

    def test_players_who_win_on_one_dart_share_first_place(self):
        game = cricket(4, cutThroat=True).throw("- - T20 S20 T19 T20 M M")
        for visit in ("T20 T19 T18", "T17 T16 T15"):
            game.throw(f"{visit} {visit} - -")
        game.throw("D25 S25 M D25 S25 M - T18 D18")
        self.assertEqual(game.each("points"), [20, 20, 36, 20])
        self.assertState(game, winners=["Ann", "Bob"])
        self.assertEqual(game.each("matchPoints"), [5, 5, 0, 1])


class RequireThree(RulesCase):
    def test_one_or_two_marks_go_when_the_visit_ends(self):
        game = cricket(require3=True).throw("S20 D19")
        self.assertEqual(marks(game, 0), {"20": 1, "19": 2})
        self.assertEqual(marks(game.throw("T18"), 0), {"18": 3})
        self.assertEqual(game.each("mpr"), [3.0, 0])
        game.do("undo")
        self.assertEqual(marks(game, 0), {"20": 1, "19": 2})

    def test_points_are_never_taken_back(self):
        self.assertEqual(cricket(require3=True).throw("T20 S20 S19").each("points"), [20, 0])

    def test_marks_go_before_ranks_are_taken(self):
        game = cricket(require3=True, roundLimit=1).throw("T15 M M D20 D19 D18")
        self.assertState(game, winners=["Ann"])


class RoundLimit(RulesCase):
    def test_there_is_none_by_default(self):
        self.assertState(cricket().throw("- - " * 25), round=26, complete=False)

    def test_the_game_ends_with_the_last_dart_even_a_miss(self):
        game = cricket(roundLimit=2).throw("T20 S20 M - - M M")
        self.assertState(game, complete=False)
        self.assertState(game.throw("M"), winners=["Ann"], round=2)

    def test_all_places_go_by_points_and_then_standing(self):
        game = cricket(4, roundLimit=1).throw("T20 T19 T18 T15 S15 M T16 S16 M T20 T19 T17")
        self.assertEqual(game.each("rank"), [3, 2, 1, 4])

    def test_in_cut_throat_the_fewest_points_win(self):
        game = cricket(cutThroat=True, roundLimit=1).throw("T20 T19 T18 T15 S15 M")
        self.assertState(game, winners=["Bob"])

    def test_players_level_on_both_share_first_place(self):
        game = cricket(3, roundLimit=1).throw("S20 M M - M M S20")
        self.assertState(game, winners=["Ann", "Cy"])
        self.assertEqual(game.each("matchPoints"), [5, 1, 5])


class Standing(RulesCase):
    def test_standard_ranks_by_points_less_outstanding(self):
        game = cricket(3).throw("T15 S15 M T20 S19 M S25")
        self.assertEqual(game.each("rank"), [2, 1, 3])

    def test_cut_throat_ranks_by_points_plus_outstanding(self):
        game = cricket(3, cutThroat=True).throw("T15 S15 M T20 S19 M D25")
        self.assertEqual(game.each("rank"), [2, 1, 3])

    def test_equals_share_a_rank(self):
        self.assertEqual(cricket(3).throw("S20 M M S20").each("rank"), [1, 1, 3])


class Match(RulesCase):
    def test_places_pay_five_three_one_and_nothing_when_the_game_completes(self):
        game = cricket(5, roundLimit=1).throw("S16 M M S20 M M S17 M M S19 M M S18 M")
        self.assertEqual(game.each("matchPoints"), [0] * 5)
        self.assertEqual(game.throw("M").each("matchPoints"), [0, 5, 0, 3, 1])
        self.assertEqual(game.each("matchRank"), [4, 1, 4, 2, 3])

    def test_the_next_game_needs_a_complete_one(self):
        self.assertRefused("not over", cricket().throw("T20"), "nextGame")

    def test_the_next_game_reverses_the_ranks_and_among_equals_the_order(self):
        game = cricket(4, roundLimit=1, cutThroat=True).throw("S20 M M - S25 M M -")
        game.do("nextGame")
        self.assertEqual(game.each("name"), ["Di", "Bob", "Ann", "Cy"])
        self.assertEqual(game.each("matchPoints"), [1, 1, 3, 5])
        self.assertState(game, round=1, thrower="Di", complete=False)
        self.assertEqual([marks(game, seat) for seat in range(4)], [{}] * 4)
        self.assertEqual((game.setup()["roundLimit"], game.setup()["cutThroat"]), (1, True))

    def test_match_points_add_up_over_three_games(self):
        game = cricket()
        for name in ("Ann", "Bob", "Ann"):
            win_for(game, name).do("nextGame")
        self.assertEqual(game.each("name"), ["Bob", "Ann"])
        self.assertEqual((game.each("matchPoints"), game.each("matchRank")), ([11, 13], [2, 1]))

    def test_the_winning_dart_can_be_undone_and_the_previous_game_cannot(self):
        game = win_for(cricket(), "Ann")
        game.do("undo")
        self.assertState(game, complete=False, winners=[], thrower="Ann", dartsLeft=2)
        self.assertEqual(game.each("matchPoints"), [0, 0])
        game.throw("S25").do("nextGame")
        self.assertRefused("nothing", game, "undo")
