"""Seeded matches, with undo and restarts, checked against the model after every action."""

from rules.cricket_model import NUMBERS, CricketModel
from rules.dice import Dice
from rules.table import RulesCase, Table

_MOST_ACTIONS = 400


def aimed_dart(dice, model):
    """Mostly at a number still to close, so that games get won."""
    to_close = [number for number in NUMBERS if model.thrower().marks[number] < 3]
    number = dice.pick(to_close if to_close and dice.below(5) else NUMBERS + (3, 14))
    return dice.pick("SDD" if number == 25 else "SDTTT") + str(number)


class RandomMatches(RulesCase):
    def play(self, count, options, seed):
        """Until the second game of the match is under way."""
        dice, names = Dice(seed), [f"P{seat}" for seat in range(count)]
        game = Table("cricket", players=names, **options)
        model, undo_to, last_action = (
            CricketModel([(name, 0) for name in names], options),
            [],
            None,
        )
        for action in range(_MOST_ACTIONS):
            roll = dice.below(40)
            if undo_to and roll < (15 if model.winners else 4):
                game.do("undo")
                model = CricketModel(model.seats, options, model.darts[: undo_to.pop()])
            elif model.winners:
                game.do("nextGame")
                model, undo_to, last_action = model.next_game(), [], last_action or action + 15
            elif roll == 4:
                game.restart()
            else:
                undo_to.append(len(model.darts))
                if roll < 7:
                    game.do("endVisit")
                    for _ in range(3 - len(model.darts) % 3):
                        model.throw("M")
                else:
                    model.throw(aimed_dart(dice, model) if roll > 8 else "M")
                    game.do("throw", dart=model.darts[-1])
            self.assertState(game, **model.state())
            if action == last_action:
                break
        self.assertEqual([dart["dart"] for dart in game.plays()], model.darts)
        self.assertTrue(last_action, f"no game was finished: {count} players, {options}")

    def every_mix(self, cut_throat):
        for count in range(2, 9):
            for mix in range(4):
                options = {"cutThroat": cut_throat, "require3": mix > 1, "roundLimit": mix % 2 * 4}
                self.play(count, options, seed=100 * count + 10 * mix + cut_throat)

    def test_standard(self):
        self.every_mix(False)

    def test_cut_throat(self):
        self.every_mix(True)
