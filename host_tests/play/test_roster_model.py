"""Seeded games with roster lines on a whole watch, against a plain model of playing time."""

import random

import pytest

from play.moves import goals, on_line, points_played, start
from wearer import squad


class Clipboard:
    """The roster and the lines played, as a captain would keep them."""

    def __init__(self, players):
        self.players = {player["id"]: dict(player) for player in players}
        self.lines = []

    def totals(self):
        return {one: player["pointsPlayed"] for one, player in self.players.items()}

    def record(self, line):
        self.lines.append(line)
        self._add(line, 1)

    def take_back(self):
        self._add(self.lines.pop(), -1)

    def _add(self, line, step):
        for player in self.players.values():
            if player["id"] in line:
                player["pointsPlayed"] = max(0, player["pointsPlayed"] + step)

    def suggestion(self, state):
        context = "D" if state["pulling"] == "a" else "O"

        def rank(player):
            played = [at for at, line in enumerate(self.lines) if player["id"] in line]
            preference = {context: 0, "either": 1}.get(player["pref"], 2)
            return len(played), player["pointsPlayed"], preference, max(played, default=-1)

        ready = sorted((one for one in self.players.values() if one["available"]), key=rank)
        opens = 4 if state["ratio"][0] == "O" else 3
        return {
            player["id"]
            for gender, need in (("M", opens), ("W", 7 - opens))
            for player in [one for one in ready if one["gender"] == gender][:need]
        }


def edit_roster(wearer, model, dice):
    """One change by buttons. Arrivals, which have a rule of their own, are tested apart."""
    player = dice.choice([one for one in model.players.values() if one["available"]])
    change = dice.choice(("delete", "delete", "injure", "prefer", "reset"))
    if change == "injure":
        wearer.menu("Roster", "Available", player["name"])
        player["available"] = False
        if "Replace" in wearer.text() and dice.random() < 0.5:
            wearer.hold("a")
    elif change == "reset":
        wearer.menu("Roster", "Reset points")
        wearer.hold("a")
        for one in model.players.values():
            one["pointsPlayed"] = 0
    elif change == "delete":
        wearer.menu("Roster", "Edit a player", player["name"], "Delete")
        wearer.hold("a")
        del model.players[player["id"]]
    else:
        wearer.menu("Roster", "Edit a player", player["name"])
        player["pref"] = dice.choice(("O", "D", "either"))
        wearer.set_choice("Prefers", player["pref"])
        wearer.choose("Save")


@pytest.mark.parametrize("seed", range(3))
def test_undo_restores_game_line_and_playing_time_across_edits_and_restarts(wear, seed):
    dice, wearer = random.Random(seed), wear(micropython=seed % 2 == 1)
    players = [dict(player, pointsPlayed=dice.randrange(3)) for player in squad(9, 8)]
    wearer.push_roster(players)
    wearer.new(lines="roster", target=40, halfAt=4)
    model, before_each_goal = Clipboard(players), []

    def undo():
        model.take_back()
        assert wearer.do("undo") == before_each_goal.pop()

    for action in dice.choices(("goal", "undo", "line", "roster", "cut"), (10, 4, 2, 2, 1), k=45):
        state = wearer.state()
        if action == "goal":
            before_each_goal.append(state)
            model.record(on_line(wearer))
            if wearer.do("score", team=dice.choice("ab"))["halftime"]:
                wearer.do("continue")
            assert on_line(wearer) == model.suggestion(wearer.state())
        elif action == "undo" and before_each_goal:
            undo()
        elif action == "line":
            wearer.do("setLine", line=dice.sample(sorted(model.players), dice.randint(5, 7)))
        elif action == "roster":
            wearer.wait(25)
            edit_roster(wearer, model, dice)
        elif action == "cut":
            wearer.cut()
            assert wearer.state() == state
        assert points_played(wearer) == model.totals()
        assert [set(entry["line"]) for entry in wearer.roster()["history"]] == model.lines
    wearer.cut()
    while before_each_goal:
        undo()
        assert points_played(wearer) == model.totals()


@pytest.mark.parametrize(("opens", "fmps"), [(11, 5), (9, 13), (20, 20)])
def test_a_game_of_twenty_nine_points_is_fair_to_within_one(wearer, opens, fmps):
    wearer.push_roster(squad(opens, fmps))
    wearer.choose("Ultimate")
    wearer.set_choice("Lines", "roster")
    start(wearer)
    for scorers in "a b b a a b a b a b a b a b a/ b b a a b a b a b a b a b b".split():
        goals(wearer, scorers)
        played = points_played(wearer)
        for gender in "mw":
            points = [count for one, count in played.items() if one[0] == gender]
            assert max(points) - min(points) <= 1
    assert (wearer.state()["winner"], sum(played.values())) == ("b", 29 * 7)
