"""Random presses, with waits and power cuts, on every board."""

import random
from collections import defaultdict
from itertools import pairwise
from statistics import median_low

from scoreband_sim.errors import PowerLost
from scoreband_sim.image import BOARDS
from stress import play
from stress.faults import assert_same
from stress.screens import assert_text_fits, find_way_out
from wearer import squad

RUNS_IN_FULL = 20
# So many rounds with cuts, and as many without, of so many presses.
FULL_RUN, SAMPLE_RUN = (25, 100), (2, 25)
HEAP_SLACK_BYTES = 4096  # For tables that grow once, such as that of the loaded modules.
HEAP_NOISE_BYTES = 128
LONG_NAMES = [f"{letter}ówka Wąsowska-Müller 漢字" for letter in "WMQŽÅBCD"]


def cases(full):
    return [(board, seed) for seed in range(RUNS_IN_FULL if full else 1) for board in BOARDS]


def open_a_game(watch, rng):
    """Games that random presses would seldom set up."""
    teams = rng.choice((["A", "B"], ["W" * 40, LONG_NAMES[0]]))
    ultimate = {
        "game": "ultimate",
        "teams": teams,
        "format": rng.choice(("standard", "wfdf", "usau", "beach")),
        "lines": rng.choice(("rolling", "roster", "off")),
        "ratioRule": rng.choice(("abba", "endzone", "none")),
        "target": rng.choice((2, 5, 15, 99)),
        "openCount": rng.choice((1, 7, 99)),
        "winByTwo": rng.random() < 0.5,
        **{cap + "CapMin": rng.randrange(4) for cap in ("half", "soft", "hard")},
    }
    cricket = {
        "game": "cricket",
        "players": LONG_NAMES[: rng.choice((2, 3, 8))],
        "cutThroat": rng.random() < 0.5,
        "require3": rng.random() < 0.5,
        "roundLimit": rng.choice((0, 1, 20)),
    }
    if setup := rng.choice((ultimate, ultimate, cricket, {"game": "lines"}, None)):
        watch.do("new", **setup)


class Monkey:
    def __init__(self, watch, rng, tally):
        self.watch, self.rng, self.tally = watch, rng, tally
        self.modules = set()  # All that the firmware has loaded so far.
        self.stays_on = False  # A leak only shows within one start.
        self._plan, self._escaped = [], set()

    def press(self):
        watch, rng = self.watch, self.rng
        if not self._plan:
            self._plan = self._next_plan()
        gesture = self._plan.pop(0)
        if self.stays_on and "A" in gesture and "Switch off?" in watch.text():
            gesture = "c"
        rare = 0 if self.stays_on else 1  # These lengths of a hold or a wait can switch it off.
        length_ms = 60 if gesture.islower() else rng.choices((700, 2500, 6500), (200, 2, rare))[0]
        watch.push(gesture.lower(), length_ms)
        self.tally[f"presses on {watch.board}"] += 1
        watch.run(length_ms + rng.choice((40, 100, 100, 500)))
        if rng.random() < 0.01:
            watch.wait(rng.choices((3, 25, 80, 2000), (200, 200, 50, rare))[0])
        if not watch.running:
            watch.cut()
        self.look()

    def look(self):
        watch = self.watch
        layout = assert_text_fits(watch)
        self.modules.update(loaded_modules(watch))
        if self.rng.random() < (0.002 if layout in self._escaped else 0.2):
            self._escaped.add(layout)
            self.tally["ways out found"] += 1
            find_way_out(watch)

    def _next_plan(self):
        """Runs of "next, next, choose" reach deep into the menus; the rest is noise."""
        rng, keys = self.rng, self.watch.keys
        if rng.random() < 0.5:
            return [rng.choice("bbB")] * rng.randrange(rng.choice((4, 12))) + [rng.choice("aaaA")]
        return rng.choices([*keys, *keys.upper(), *"aac", "A+B", "a+c"], k=rng.randint(1, 4))


def loaded_modules(watch):
    return frozenset(watch.execute("list(__import__('sys').modules)"))


def cut_and_compare(watch):
    before = play.contents(watch, last=2)
    watch.cut()
    after = play.contents(watch, last=2)
    logs = [b"".join(map(play.log, dump["games"])) for dump in (before, after)]
    assert logs[1].startswith(logs[0])
    if logs[0] == logs[1]:  # Otherwise a cap fell due meanwhile.
        assert_same(after, before, "a restart changed the dump")


def test_random_presses(case, wear, full, tally):
    board, seed = case
    watch, rng = wear(board), random.Random(f"{board} {seed}")
    monkey = Monkey(watch, rng, tally)
    players = squad(*rng.choice(((20, 20), (7, 7), (3, 1), (0, 0))))
    for player, name in zip(players, LONG_NAMES):
        player["name"] = name
    rounds, presses = FULL_RUN if full else SAMPLE_RUN
    assert watch.push_roster(players, play.imported_history(40))["ok"]
    for count in range(rounds):
        if count % 4 == 0:
            open_a_game(watch, rng)
        if count % 2:
            watch.cut_at(rng.randint(1, 12), torn=rng.random() < 0.5)
        for _ in range(presses):
            try:
                monkey.press()
            except PowerLost:
                tally["cuts: among random presses"] += 1
                watch.cut()
        watch.cut_at(0)
        watch.run(1000)
        if count % 2 == 0:
            cut_and_compare(watch)

    weights, monkey.stays_on = defaultdict(list), True
    for _ in range(rounds if full else 8):
        open_a_game(watch, rng)
        for _ in range(presses):
            monkey.press()
        watch.run(1000)
        watch.ask("reset")
        assert watch.push_roster(players)["ok"]
        # Loading code rightly takes room, and its names stay when it is unloaded.
        alike = watch.simulation.starts, loaded_modules(watch), len(monkey.modules)
        weights[alike].append(watch.heap_bytes())
    gains = [last - first for series in weights.values() for first, last in pairwise(series)]
    assert sum(gains) <= HEAP_SLACK_BYTES, list(weights.values())
    assert median_low(gains) <= HEAP_NOISE_BYTES, list(weights.values())
    assert not play.contents(watch)["damaged"] and not watch.ask("info")["crashLog"]
