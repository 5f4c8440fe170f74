"""Cricket as the rules are written, with no thought for speed and no undo."""

NUMBERS = (15, 16, 17, 18, 19, 20, 25)


def places(keys):
    """The lowest key is first."""
    return [1 + sum(other < key for other in keys) for key in keys]


class Thrower:
    def __init__(self, name, match_points):
        self.name, self.match_points = name, match_points
        self.marks = dict.fromkeys(NUMBERS, 0)
        self.points = self.darts = self.counted = 0

    def outstanding(self):
        return sum(number * (3 - marks) for number, marks in self.marks.items())


class CricketModel:
    def __init__(self, seats, options, darts=()):
        """`seats` are pairs of a name and the match points so far."""
        self.seats, self.options, self.darts = seats, options, []
        self.players = [Thrower(name, paid) for name, paid in seats]
        self.winners, self.at_limit = [], False
        self._best_is_low = 1 if options["cutThroat"] else -1
        for dart in darts:
            self.throw(dart)

    def thrower(self):
        return self.players[len(self.darts) // 3 % len(self.players)]

    def throw(self, dart):
        thrower = self.thrower()
        self.darts.append(dart)
        thrower.darts += 1
        if dart != "M" and int(dart[1:]) in NUMBERS:
            for _ in range("SDT".index(dart[0]) + 1):
                self._mark(thrower, int(dart[1:]))
        if self.options["require3"] and thrower.darts % 3 == 0:
            for number in NUMBERS:
                if thrower.marks[number] < 3:
                    thrower.counted -= thrower.marks[number]
                    thrower.marks[number] = 0
        by_points = places([self._best_is_low * one.points for one in self.players])
        self.winners = [
            one for one, at in zip(self.players, by_points) if at == 1 and not one.outstanding()
        ]
        if not self.winners and 0 < 3 * self.options["roundLimit"] == self.players[-1].darts:
            self.at_limit = True
            self.winners = [one for one, rank in zip(self.players, self.ranks()) if rank == 1]

    def _mark(self, thrower, number):
        still_open = [one for one in self.players if one.marks[number] < 3]
        thrower.counted += bool(still_open)
        if thrower in still_open:
            thrower.marks[number] += 1
        elif still_open:
            for one in still_open if self.options["cutThroat"] else [thrower]:
                one.points += number

    def ranks(self):
        keys = []
        for one in self.players:
            points = self._best_is_low * one.points
            first = points if self.at_limit else int(one not in self.winners)
            keys.append((first, points + one.outstanding()))
        return places(keys)

    def match_points(self):
        pay = {1: 5, 2: 3, 3: 1} if self.winners else {}
        return [one.match_points + pay.get(at, 0) for one, at in zip(self.players, self.ranks())]

    def next_game(self):
        ranks, paid = self.ranks(), self.match_points()
        order = sorted(range(len(ranks)), key=lambda seat: (-ranks[seat], -seat))
        seats = [(self.players[seat].name, paid[seat]) for seat in order]
        return CricketModel(seats, self.options)

    def state(self):
        paid = self.match_points()
        rows = zip(self.players, self.ranks(), paid, places([-points for points in paid]))
        state = {
            "complete": bool(self.winners),
            "winners": [one.name for one in self.winners],
            "players": [
                {
                    "name": one.name,
                    "marks": {str(number): marks for number, marks in one.marks.items()},
                    "points": one.points,
                    "rank": rank,
                    "mpr": one.darts and int(300 * one.counted / one.darts + 0.5) / 100,
                    "matchPoints": match_points,
                    "matchRank": match_rank,
                }
                for one, rank, match_points, match_rank in rows
            ],
        }
        if not self.winners:
            state["thrower"] = self.thrower().name
            state["round"] = self.players[-1].darts // 3 + 1
            state["dartsLeft"] = 3 - self.thrower().darts % 3
        return state
