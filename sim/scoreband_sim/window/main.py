"""The window's loop: keyboard and mouse in, picture and sound out."""

import os
import sys
import time

import pygame

from scoreband_sim.live import Live
from scoreband_sim.window import cases, oche
from scoreband_sim.window.paint import ACCENT, BACKGROUND, FAINT, TEXT, font, write
from scoreband_sim.window.speaker import Speaker

_FRAME_S = 1 / 30
_WIDTH, _CASE_HEIGHT = cases.SIZE
_HEIGHT = _CASE_HEIGHT + 110
_SHAKE_PIXELS = 4


def open_display() -> bool:
    """False where there is no desktop."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    if not (named or chosen or sys.platform in ("win32", "darwin")):
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return chosen or pygame.display.get_driver() not in ("offscreen", "dummy")


class Window:
    def __init__(self, live: Live) -> None:
        pygame.font.init()
        pygame.display.set_caption(f"Scoreband: {live.watch.simulation.wiring.title}")
        self._live, self._watch = live, live.watch
        self._case = cases.CASES[live.watch.board]
        self._speaker = Speaker()
        self._oche = oche.Oche(live)
        self._surface = pygame.display.set_mode((_WIDTH, _HEIGHT))
        self._clicked_key: str | None = None
        self._frames = 0
        self._drawn_at = 0.0
        self._open = True

    def run(self) -> None:
        try:
            while self._open:
                self.step()
                if time.monotonic() - self._drawn_at >= _FRAME_S:
                    self.draw()
        finally:
            pygame.quit()
            font.cache_clear()

    def step(self) -> None:
        for event in pygame.event.get():
            self._handle(event)
        self._live.step()
        self._speaker.play(self._live.hertz)
        self._oche.follow()

    def draw(self) -> None:
        live, watch = self._live, self._watch
        self._drawn_at = time.monotonic()
        self._frames += 1
        size = (_WIDTH, _HEIGHT)
        if self._oche.state:
            size = (_WIDTH + oche.WIDTH, max(_HEIGHT, self._oche.height))
        if size != self._surface.get_size():
            self._surface = pygame.display.set_mode(size)
        surface = self._surface
        surface.fill(BACKGROUND)
        case = cases.draw_case(
            self._case, watch.screen(), watch.brightness, watch.upside_down, live.is_down
        )
        shake = _SHAKE_PIXELS * (-1) ** self._frames if live.hertz == 0 else 0
        surface.blit(case, (shake, 0))
        keys = ", ".join(watch.keys.upper())
        sound = "sound on" if self._speaker.muted else "mute"
        for text, size_px, color, y in (
            (live.status, 26, ACCENT, 20),
            (
                f"Press {keys} or click a button. To hold: keep it down, or add Shift.",
                24,
                TEXT,
                56,
            ),
            (
                f"X: hold A+B    P: cut the power    T: turn it round    M: {sound}    Q: quit",
                24,
                FAINT,
                84,
            ),
        ):
            write(surface, text, size_px, color, center=(_WIDTH / 2, _CASE_HEIGHT + y))
        if self._oche.state:
            x, y = pygame.mouse.get_pos()
            pane = surface.subsurface((_WIDTH, 0, oche.WIDTH, size[1]))
            self._oche.draw(pane, (x - _WIDTH, y))
        pygame.display.flip()

    def _handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self._open = False
            case pygame.KEYDOWN:
                self._key_down(pygame.key.name(event.key), bool(event.mod & pygame.KMOD_SHIFT))
            case pygame.KEYUP:
                self._live.release(pygame.key.name(event.key))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(*event.pos)
            case pygame.MOUSEBUTTONUP if self._clicked_key and event.button == pygame.BUTTON_LEFT:
                self._live.release(self._clicked_key)
                self._clicked_key = None

    def _key_down(self, name: str, shift: bool) -> None:
        if name in tuple(self._watch.keys):
            if shift:
                self._live.push(name, hold=True)
            else:
                self._live.press(name)
        elif name == "x":
            self._live.push("ab", hold=True)
        elif name == "p":
            self._live.cut()
        elif name == "t":
            self._watch.upside_down = not self._watch.upside_down
        elif name == "m":
            self._speaker.muted = not self._speaker.muted
        elif name in ("q", "escape"):
            self._open = False

    def _click(self, x: int, y: int) -> None:
        if x >= _WIDTH and self._oche.state:
            self._oche.click((x - _WIDTH, y))
        for key, area in self._case.buttons.items():
            if cases.place(area, self._watch.upside_down).collidepoint(x, y):
                self._clicked_key = key
                self._key_down(key, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
