"""Everything that writes to the flash: how to get there, and the steps that then do it.

A step that writes is one press or one command, so that it must happen whole or not at all.
"""

import base64
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass

from scoreband_tools.game_stream import pack_game
from stress import play
from wearer import squad

SCENES = {}


@dataclass(frozen=True)
class Step:
    name: str
    take: Callable


def scene(prepare):
    """`prepare` sets a new watch up and returns the steps, which follow a restart."""
    SCENES[prepare.__name__] = prepare
    return prepare


def press(key):
    def take(watch):
        length_ms = 100 if key.islower() else 700
        watch.push(key.lower(), length_ms)
        watch.run(length_ms + 600)

    return Step(f"press {key}", take)


def presses(keys):
    return [press(key) for key in keys]


def command(cmd, **fields):
    return Step(cmd, lambda watch: watch.do(cmd, **fields))


def row(label):
    return [Step(f"go to {label}", lambda watch: watch.go_to(label)), press("a")]


def menu(*labels):
    return [press("c")] + [step for label in labels for step in row(label)]


def upload(content, cmd, **fields):
    pieces = [
        command("upload", size=len(content), offset=at, data=base64.b64encode(piece).decode())
        for at in range(0, len(content), 600)
        for piece in [content[at : at + 600]]
    ]
    return pieces + [command(cmd, crc32=zlib.crc32(content), **fields)]


def push(players, history=(), **head):
    lines = [{"players": len(players), **head}, *players, *history]
    return upload("".join(json.dumps(line) + "\n" for line in lines).encode(), "putRoster")


def roster_game(watch, goals="aab"):
    play.push_squad(watch)
    play.ultimate(watch, goals, lines="roster")


@scene
def whole_game(watch):
    """By keys alone, from setup to the history: 15-13, with a halftime and an undo past it."""
    first_half, second_half = "ab" * 7 + "a" + "Ca" + "a", "b" + "ab" * 5 + "aa"
    keys = presses(first_half + second_half)
    return row("Ultimate") + row("Start") + keys + menu("New game") + [press("A")]


@scene
def whole_game_with_roster_lines(watch):
    play.push_squad(watch)
    start = command("new", game="ultimate", lines="roster", halfAt=0)
    return [start, *presses("ab" * 14 + "a"), *menu("New game"), press("A")]


@scene
def goals_and_calls(watch):
    play.ultimate(watch, "ab")
    calls = [command("timeout", team="a"), command("correct", pulling="a"), command("halftime")]
    return [command("score", team="a"), *calls, command("undo"), command("end")]


@scene
def goals_with_roster_lines(watch):
    roster_game(watch)
    return presses("abCab")


@scene
def darts(watch):
    play.cricket(watch)
    return presses("aAcCaaCAac")


@scene
def darts_that_join_the_journal(watch):
    play.cricket(watch, ["S1"] * 90)
    return [command("throw", dart=f"S{1 + dart % 20}") for dart in range(36)]


@scene
def next_game(watch):
    play.cricket(watch, play.WINNING_DARTS[:-1], play.PLAYERS[:2])
    return [command("throw", dart=play.WINNING_DARTS[-1]), press("A")]


@scene
def line_calls(watch):
    play.push_squad(watch)
    play.lines(watch)
    return presses("aBaC") + [press("b"), press("a"), press("a")]


@scene
def line_edit(watch):
    roster_game(watch)
    return menu("Edit line") + presses("aa") + row("Suggest again")


@scene
def first_game(watch):
    return [command("new", game="cricket", players=play.PLAYERS)]


@scene
def new_game_over_an_unplayed_one(watch):
    play.ultimate(watch, "aa")
    watch.do("undo")
    watch.do("undo")
    return [command("new", game="cricket", players=play.PLAYERS), command("reset")]


@scene
def new_game_files_the_last(watch):
    play.ultimate(watch, "ab" * 12)
    return [command("new", game="ultimate", teams=["Greens", "Golds"])]


@scene
def filing_starts_a_folder(watch):
    for _ in range(17):
        play.ultimate(watch, "a")
    return [command("new", game="lines")]


@scene
def filing_a_long_game(watch):
    play.cricket(watch, ["S1", "S2", "M"] * 200)
    return [command("reset")]


@scene
def filing_with_roster_lines(watch):
    roster_game(watch, "ab" * 6)
    return [command("new", game="ultimate", lines="roster")]


@scene
def filing_line_calls(watch):
    play.push_squad(watch)
    play.lines(watch, 9)
    return menu("Reset") + [press("A")]


@scene
def deleting(watch):
    for goals in "a", "b", "ab":
        play.ultimate(watch, goals)
    watch.do("reset")
    oldest = watch.ask("games")["games"][0]
    by_cable = command("deleteGame", number=oldest["number"], id=oldest["id"])
    by_keys = [press("a"), *row("Delete"), press("A")]
    return [by_cable, *row("History"), *by_keys, *by_keys]


def _edit_first_player(watch, *labels):
    roster_game(watch, "aa")  # Open 1 is then on the line.
    return menu("Roster", "Edit a player") + [press("a")] + [s for one in labels for s in row(one)]


@scene
def editing_a_player(watch):
    return _edit_first_player(watch, "Position", "Save")


@scene
def deleting_a_player(watch):
    return _edit_first_player(watch, "Delete") + [press("A")]


@scene
def adding_a_player(watch):
    roster_game(watch, "abab")
    return menu("Roster", "Add a player") + presses("aA") + row("Save")


@scene
def availability(watch):
    roster_game(watch, "aa")
    return menu("Roster", "Available") + presses("aAa")


@scene
def late_arrival(watch):
    players = squad()
    players[0]["available"] = False
    watch.push_roster(players)
    play.ultimate(watch, "ababa", lines="roster")
    return menu("Roster", "Available") + [press("a")]


@scene
def injury(watch):
    roster_game(watch)
    return menu("Edit line") + [press("a"), *row("Injured")]


@scene
def resetting_points_then_undo(watch):
    roster_game(watch)
    return menu("Roster", "Reset points") + presses("AccC")


@scene
def first_push(watch):
    return push(squad(), play.imported_history(20))


@scene
def largest_push(watch):
    play.push_squad(watch)
    play.push_squad(watch)
    return push(squad(20, 20), play.imported_history(12), nextContext="D")


@scene
def push_in_a_game(watch):
    roster_game(watch)
    return push(squad(9, 9)[2:], keepHistory=True)


@scene
def push_while_calling_lines(watch):
    play.push_squad(watch)
    play.lines(watch)
    return push(squad(9, 9)[2:], play.imported_history(3), nextContext="D")


@scene
def roster_back(watch):
    play.push_squad(watch)
    watch.push_roster(squad(4, 4), play.imported_history(2))
    return [command("rosterBack")] * 2


@scene
def settings(watch):
    play.ultimate(watch)
    by_keys = menu("Main menu", "Settings", "Sound", "Wrist")
    return [command("settings", restSec=45, minHandlers=2), *by_keys]


@scene
def setting_the_clock(watch):
    watch.do("clock", unix=1_790_000_000)
    play.ultimate(watch)
    return [command("clock", unix=1_800_000_000), command("score", team="a")]


@scene
def restoring(watch):
    """Two games go back on the watch, the filed one ahead of a game that was played since."""
    blank = watch.snapshot()
    play.cricket(watch, ["S1", "S2", "M"] * 60)
    play.ultimate(watch)
    filed, unfiled = map(pack_game, watch.dump()["games"])
    watch.restore(blank)
    play.ultimate(watch, "bb", target=2)
    watch.do("reset")
    return [
        command("moveGame", number=0, to=40),
        *upload(filed, "putGame", number=20),
        *upload(unfiled, "putGame"),
    ]
