"""A press whose result takes a while is answered at once, and leaves no trace of that."""

import pytest

from scoreband_tools.bench.rig import Metered
from wearer import squad

# Notes the text of every frame.
PROBE = """
frames = []
def note_frames(end):
    def noted(self):
        end(self)
        frames.append([cell[7].strip() for cell in self.cells])
    return noted
paint.Painter.end = note_frames(paint.Painter.end)
"""
MOMENT = "One moment\x13"


def frames_of(wearer, presses):
    wearer.execute("frames.clear()")
    wearer.keys_in(presses)
    return wearer.execute("frames")


@pytest.mark.parametrize("board", ["m5stickc-plus2", "esp32-oled"])
def test_starting_a_game_says_one_moment_in_the_footer_alone(wear, board):
    wearer = wear(board, probe=PROBE)
    setup = frames_of(wearer, "a")[-1]
    moment, game, *_ = frames_of(wearer, "a")
    assert moment == setup[:-1] + [MOMENT]
    assert game[:2] == ["0", "0"] and MOMENT not in game


def test_e_paper_spends_no_refresh_on_it(wear):
    assert not [one for one in frames_of(wear("watchy", probe=PROBE), "aa") if MOMENT in one]


def test_the_answer_comes_before_the_save_and_the_result_after_it():
    with Metered() as watch:
        watch.keys_in("aa")
        kinds = [event.kind for event in watch.cost.events]
        assert watch.said_moment and kinds.index("pixels") < kinds.index("program")
        assert not watch.cost.until_answered().saved and watch.cost.saved


def test_a_goal_an_undo_and_a_step_in_a_menu_need_no_answer(wear):
    wearer = wear(probe=PROBE)
    wearer.new()
    assert not [one for one in frames_of(wearer, "aCcbc") if MOMENT in one]


def test_a_setting_is_answered_and_gets_its_hint_back(wear):
    wearer = wear(probe=PROBE)
    wearer.choose("Settings")
    hint = wearer.execute("frames[-1][-1]")
    assert [one[-1] for one in frames_of(wearer, "a")][:2] == [MOMENT, hint]


@pytest.mark.parametrize("roster", [False, True])
def test_a_game_looks_the_same_after_its_menu(wear, board, roster):
    """With no roster in memory its screen is kept meanwhile, and with one it is made anew."""
    wearer = wear(board)
    wearer.push_roster(squad())
    wearer.new("cricket", players=["Ann", "Bob", "Cy"])
    wearer.keys_in("aA")
    wearer.settle()
    before = wearer.screen().tobytes()
    wearer.keys_in("Ba")
    assert wearer.text().startswith("Menu")
    if roster:
        wearer.choose("Main menu", "Roster")
        wearer.keys_in("cc")
    wearer.tap("c")
    wearer.settle()
    assert wearer.screen().tobytes() == before


def test_crickets_hints_come_back_after_an_answer(wear):
    """Its screen passes over the hints while the cursor stays where it is."""
    wearer = wear(probe=PROBE + "from scoreband import meanwhile, scorer")
    wearer.new("cricket", players=["Ann", "Bob"])
    wearer.execute(
        "record = scorer.Scorer.record\n"
        "scorer.Scorer.record = lambda *given: meanwhile(99) or record(*given)"
    )
    frames = frames_of(wearer, "a")
    assert any(MOMENT in frame for frame in frames) and MOMENT not in frames[-1]


def test_a_display_that_fails_in_a_press_is_not_drawn_on_while_the_crash_is_logged(wear):
    crashes = []
    wearer = wear(micropython=True, timed=True, on_crash=crashes.append)
    wearer.execute(
        "import time\n"
        "from scoreband.ui.menu import Menu\n"
        "def fail(*_):\n"
        "    time.sleep_ms(100)\n"
        "    raise ValueError('bus')\n"
        "Menu.press = paint.Painter.interject = fail"
    )
    wearer.tap("b")
    wearer.wait(3)
    assert len(crashes) == 1 and "ValueError: bus" in wearer.ask("info")["crashLog"]
