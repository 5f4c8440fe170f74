"""Code leaves the heap when it is no longer needed, and scoring never waits for it to load."""

import pytest

from wearer import squad

# Notes every module that is read from flash, even one that is let go again at once.
PROBE = """
import scoreband.pack as pack
opened = []
def note_opening(open):
    def noted(self, path, mode):
        opened.append(path)
        return open(self, path, mode)
    return noted
pack.Pack.open = note_opening(pack.Pack.open)
"""
GAMES = {
    "ultimate": {"game": "ultimate"},
    "roster lines": {"game": "ultimate", "lines": "roster"},
    "cricket": {"game": "cricket", "players": ["Ann", "Bob"]},
}


@pytest.fixture(params=GAMES)
def playing(request, wear):
    """A watch that has just started in a game, and has not heard from the serial line."""
    wearer = wear(micropython=True, probe=PROBE)
    assert wearer.push_roster(squad())["ok"]
    wearer.new(**GAMES[request.param])
    wearer.cut()
    return wearer


def loaded(wearer):
    names = set(wearer.execute("import sys\nresult = list(sys.modules)")) - {"scoreband.all_names"}
    # Packages hold no code and stay; `all_names` is loaded only for the names that it leaves.
    return {
        name for name in names if not wearer.execute(f"hasattr(sys.modules[{name!r}], '__path__')")
    }


def modules_read(wearer):
    return [path for path in wearer.execute("opened") if path.endswith(".mpy")]


def test_a_goal_a_dart_and_an_undo_load_no_module(playing):
    at_start = modules_read(playing)
    assert "/app.mpy" in at_start
    screens = set()
    for press in "aAaaC":
        playing.keys_in(press)
        screens.add(playing.text())
    assert len(screens) >= 4
    assert modules_read(playing) == at_start


def test_leaving_the_menus_unloads_them(wear):
    wearer = wear(micropython=True)
    wearer.new()
    wearer.cut()
    before = loaded(wearer)
    wearer.menu("Stats")
    assert "scoreband.ui.ultimate.stats" in loaded(wearer) - before
    wearer.keys_in("c c")
    assert loaded(wearer) == before


def test_a_dump_leaves_the_same_modules_loaded(playing):
    playing.state()
    playing.settle()
    before = loaded(playing)
    assert playing.dump()["games"]
    playing.settle()
    assert "/link/export.mpy" in modules_read(playing)
    assert loaded(playing) <= before
    playing.state()
    playing.settle()
    assert loaded(playing) == before
