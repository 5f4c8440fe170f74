"""Push buttons, whose contacts bounce."""

import random
from bisect import insort

from scoreband_sim.device.protocol import NEVER
from scoreband_sim.errors import SimError
from scoreband_sim.wiring import Wiring

_LONGEST_BOUNCE_US = 5000
_MOST_BOUNCES = 3

Edge = tuple[int, int, int]  # Time, pin, level.


class Keys:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._random = random.Random(0)
        self._moves: list[tuple[int, str, bool]] = []  # Still to come: time, key, down.
        self._still_at = dict.fromkeys(wiring.keys, 0)
        self._new_edges: list[Edge] = []
        self.down_since: dict[str, int] = {}

    def move(self, key: str, down: bool, at: int) -> None:
        if key not in self._wiring.keys:
            names = ", ".join(self._wiring.keys)
            raise SimError(f"the {self._wiring.title} has no key {key!r}, only {names}")
        at = max(at, self._still_at[key])
        insort(self._moves, (at, key, down))
        count = 2 * self._random.randint(1, _MOST_BOUNCES)
        delays = [0, *sorted(self._random.sample(range(50, _LONGEST_BOUNCE_US, 50), count))]
        self._new_edges += [
            self._edge(at + delay, key, down != bool(index % 2))
            for index, delay in enumerate(delays)
        ]
        self._still_at[key] = at + _LONGEST_BOUNCE_US

    def advance(self, now: int) -> None:
        while self.next_move_at <= now:
            at, key, down = self._moves.pop(0)
            if down:
                self.down_since.setdefault(key, at)
            else:
                self.down_since.pop(key, None)

    @property
    def next_move_at(self) -> int:
        return self._moves[0][0] if self._moves else NEVER

    def levels(self) -> dict[int, int]:
        return dict(self._edge(0, key, key in self.down_since)[1:] for key in self._wiring.keys)

    def take_edges(self) -> list[Edge]:
        edges, self._new_edges = self._new_edges, []
        return edges

    def repeat_edges(self) -> None:
        """For an ESP32 that has just started, and knows of none."""
        self._new_edges = [self._edge(*move) for move in self._moves]

    def _edge(self, at: int, key: str, down: bool) -> Edge:
        return at, self._wiring.keys[key], int(down == bool(self._wiring.pressed_level))
