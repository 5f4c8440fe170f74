"""Uses a simulated watch as its wearer does: reads the screen, and finds rows by their labels."""

import base64
import json
import zlib

from scoreband.ui import icons
from scoreband_sim.watch import Watch

# Keeps hold of the painter, whose cells are the text on the panel.
PROBE = """
import scoreband.ui.paint as paint
seen = []
def watch_painter(end):
    def watched(self):
        seen[:] = [self]
        end(self)
    return watched
paint.Painter.end = watch_painter(paint.Painter.end)
"""
SELECTED = 5
LETTERS = {
    **dict(zip(icons.KEYS, ("[a]", "[b]", "[c]", "[d]"))),
    icons.MORE: "…",
    icons.LEFT: "<",
    icons.RIGHT: ">",
    icons.TICK: "✓",
}


class Wearer(Watch):
    def __init__(self, *arguments, probe="", **options):
        super().__init__(*arguments, probe=PROBE + probe, **options)

    def cells(self):
        """x, y, width, height, style and text."""
        found = self.execute("[c[:4] + (c[5], c[7]) for c in seen[0].cells]")
        return [(*cell[:5], cell[5].translate(str.maketrans(LETTERS))) for cell in found]

    def text(self):
        cells = sorted(self.cells(), key=lambda cell: (cell[1], cell[0]))
        return " ".join(" ".join(cell[5] for cell in cells).split())

    def selected(self):
        return next(" ".join(c[5].split()) for c in self.cells() if c[4] == SELECTED)

    def score(self):
        return tuple(int(cell[5]) for cell in self.cells()[:2])

    def keys_in(self, presses):
        """Lower case taps and upper case holds."""
        for key in presses.replace(" ", ""):
            self.tap(key) if key.islower() else self.hold(key.lower())

    def hold_both(self):
        self.push("a", 900)
        self.push("b", 850, after_ms=60)
        self.run(1900)

    def go_to(self, label):
        passed = []
        while not (row := self.selected()).startswith(label):
            assert passed.count(row) < 3, f"no row {label!r} among {passed}"
            passed.append(row)
            self.tap("b")

    def choose(self, *labels):
        for label in labels:
            self.go_to(label)
            self.tap("a")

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

    def ask(self, cmd, **fields):
        return json.loads(self.send(json.dumps({"cmd": cmd, **fields}, ensure_ascii=False)))

    def do(self, cmd, **fields):
        reply = self.ask(cmd, **fields)
        assert reply["ok"], reply
        return reply.get("state", reply)

    def state(self):
        return self.do("state")

    def new(self, game="ultimate", **setup):
        return self.do("new", game=game, **setup)

    def dump(self):
        return self.do("dump")

    def upload(self, content):
        for at in range(0, len(content), 600):
            data = base64.b64encode(content[at : at + 600]).decode()
            self.do("upload", size=len(content), offset=at, data=data)
        return zlib.crc32(content)

    def push_roster(self, players, history=(), **head):
        lines = [{"players": len(players), **head}, *players, *history]
        content = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
        return self.ask("putRoster", crc32=self.upload(content.encode()))

    def roster(self):
        return self.ask("roster")["roster"]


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
