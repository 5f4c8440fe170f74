"""Seeded games with caps, calls, undo and restarts, checked against the model throughout."""

from rules.dice import Dice
from rules.table import RulesCase, Table
from rules.ultimate_model import CYCLE, UltimateModel


def random_setup(dice):
    return {
        "firstPull": dice.pick("ab"),
        "startRatio": dice.pick("OF"),
        "openCount": 1 + dice.below(12),
        "fmpCount": 1 + dice.below(12),
        "perSide": dice.pick((5, 7)),
        "target": 3 + dice.below(10),
        "halfAt": dice.below(8),
        "winByTwo": dice.pick((False, True)),
        "halfCapMin": dice.pick((0, 5, 10)),
        "softCapMin": dice.pick((0, 10, 20, 30)),
        "hardCapMin": dice.pick((0, 20, 40)),
        "timeouts": 2,
        "timeoutsPer": dice.pick(("game", "half")),
    }


def legal_commands(dice, model):
    """The likelier ones come more than once."""
    commands = [("undo", {})] * 5 if model.history else []
    if model.complete:
        return commands
    team, cap = dice.pick("ab"), dice.pick(("half", "soft", "hard"))
    commands += [
        ("correct", {"ratio": dice.pick(CYCLE if model.lead() else ("O2", "F2"))}),
        ("gameClock", {"running": dice.below(3) > 0}),
        dice.pick((("end", {}), ("correct", {"target": model.lead() + 1 + dice.below(6)}))),
    ]
    if not (model.pending(cap) or cap in model.acted) and (cap != "half" or model.half_to_come()):
        commands.append(("cap", {"cap": cap}))
    if model.halftime:
        return commands + [("continue", {})] * 5
    if model.timeouts[team] < 2:
        commands += [("timeout", {"team": team})] * 2
    if not model.had_halftime:
        commands.append(("halftime", {}))
    return commands + [("correct", {"pulling": team})] + [("score", {"team": team})] * 22


def everything(game):
    return game.state(), game.plays(), game.timers(), game.signal_times(), game.undo_name()


class RandomGames(RulesCase):
    def test_they_follow_the_model_and_replay_as_they_were_played(self):
        acted = set()
        for seed in range(100):
            dice = Dice(seed)
            setup = random_setup(dice)
            game, model = Table("ultimate", **setup), UltimateModel(setup)
            for step in range(50):
                cmd, fields = dice.pick(legal_commands(dice, model))
                for side in (game, model):
                    side.do(cmd, **fields)
                self.assertState(game, **model.state())
                seconds = dice.below(120)
                for side in (game, model):
                    side.wait(seconds)
                acted.update(model.acted)
                if step % 12 == 11:
                    live = everything(game)
                    game.restart()
                    self.assertEqual(everything(game), live, f"seed {seed}")
        self.assertEqual(acted, {"half", "soft", "hard"})

    def test_undo_restores_all_that_a_goal_or_call_changed(self):
        for seed in range(100, 130):
            dice = Dice(seed)
            setup = random_setup(dice)
            game, model = Table("ultimate", pullSec=75, **setup), UltimateModel(setup)
            for _ in range(30):
                cmd, fields = dice.pick(legal_commands(dice, model))
                if cmd not in ("undo", "continue", "gameClock"):
                    before = everything(game)
                    game.do(cmd, **fields)
                    game.do("undo")
                    self.assertEqual(everything(game), before, f"seed {seed}: {cmd}")
                for side in (game, model):
                    side.do(cmd, **fields)
                    side.wait(70)
