"""Plays a seeded season on the simulator, and takes the manual's pictures of its report."""

import argparse
import io
import json
import random
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any, Literal

from PIL import Image
from playwright.sync_api import sync_playwright

from scoreband.rules.cricket import BULL, NUMBERS
from scoreband_sim.dart_beds import SECTORS
from scoreband_sim.watch import Watch
from scoreband_tools import cli

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
FIRST_DAY = 1_780_736_400  # 2026-06-06 09:00 UTC.
HOUR, WEEK = 3600, 7 * 24 * 3600
SQUAD = {"M": "Ali Ben Caleb Dev Emil Femi Gus", "W": "Hana Inês Jo Kira Lena Mei Zoë"}
OPPONENTS = ("Blues", "Herons", "Comets", "Foxes")
THROWERS = {"Jo": 0.62, "Dev": 0.55, "Zoë": 0.58}  # How often each hits the number aimed at.
CAPPED_GAME, MATCH = '.card[open]:has(.flag:text("Soft cap"))', ".card:has(.heat)"
# Width, height, colours, and what each of the picture's panes starts with.
VIEWS: dict[str, tuple[int, int, Literal["light", "dark"], tuple[str, ...]]] = {
    "report-desktop.png": (760, 860, "light", ("header", CAPPED_GAME)),
    "report-phone.png": (375, 740, "dark", ("header", CAPPED_GAME, MATCH)),
}


class Season:
    def __init__(self, watch: Watch) -> None:
        self.watch = watch
        self.random = random.Random(7)

    def do(self, command: str, **fields: object) -> Any:
        reply = json.loads(self.watch.send(json.dumps({"cmd": command, **fields})))
        if not reply["ok"]:
            sys.exit(f"the watch refused {command}: {reply['error']}")
        return reply["state"]

    def play(self) -> None:
        for week in range(3):
            day = FIRST_DAY + week * WEEK
            self.practice(day - 39 * HOUR)
            self.cricket_match(day - 14 * HOUR)
            for slot in range(3):
                opponent = OPPONENTS[(3 * week + slot) % len(OPPONENTS)]
                self.ultimate(day + 3 * slot * HOUR, opponent)

    def new(self, start: int, game: str, **setup: object) -> Any:
        if self.do("state"):
            self.do("reset")  # Or setting the clock would move the open game's date too.
        self.do("clock", unix=start)
        return self.do("new", game=game, **setup)

    def practice(self, start: int) -> None:
        self.new(start, "lines")
        for _ in range(self.random.randint(10, 16)):
            self.do("next", context=self.random.choice("OD"), ratio="abba")
            self.watch.wait(200)
            self.do("confirm")

    def ultimate(self, start: int, opponent: str) -> None:
        pull = self.random.choice("ab")
        teams = ["Reds", opponent]
        state = self.new(
            start, "ultimate", format="wfdf", teams=teams, lines="roster", firstPull=pull
        )
        while not state["complete"]:
            if state["halftime"]:
                self.watch.wait(420)
                state = self.do("continue")
                continue
            self.watch.wait(self.random.randint(130, 380))
            chance = 0.38 if state["pulling"] == "a" else 0.73
            state = self.do("score", team="a" if self.random.random() < chance else "b")

    def cricket_match(self, start: int) -> None:
        state = self.new(start, "cricket", players=list(THROWERS))
        for game in range(3):
            if game:
                state = self.do("nextGame")
            while not state["complete"]:
                self.watch.wait(8)
                state = self.do("throw", dart=self.dart(state))

    def dart(self, state: dict[str, Any]) -> str:
        """Aims at the highest open number, or at one to score on when well behind."""
        players = state["players"]
        own = next(player for player in players if player["name"] == state["thrower"])
        live = [n for n in NUMBERS if any(one["marks"][str(n)] < 3 for one in players)]
        to_close = [number for number in live if own["marks"][str(number)] < 3]
        scoring = [number for number in live if number not in to_close]
        behind = max(player["points"] for player in players) - own["points"] > 20
        number = (scoring + to_close if behind else to_close + scoring)[0]
        hit = self.random.random() < THROWERS[own["name"]]
        if number == BULL:
            stray = f"S{self.random.choice(SECTORS)}"
            return self.random.choice(("S25", "S25", "D25")) if hit else stray
        if not hit:
            number = SECTORS[(SECTORS.index(number) + self.random.choice((-1, 1))) % len(SECTORS)]
        ring = self.random.choices("STDM", (74, 17, 4, 5))[0]
        return ring if ring == "M" else f"{ring}{number}"


def scoreband(*words: object) -> None:
    if cli.main([str(word) for word in words]):
        sys.exit(1)


def dump_season(folder: Path, dump: Path) -> None:
    flash, roster = folder / "flash", folder / "roster.json"
    players = [
        {"id": name.lower(), "name": name, "gender": gender}
        for gender, names in SQUAD.items()
        for name in names.split()
    ]
    roster.write_text(json.dumps({"players": players}))
    scoreband("roster", "push", roster, "--sim", "--flash", flash)
    with Watch(flash=flash) as watch:
        Season(watch).play()
        dump.write_text(watch.send("dump"), encoding="utf-8")


def take_pictures(report: Path, chromium: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for name, (width, height, scheme, places) in VIEWS.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.emulate_media(color_scheme=scheme)
            page.goto(report.as_uri())
            shots = []
            for place in places:
                page.locator(place).first.evaluate("part => part.scrollIntoView()")
                shots.append(page.screenshot())
            save(shots, name)


def save(shots: list[bytes], name: str) -> None:
    """Side by side, in few colours."""
    parts = [Image.open(io.BytesIO(shot)) for shot in shots]
    step = parts[0].width + 16
    picture = Image.new("RGB", (step * len(parts) - 16, parts[0].height), "#8a93a3")
    for index, part in enumerate(parts):
        picture.paste(part, (step * index, 0))
    PICTURES.mkdir(exist_ok=True)
    picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(PICTURES / name, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dump", type=Path, help="keep the season's dump in this file")
    arguments = parser.parse_args()
    chromium = shutil.which("chromium")
    if not chromium:
        sys.exit("chromium is not on PATH")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        dump, report = arguments.dump or folder / "season.json", folder / "season.html"
        dump_season(folder, dump)
        scoreband("report", dump, "-o", report)
        take_pictures(report, chromium)


if __name__ == "__main__":
    main()
