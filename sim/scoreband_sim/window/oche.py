"""The Cricket pane. It is a client like any other, and knows only what the serial line says."""

import json
from typing import Any

import pygame
from pygame import Rect

from scoreband_sim.dart_beds import RADIUS
from scoreband_sim.errors import NoAnswer
from scoreband_sim.live import Live
from scoreband_sim.window import dartboard, scoreboard
from scoreband_sim.window.paint import ACCENT, BACKGROUND, FAINT, TEXT, write

WIDTH = scoreboard.WIDTH + 20

_BULL = (RADIUS, 40 + RADIUS)
_SCOREBOARD_TOP = _BULL[1] + RADIUS + 10
_BUTTONS: dict[str, tuple[Rect, dict[str, str]]] = {
    "Miss": (Rect(466, 348, 94, 40), {"cmd": "throw", "dart": "M"}),
    "Undo": (Rect(466, 398, 94, 40), {"cmd": "undo"}),
    "Next game": (Rect(466, 448, 94, 40), {"cmd": "nextGame"}),
}
_ACTS_WITHIN_MS = 100

Point = tuple[int, int]


class Oche:
    def __init__(self, live: Live) -> None:
        self._live = live
        self.state: dict[str, Any] | None = None  # None outside Cricket.
        self._refusal = ""
        self._news: tuple[float, int] | None = None

    @property
    def height(self) -> int:
        rows = len(self.state["players"]) + 1 if self.state else 0
        return _SCOREBOARD_TOP + rows * scoreboard.ROW_HEIGHT + 16

    def follow(self) -> None:
        """Ask for the state only when it may have changed, since asking keeps the watch awake."""
        live, watch = self._live, self._live.watch
        news = (live.fingers_free_at_ms, watch.simulation.starts)
        if live.listener.connected:
            self._news = None
        elif news != self._news and watch.now_ms > live.fingers_free_at_ms + _ACTS_WITHIN_MS:
            self._news = news
            self._ask({"cmd": "state", "quiet": True})

    def click(self, point: Point) -> None:
        if dart := _dart_under(point):
            self._ask({"cmd": "throw", "dart": dart})
        for area, command in _BUTTONS.values():
            if area.collidepoint(point):
                self._ask(command)

    def draw(self, surface: pygame.Surface, pointer: Point) -> None:
        assert self.state
        dart = _dart_under(pointer)
        board = dartboard.picture(dart)
        surface.blit(board, board.get_rect(center=_BULL))
        headline = self._refusal or scoreboard.headline(self.state)
        write(
            surface, headline, 28, ACCENT if self._refusal else TEXT, WIDTH - 20, topleft=(0, 12)
        )
        if dart:
            write(surface, "Miss" if dart == "M" else dart, 44, ACCENT, center=(513, 80))
        else:
            write(surface, "Click to throw", 22, FAINT, midright=(560, 80))
        for label, (area, _) in _BUTTONS.items():
            lit = area.collidepoint(pointer)
            pygame.draw.rect(surface, ACCENT if lit else "#3d434d", area, border_radius=8)
            write(surface, label, 23, BACKGROUND if lit else TEXT, center=area.center)
        surface.blit(scoreboard.picture(self.state), (0, _SCOREBOARD_TOP))

    def _ask(self, command: dict[str, Any]) -> None:
        watch = self._live.watch
        if self._live.listener.connected:
            self._refusal = "Another program is using the serial line"
        elif not watch.running or watch.at_repl:
            self.state = None
        else:
            try:
                reply = json.loads(watch.send(json.dumps(command)))
            except NoAnswer as error:
                reply = {"ok": False, "error": str(error)}
            self._refusal = "" if reply["ok"] else f"Refused: {reply['error']}"
            if reply["ok"]:
                state = reply["state"]
                self.state = state if state and state["game"] == "cricket" else None


def _dart_under(point: Point) -> str | None:
    return dartboard.dart_at(point[0] - _BULL[0], point[1] - _BULL[1])
