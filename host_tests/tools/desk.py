"""A watch plugged into the computer that runs `scoreband`, and games to put on it."""

import json
from dataclasses import dataclass

from scoreband_tools.cli import main
from scoreband_tools.connection import Connection
from tools.cable import PORT, Cable
from wearer import Wearer, squad

NAMES = ["<b>", "=1+1", 'O\'Neil, "Jo"', "Zoë", "🥏 Sam", "'=x", "-", "a\\b;c"]


@dataclass
class Result:
    code: int
    out: str
    err: str


class Desk:
    def __init__(self, folder, monkeypatch, capsys):
        self.folder, self._monkeypatch, self._capsys = folder, monkeypatch, capsys
        self._watches = []
        self.commands = []
        # A simulated date would otherwise be corrected, and the open game's with it.
        monkeypatch.setattr(Connection, "set_clock", lambda connection: None)
        request = Connection.request

        def noted(connection, command, **options):
            self.commands.append(command["cmd"])
            return request(connection, command, **options)

        monkeypatch.setattr(Connection, "request", noted)

    def plug_in(self, *arguments, **options):
        watch = Wearer(*arguments, usb=True, **options)
        self._watches.append(watch)
        self.cable = Cable(watch, self._monkeypatch)
        return watch

    def close(self):
        for watch in self._watches:
            watch.close()

    def file(self, content, name="file.json"):
        if not isinstance(content, str | bytes):
            content = json.dumps(content, ensure_ascii=False)
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def run(self, *words):
        self.commands.clear()
        code = main([*map(str, words), "--port", PORT])
        return Result(code, *self._capsys.readouterr())

    def succeed(self, *words):
        result = self.run(*words)
        assert result.code == 0, result.err
        return result

    def fail(self, *words):
        """The one line that says why."""
        result = self.run(*words)
        assert (result.code, result.out, result.err.count("\n")) == (1, "", 1), result
        return result.err


def score(watch, teams):
    for team in teams:
        watch.do("score", team=team)


def play(watch, name, goals="a", **setup):
    watch.new(teams=[name, "Blues"], **setup)
    score(watch, goals)


def named_squad():
    players = squad()
    for player, name in zip(players, NAMES):
        player["name"] = name
    return players


def play_season(watch):
    """Every sport, and last a game with roster lines that stays open at 2-1."""
    watch.do("settings", wrist="right", restSec=45, minHandlers=2, utcOffsetMin=60)
    entry = {"timestamp": 1700000000000, "line": ["m1", "gone"], "context": "D", "ratio": "auto"}
    assert watch.push_roster(named_squad(), [entry])["ok"]
    watch.new(teams=NAMES[:2], format="wfdf", target=3, lines="roster")
    watch.do("correct", pulling="b")
    watch.do("timeout", team="a")
    score(watch, "aba")
    watch.do("continue")
    score(watch, "a")
    watch.new("cricket", players=NAMES[2:5], cutThroat=True, roundLimit=1)
    for dart in ("T20", "D20", "S19", "D25", "M", "S3", "T19", "S19", "M"):
        watch.do("throw", dart=dart)
    watch.do("nextGame")
    watch.do("throw", dart="T18")
    watch.new("lines")
    watch.do("next", context="D", ratio="auto")
    watch.do("confirm")
    watch.do("confirm")
    play(watch, "Reds", "abb", lines="roster")
    watch.do("undo")
    score(watch, "a")


def contents(dump):
    return {key: dump[key] for key in ("settings", "roster", "games")}


def teams(watch):
    return [game["setup"]["teams"][0] for game in watch.dump()["games"]]
