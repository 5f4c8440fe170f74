"""The window, on SDL's dummy drivers, with the real firmware."""

import json

import pygame
import pytest

from scoreband_sim.listen import Listener
from scoreband_sim.live import Live
from scoreband_sim.window import cases, dartboard, paint
from scoreband_sim.window.main import Window, open_display

BULL = (cases.SIZE[0] + 230, 270)
UNDO = (cases.SIZE[0] + 510, 420)


@pytest.fixture
def open_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    listeners = []

    def open_on(watch):
        assert open_display()
        listeners.append(Listener(watch, None))
        window = Window(Live(watch, listeners[-1]))

        def act(*events):
            for kind, details in events:
                pygame.event.post(pygame.event.Event(kind, details))
            window.step()
            watch.wait(1.5)
            window.step()
            window.draw()
            return pygame.display.get_surface()

        return act

    yield open_on
    for listener in listeners:
        listener.close()
    pygame.quit()
    paint.font.cache_clear()


def typed(key, mod=0):
    return [(kind, {"key": ord(key), "mod": mod}) for kind in (pygame.KEYDOWN, pygame.KEYUP)]


def clicked(point):
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [(kind, {"pos": point, "button": 1}) for kind in kinds]


def state(watch):
    return json.loads(watch.send("state"))["state"]


def test_keys_and_buttons_play_a_game_that_outlasts_the_power_key(make_watch, open_window, board):
    watch = make_watch(board)
    watch.send('{"cmd": "new", "game": "ultimate"}')
    act = open_window(watch)
    act(*typed("a"))
    act(*clicked(cases.CASES[board].buttons["b"].center))
    act(*typed("b"))
    act(*typed("c", pygame.KMOD_LSHIFT))
    starts = watch.simulation.starts
    assert act(*typed("p")).get_width() == cases.SIZE[0]
    assert (watch.simulation.starts, state(watch)["score"]) == (starts + 1, {"a": 1, "b": 1})


def test_the_dartboard_throws_and_undoes(watch, open_window):
    watch.send('{"cmd": "new", "game": "cricket", "players": ["Ann", "Bo"]}')
    act = open_window(watch)
    assert act().get_width() > cases.SIZE[0]
    act(*clicked((BULL[0], BULL[1] - 113)), *clicked(BULL), *clicked(UNDO))
    marks = state(watch)["players"][0]["marks"]
    assert (marks["20"], marks["25"]) == (3, 0)


def test_an_open_window_lets_the_watch_rest(watch, open_window):
    watch.send('{"cmd": "new", "game": "ultimate"}')
    act = open_window(watch)
    act()
    watch.wait(60)
    before = watch.counters
    act()
    assert watch.dark
    assert (watch.counters - before).asleep_ms > 1000


def test_every_dart_is_on_the_board_in_its_place():
    reach = range(-240, 241, 3)
    assert len({dartboard.dart_at(x, y) for x in reach for y in reach} - {None}) == 63
    points = [(0, -185), (113, 0), (0, 60), (-150, 0), (60, -140), (0, 20), (0, 210)]
    darts = [dartboard.dart_at(*point) for point in points]
    assert darts == ["D20", "T6", "S3", "S11", "S1", "S25", "M"]
