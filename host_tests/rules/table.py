"""The tests' one way to the rules: start a game, send it commands, read its state as JSON."""

import json
import unittest

from scoreband import sports
from scoreband.rules.fields import Refused, to_json
from scoreband.rules.roster import check_player
from scoreband.rules.squad import Squad


class Table:
    """`roster` is a list of players as a roster file has them; `options` are the watch's two."""

    def __init__(self, sport, roster=(), options=None, **setup):
        self._rules = sports.rules(sport)
        self._roster, self._options = roster, options or {}
        self.now = 0
        self._open(self._rules.check_setup(setup))

    def _open(self, setup, events=()):
        self._setup, self._events = setup, list(events)
        self._game = self._rules(setup)
        self._game.replay(self._events)
        lineup = self._game.lineup
        if lineup:
            squad = Squad()
            squad.players = [check_player(player) for player in self._roster]
            lineup.fewest_handlers = self._options.get("minHandlers", 0)
            lineup.most_in_a_row = self._options.get("maxInRow", 0)
            lineup.join(squad)

    def restart(self):
        """Keeps nothing but the setup and the events."""
        self._open(self._setup, self._events)

    def do(self, cmd, **fields):
        if cmd == "nextGame":
            self._open(self._game.follow_up())
        elif cmd == "undo":
            self._record(self._game.plan_undo())
        else:
            self._record(self._game.plan(dict(fields, cmd=cmd), self.now))
        self.wait(0)

    def wait(self, seconds):
        self.now += seconds
        event = self._game.due(self.now)
        if event:
            self._record(event)

    def _record(self, event):
        kind, data = event
        self._events.append((kind, self.now, data))
        self._game.apply(kind, self.now, data)

    def state(self):
        return json.loads(to_json(self._game.state()))

    def setup(self):
        return json.loads(to_json(self._game.current_setup()))

    def timers(self):
        return json.loads(to_json(self._game.timers(self.now)))

    def plays(self):
        return [json.loads(play) for play in self._game.plays(0)]

    def signal_times(self):
        return sorted(at for at, _ in self._game.signals())

    def undo_name(self):
        return self._game.last_action()

    # What follows only sends commands and reads the state.

    def goals(self, scorers):
        """A letter for each goal, and "/" to continue from halftime."""
        for team in scorers.replace(" ", ""):
            self.do("continue") if team == "/" else self.do("score", team=team)
        return self

    def throw(self, darts):
        """Darts by name, and "-" for a visit of three misses."""
        for dart in darts.replace("-", "M M M").split():
            self.do("throw", dart=dart)
        return self

    def each(self, key):
        return [player[key] for player in self.state()["players"]]


class RulesCase(unittest.TestCase):
    def assertState(self, table, **expected):
        state = table.state()
        self.assertEqual({key: state[key] for key in expected}, expected)

    def assertRefused(self, cause, table, cmd, **fields):
        before = table.state()
        with self.assertRaises(Refused) as caught:
            table.do(cmd, **fields)
        self.assertIn(cause, str(caught.exception))
        self.assertEqual(table.state(), before)


def pair(first, second):
    return {"a": first, "b": second}


def player(name, **fields):
    """The id is the name, whose first letter, m or w, is the gender."""
    return dict(fields, id=name, name=name, gender=name[0].upper())


def players(opens, fmps, **special):
    """m1, m2... and w1, w2..., each with any fields that `special` has under their name."""
    names = [f"m{n + 1}" for n in range(opens)] + [f"w{n + 1}" for n in range(fmps)]
    return [player(name, **special.get(name, {})) for name in names]
