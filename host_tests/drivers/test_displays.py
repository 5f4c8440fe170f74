import pytest
from PIL import Image

from scoreband_sim.image import BOARDS


def picture_of(watch, *boxes):
    """What `app.box` should leave on the panel."""
    paper, ink = ("white", "black") if watch.board == "watchy" else ("black", "white")
    picture = Image.new("RGB", watch.screen().size, paper)
    for x, y, width, height in boxes:
        picture.paste(ink, (x, y, x + width, y + height))
        picture.paste(paper, (x, y, x + 1, y + 1))
    return picture


def panel_of(watch):
    return watch.simulation.circuit.panel


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize(
    "board, micropython", [(board, False) for board in BOARDS] + [("watchy", True)]
)
def test_pixels_land_where_they_are_drawn(bare_watch, board, micropython, flipped):
    watch = bare_watch(board, micropython=micropython)
    watch.order("app.box(30, 30, 9, 9)", 3000)
    watch.upside_down = flipped
    watch.order(f"board.display.start({flipped})")
    width, height = watch.screen().size
    boxes = [(0, 0, 3, 2), (13, 5, 21, 11), (width - 10, height - 3, 10, 3)]
    for box in boxes:
        watch.order(f"app.box{box}")
    watch.wait(2)
    assert watch.screen().tobytes() == picture_of(watch, *boxes).tobytes()


@pytest.mark.parametrize("width, height", [(1, 1), (240, 4), (240, 8), (239, 133), (0, 5)])
def test_the_lcd_fills_any_size_with_the_colour_that_framebuf_would_store(
    bare_watch, width, height
):
    watch = bare_watch()
    watch.order(f"board.display.fill(0, 1, {width}, {height}, 0x00F8); board.display.show()", 100)
    expected = Image.new("RGB", (240, 135))
    expected.paste("red", (0, 1, width, 1 + height))
    assert watch.screen().tobytes() == expected.tobytes()


@pytest.mark.parametrize("board", ["m5stickc-plus2", "esp32-oled"])
def test_the_light_waits_for_the_first_frame_and_drawing_works_in_the_dark(bare_watch, board):
    watch = bare_watch(board)
    watch.order("board.display.light(50)", 300)
    assert watch.brightness == 0
    watch.order("board.display.show()", 300)
    assert 0.4 < watch.brightness < 0.7
    watch.order("board.display.light(0)", 300)
    assert not panel_of(watch).showing
    watch.order("app.box(4, 4, 8, 8); board.display.light(100)", 300)
    assert watch.brightness == 1
    assert watch.screen().tobytes() == picture_of(watch, (4, 4, 8, 8)).tobytes()


def test_the_lcd_takes_any_run_of_light_changes_without_holding_up_the_loop(bare_watch):
    watch = bare_watch()
    for index, gap_ms in enumerate(range(10, 200, 10)):
        watch.order(
            "from time import ticks_ms; began = ticks_ms();"
            f"board.display.light({100 * (index % 2 == 0)}); board.display.poll(False);"
            "app.box(0, 0, 8, 8); app.took_ms = ticks_ms() - began",
            gap_ms,
        )
        assert watch.ask("app.took_ms") < 15
    watch.run(300)
    assert watch.brightness == 1


@pytest.mark.parametrize("percent, sleeps", [(0, True), (40, False), (100, True)])
def test_the_plus2_sleeps_unless_that_would_freeze_the_backlight(bare_watch, percent, sleeps):
    watch = bare_watch()
    watch.order(f"board.display.show(); board.display.light({percent}); app.sleepy = True", 3000)
    assert (watch.counters.asleep_ms > 0) == sleeps
    assert (watch.brightness > 0) == (percent > 0)


def test_the_oled_gets_only_the_columns_that_changed(bare_watch):
    watch = bare_watch("esp32-oled")
    watch.order("app.box(0, 0, 20, 20)", 100)
    before = watch.counters.bus_bytes
    watch.order("board.display.fill(0, 0, 128, 64, 0); app.box(0, 0, 20, 20)")
    assert watch.counters.bus_bytes == before
    watch.order("app.box(100, 41, 10, 5)")
    assert watch.counters.bus_bytes - before == 20


def test_an_oled_that_comes_loose_gets_the_newest_picture_when_it_is_back(bare_watch):
    watch = bare_watch("esp32-oled")
    watch.order("app.box(0, 0, 8, 8)", 100)
    circuit = watch.simulation.circuit
    panel, circuit.transfer_i2c = circuit.panel, lambda *_: None
    watch.order("app.box(20, 20, 8, 8)", 2500)
    panel.power_up()
    del circuit.transfer_i2c
    watch.wait(1.2)
    assert watch.screen().tobytes() == picture_of(watch, (0, 0, 8, 8), (20, 20, 8, 8)).tobytes()


def test_e_paper_skips_to_the_newest_frame_and_then_powers_down(bare_watch):
    watch = bare_watch("watchy")
    boxes = [(10 * index, 0, 8, 8) for index in range(10)]
    for box in boxes:
        watch.order(f"app.box{box}", 100)
    watch.order("app.sleepy = True", 7000)
    panel = panel_of(watch)
    assert (panel.full_refreshes, panel.partial_refreshes) == (1, 1)
    assert watch.screen().tobytes() == picture_of(watch, *boxes).tobytes()
    assert panel._asleep and watch.counters.asleep_ms > 0

    watch.order("board.display.fill(0, 0, 200, 200, 0); app.box(5, 5, 5, 5)", 2500)
    assert (panel.full_refreshes, panel.partial_refreshes) == (1, 2)
    assert watch.screen().tobytes() == picture_of(watch, (5, 5, 5, 5)).tobytes()


def test_e_paper_leaves_an_unchanged_frame_alone(bare_watch):
    watch = bare_watch("watchy")
    watch.order("app.box(0, 0, 8, 8)", 3000)
    watch.order("app.box(0, 0, 8, 8)", 1000)
    assert panel_of(watch).partial_refreshes == 0


def test_e_paper_clears_ghosts_only_at_a_quiet_moment_and_only_once(bare_watch):
    watch = bare_watch("watchy")
    panel = panel_of(watch)
    watch.order("app.quiet = True; app.box(0, 100, 8, 8)", 6000)
    watch.order("app.quiet = False")
    for index in range(25):
        watch.order(f"app.box({8 * index}, 0, 4, 4)", 600)
    watch.wait(4)
    assert (panel.full_refreshes, panel.partial_refreshes) == (1, 25)
    before = watch.screen().tobytes()
    watch.order("app.quiet = True", 10_000)
    assert (panel.full_refreshes, panel.partial_refreshes) == (2, 25)
    assert watch.screen().tobytes() == before
