"""Uses a simulated watch as its wearer does: reads the screen, and finds rows by their labels."""

import base64
import json
import zlib
from collections.abc import Sequence
from typing import Any

from scoreband.rules.fields import to_json
from scoreband.ui import icons
from scoreband.ui.styles import SELECTED
from scoreband_sim.errors import SimError
from scoreband_sim.watch import Watch

Json = dict[str, Any]
Cell = tuple[int, int, int, int, int, str]  # x, y, width, height, style and text.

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
LETTERS = {
    **dict(zip(icons.KEYS, ("[a]", "[b]", "[c]", "[d]"))),
    icons.MORE: "…",
    icons.LEFT: "<",
    icons.RIGHT: ">",
    icons.TICK: "✓",
}


class Wearer(Watch):
    def __init__(self, *arguments: Any, probe: str = "", **options: Any) -> None:
        super().__init__(*arguments, probe=PROBE + probe, **options)

    def cells(self) -> list[Cell]:
        found = self.execute("[c[:4] + (c[5], c[7]) for c in seen[0].cells]")
        letters = str.maketrans(LETTERS)
        return [(*cell[:5], cell[5].translate(letters)) for cell in found]

    def selected(self) -> str:
        return next(" ".join(c[5].split()) for c in self.cells() if c[4] == SELECTED)

    def keys_in(self, presses: str) -> None:
        """Lower case taps and upper case holds."""
        for key in presses.replace(" ", ""):
            self.tap(key) if key.islower() else self.hold(key.lower())

    def go_to(self, label: str) -> None:
        passed: list[str] = []
        while not (row := self.selected()).startswith(label):
            if passed.count(row) >= 3:
                raise SimError(f"no row {label!r} among {passed}")
            passed.append(row)
            self.tap("b")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.go_to(label)
            self.tap("a")

    def ask(self, cmd: str, **fields: object) -> Any:
        return json.loads(self.send(json.dumps({"cmd": cmd, **fields}, ensure_ascii=False)))

    def do(self, cmd: str, **fields: object) -> Any:
        reply = self.ask(cmd, **fields)
        if not reply["ok"]:
            raise SimError(f"the watch refused {cmd}: {reply['error']}")
        return reply.get("state", reply)

    def state(self) -> Any:
        return self.do("state")

    def new(self, game: str = "ultimate", **setup: object) -> Any:
        return self.do("new", game=game, **setup)

    def dump(self) -> Any:
        return self.do("dump")

    def upload(self, content: bytes) -> int:
        for at in range(0, len(content), 600):
            data = base64.b64encode(content[at : at + 600]).decode()
            self.do("upload", size=len(content), offset=at, data=data)
        return zlib.crc32(content)

    def push_roster(
        self, players: Sequence[Json], history: Sequence[Json] = (), **head: object
    ) -> Any:
        lines = [{"players": len(players), **head}, *players, *history]
        content = "".join(to_json(line) + "\n" for line in lines)
        return self.ask("putRoster", crc32=self.upload(content.encode()))

    def roster(self) -> Any:
        return self.ask("roster")["roster"]
