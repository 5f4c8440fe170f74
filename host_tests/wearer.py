"""What the tests add to the simulator's wearer: typing, setting values, and a squad."""

from scoreband_sim import wearer
from scoreband_sim.wearer import LETTERS, PROBE, SELECTED

__all__ = ["LETTERS", "PROBE", "SELECTED", "Wearer", "squad"]


class Wearer(wearer.Wearer):
    def text(self):
        cells = sorted(self.cells(), key=lambda cell: (cell[1], cell[0]))
        return " ".join(" ".join(cell[5] for cell in cells).split())

    def score(self):
        return tuple(int(cell[5]) for cell in self.cells()[:2])

    def hold_both(self):
        self.push("a", 900)
        self.push("b", 850, after_ms=60)
        self.run(1900)

    def menu(self, *labels):
        """From an ultimate game or the line caller, resting or not."""
        if "unlock" in self.text() or "wake" in self.text() or self.dark:
            self.tap("c")
        self.tap("c")
        self.choose(*labels)

    def set_number(self, label, value):
        self.choose(label)
        while (shown := int(self.cells()[1][5])) != value:
            gap = value - shown
            self.keys_in("A" if gap >= 10 else "C" if gap <= -10 else "b" if gap > 0 else "B")
        self.tap("a")

    def set_choice(self, label, value):
        self.go_to(label)
        for _ in range(5):
            if self.selected().endswith(value):
                return
            self.tap("a")
        raise AssertionError(f"{label} has no choice {value!r}")

    def type(self, name):
        """Types on the keyboard's first page, and finishes."""
        for letter in name:
            keys = self.cells()[1:33]
            at = [key[4] for key in keys].index(SELECTED)
            to = [key[5] for key in keys].index("spc" if letter == " " else letter)
            self.keys_in("B" * ((to // 8 - at // 8) % 4) + "b" * ((to - at) % 8) + "a")
        self.hold("a")


def squad(opens=7, fmps=7):
    """Players m1, m2... and w1, w2..., with positions and preferences mixed."""
    return [
        {
            "id": f"{gender.lower()}{number}",
            "name": f"{name} {number}",
            "gender": gender,
            "position": ("handler", "cutter", "both")[number % 3],
            "pref": ("O", "either", "D", "either")[number % 4],
            "available": True,
            "pointsPlayed": 0,
        }
        for gender, name, count in (("M", "Open", opens), ("W", "FMP", fmps))
        for number in range(1, count + 1)
    ]
