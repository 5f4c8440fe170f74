"""Ultimate as the rules are written: a snapshot before each call, and undo pops one."""

import json

from rules.table import pair

CYCLE = ("O2", "F1", "F2", "O1")
OTHER = {"a": "b", "b": "a"}
_KEPT_BY_UNDO = ("setup", "clock", "running", "history")


class UltimateModel:
    def __init__(self, setup):
        self.setup, self.clock, self.running, self.history = setup, 0, True, []
        self.score, self.breaks, self.timeouts = pair(0, 0), pair(0, 0), pair(0, 0)
        self.first_pull = self.pulling = setup["firstPull"]
        self.rotation = 2 * (setup["startRatio"] == "F")
        self.cursors = {"open": 0, "fmp": 0}
        self.target, self.half_at = setup["target"], setup["halfAt"]
        self.halftime = self.had_halftime = self.complete = self.swapped = False
        self.called, self.acted, self.continued_at = [], [], None

    def lead(self):
        return max(self.score.values())

    def margin(self):
        return abs(self.score["a"] - self.score["b"])

    def half_to_come(self):
        return not self.had_halftime and 0 < self.half_at < self.target

    def pending(self, cap):
        timed = 0 < 60 * self.setup[cap + "CapMin"] <= self.clock
        return cap not in self.acted and (timed or cap in self.called)

    def needs(self):
        opens = self.setup["perSide"] // 2 + (CYCLE[self.rotation][0] == "O")
        return {"open": opens, "fmp": self.setup["perSide"] - opens}

    def wait(self, seconds):
        self.clock += seconds * self.running
        if self.halftime:
            self._end_caps()

    def do(self, cmd, **fields):
        if cmd not in ("undo", "continue", "gameClock"):
            kept = {key: one for key, one in self.__dict__.items() if key not in _KEPT_BY_UNDO}
            self.history.append(json.dumps(kept))
        getattr(self, "_" + cmd)(**fields)
        self.wait(0)

    def _undo(self):
        clock, continued_at = self.clock, self.continued_at
        for key, value in json.loads(self.history.pop()).items():
            setattr(self, key, value)
        if self.halftime and continued_at is not None:
            # A call made in halftime goes alone: the rest of halftime stands, and Continue too.
            self.clock = continued_at
            self._end_caps()
            self._continue()
            self.clock = clock

    def _score(self, team):
        self.score[team] += 1
        self.breaks[team] += team == self.pulling
        self.pulling, self.swapped = team, not self.swapped
        for which, need in self.needs().items():
            self.cursors[which] = (self.cursors[which] + need) % self.setup[which + "Count"]
        self.rotation = (self.rotation + 1) % 4
        by_two = self.setup["winByTwo"] and not ("soft" in self.acted or "hard" in self.acted)
        goals, against = self.score[team], self.score[OTHER[team]]
        if goals >= self.target and (not by_two or goals >= min(against, self.target) + 2):
            self._end()
        self._end_caps()
        if not self.complete and self.half_to_come():
            if self.lead() >= self.half_at:
                self._halftime()
            elif self.pending("half"):
                self.acted.append("half")
                self.half_at = self.lead() + 1

    def _end_caps(self):
        for cap in ("hard", "soft"):
            if not self.complete and self.pending(cap):
                self.acted.append(cap)
                if cap == "hard" and self.margin():
                    self._end()
                else:
                    self.target = self.lead() + 1

    def _halftime(self):
        self.halftime = self.had_halftime = True

    def _continue(self):
        self.continued_at = self.clock
        self.halftime, self.pulling, self.swapped = False, OTHER[self.first_pull], True
        if self.setup["timeoutsPer"] == "half":
            self.timeouts = pair(0, 0)

    def _end(self):
        self.complete, self.halftime = True, False

    def _cap(self, cap):
        self.called.append(cap)

    def _timeout(self, team):
        self.timeouts[team] += 1

    def _gameClock(self, running):
        self.running = running

    def _correct(self, pulling=None, ratio=None, target=None):
        self.pulling, self.target = pulling or self.pulling, target or self.target
        self.rotation = CYCLE.index(ratio) if ratio else self.rotation
        if not (self.lead() or self.had_halftime):
            self.first_pull = self.pulling

    def state(self):
        line = {}
        for which, need in self.needs().items():
            count = self.setup[which + "Count"]
            line[which] = [
                (self.cursors[which] + at) % count + 1 for at in range(min(need, count))
            ]
        leader = max("ab", key=self.score.get) if self.margin() else None
        return {
            "score": self.score,
            "breaks": self.breaks,
            "pulling": self.pulling,
            "point": sum(self.score.values()) + 1,
            "ratio": CYCLE[self.rotation],
            "line": line,
            "target": self.target,
            "halfAt": self.half_at,
            "halftime": self.halftime,
            "complete": self.complete,
            "winner": leader if self.complete else None,
            "end": "right" if self.swapped else "left",
            "timeoutsLeft": {team: 2 - taken for team, taken in self.timeouts.items()},
        }
