"""The whole Cricket scoreboard, drawn from the watch's `state`: a row for each player."""

from typing import Any

import pygame

from scoreband_sim.window.paint import ACCENT, FAINT, TEXT, write

WIDTH = 560
ROW_HEIGHT = 25

_NUMBERS = ("20", "19", "18", "17", "16", "15", "25")
_NAME_WIDTH = 130
_MARK_WIDTH = 30
_FIGURES = (("Points", "points"), ("MPR", "mpr"), ("Rank", "rank"), ("Match", "matchPoints"))
_FIGURE_WIDTH = 54
_SLATE, _THROWER, _DEAD = "#17302a", "#2d5548", "#69807a"


def headline(state: dict[str, Any]) -> str:
    if state["complete"]:
        return "Won by " + " and ".join(state["winners"])
    darts = "1 dart" if state["dartsLeft"] == 1 else f"{state['dartsLeft']} darts"
    return f"Round {state['round']}: {state['thrower']} has {darts}"


def picture(state: dict[str, Any]) -> pygame.Surface:
    players = state["players"]
    surface = pygame.Surface((WIDTH, ROW_HEIGHT * (len(players) + 1)))
    surface.fill(_SLATE)
    middles = [ROW_HEIGHT * row + ROW_HEIGHT // 2 + 1 for row in range(len(players) + 1)]
    for player, y in zip(players, middles[1:]):
        leading = state["winners"] if state["complete"] else [state["thrower"]]
        if player["name"] in leading:
            surface.fill(_THROWER, (0, y - ROW_HEIGHT // 2 - 1, WIDTH, ROW_HEIGHT))
        color = ACCENT if player["name"] in leading else TEXT
        write(surface, player["name"], 24, color, _NAME_WIDTH - 12, midleft=(8, y))
    for column, number in enumerate(_NUMBERS):
        x = _NAME_WIDTH + _MARK_WIDTH * column + _MARK_WIDTH // 2
        dead = all(player["marks"][number] >= 3 for player in players)
        label = "B" if number == "25" else number
        write(surface, label, 22, _DEAD if dead else TEXT, center=(x, middles[0]))
        if dead:
            pygame.draw.line(surface, TEXT, (x - 12, middles[0] - 1), (x + 12, middles[0] - 1), 2)
        for player, y in zip(players, middles[1:]):
            _draw_marks(surface, x, y - 1, player["marks"][number], _DEAD if dead else TEXT)
    for column, (title, key) in enumerate(_FIGURES):
        x = WIDTH - 8 - _FIGURE_WIDTH * (len(_FIGURES) - 1 - column)
        write(surface, title, 20, FAINT, midright=(x, middles[0]))
        for player, y in zip(players, middles[1:]):
            figure = f"{player[key]:.2f}" if key == "mpr" else str(player[key])
            write(surface, figure, 24, TEXT, _FIGURE_WIDTH - 4, midright=(x, y))
    return surface


def _draw_marks(surface: pygame.Surface, x: int, y: int, marks: int, color: str) -> None:
    if marks >= 1:
        pygame.draw.line(surface, color, (x - 6, y + 6), (x + 6, y - 6), 3)
    if marks >= 2:
        pygame.draw.line(surface, color, (x - 6, y - 6), (x + 6, y + 6), 3)
    if marks >= 3:
        pygame.draw.aacircle(surface, color, (x, y), 11, 2)
