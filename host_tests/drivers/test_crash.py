import pytest

CRASH = "raise ValueError('d\\xe9j\\xe0 vu')"
FILL_HEAP = """
for_the_emulator = [bytearray(200) for _ in range(6)]
try:
    while True:
        app.edges = app.edges, bytearray(64)
finally:
    for_the_emulator.clear()
"""


def log_of(watch):
    return watch.execute("from scoreband.crash import read_log\nresult = ''.join(read_log())")


def leave_file(watch, name):
    watch.execute(f"open({name!r}, 'w').close()")


@pytest.mark.parametrize("micropython", [False, True])
def test_a_crash_is_logged_and_the_watch_restarts(bare_watch, micropython):
    watch = bare_watch(expect_crashes=True, micropython=micropython)
    assert watch.execute("import sys\nresult = 'scoreband.crash' in sys.modules") is False
    assert log_of(watch) == ""
    watch.order(CRASH, 2000)
    assert "ValueError: d??j?? vu" in log_of(watch)
    assert watch.ask("app.safe") is False
    watch.tap("a")
    assert watch.presses() == "Aa"


@pytest.mark.parametrize("freed", [True, False])
def test_a_full_heap_restarts_the_watch_and_is_logged_if_it_can_be_freed(bare_watch, freed):
    watch = bare_watch(expect_crashes=True, micropython=True)
    watch.ask(f"app.orders.append({FILL_HEAP!r})" + freed * "; del app, board")
    watch.wait(2)
    assert watch.simulation.starts == 2 and not watch.at_repl
    assert ("MemoryError" in log_of(watch)) == freed


def test_crashes_far_apart_never_bring_safe_mode_and_the_log_stays_small(bare_watch):
    watch = bare_watch("esp32-oled", expect_crashes=True)
    for number in range(6):
        watch.order("app.sleepy = True", 61_000)
        watch.order(f"raise ValueError('x' * 400 + ' number {number}')", 2000)
        assert watch.ask("app.safe") is False
    log = log_of(watch)
    assert len(log) == 2048
    assert log.endswith("number 5\n") and "number 4" in log


def test_a_game_that_crashes_at_start_up_leads_to_safe_mode_until_the_next_start(bare_watch):
    watch = bare_watch("watchy", expect_crashes=True)
    leave_file(watch, "bad_game")
    watch.order(CRASH, 3000)
    assert len(watch.crashes) == 3
    assert watch.ask("app.safe") is True
    watch.order("import os; os.remove('bad_game'); board.power.off()", 5000)
    watch.push("a", 100, 10)
    watch.wait(2)
    assert watch.ask("app.safe") is False


def test_when_safe_mode_crashes_too_the_watch_switches_off(bare_watch, board):
    watch = bare_watch(board, expect_crashes=True)
    leave_file(watch, "poison")
    watch.order(CRASH, 135_000)
    assert len(watch.crashes) == 4
    assert not watch.running


def test_ctrl_c_reaches_the_repl_after_safe_mode_has_crashed(bare_watch):
    watch = bare_watch(expect_crashes=True)
    leave_file(watch, "poison")
    watch.order(CRASH, 10_000)
    watch.write(b"\x03")
    watch.wait(200)
    assert watch.at_repl and watch.running


def test_a_board_file_that_fails_ends_in_deep_sleep(bare_watch, tmp_path):
    broken = tmp_path / "board.py"
    broken.write_text("def create():\n    raise OSError(19)\n")
    watch = bare_watch("watchy", expect_crashes=True, files={"/board.py": broken})
    watch.wait(130)
    assert len(watch.crashes) == 4
    assert not watch.running


def test_a_full_flash_keeps_the_old_log_and_still_counts_crashes(bare_watch):
    watch = bare_watch("esp32-oled", expect_crashes=True, micropython=True)
    leave_file(watch, "bad_game")
    watch.execute(
        "import os\n"
        "with open('crash.log', 'w') as file: file.write('old' * 100)\n"
        "for name, size in enumerate([1 << 20, 1 << 19] + [1 << 16] * 8 + [2048] * 20):\n"
        "    try:\n"
        "        with open(f'filler{name}', 'wb') as file:\n"
        "            for _ in range(size // 2048): file.write(bytes(2048))\n"
        "    except OSError: pass\n"
    )
    watch.order(CRASH, 3000)
    assert watch.ask("app.safe") is True
    assert log_of(watch) == "old" * 100


@pytest.mark.parametrize("board", ["m5stickc-plus2", "watchy"])
def test_ctrl_c_reaches_the_repl_in_silence_even_if_closing_fails(bare_watch, board):
    watch = bare_watch(board)
    leave_file(watch, "bad_close")
    watch.order("board.beeper.play((2000, 5000))", 100)
    assert watch.simulation.circuit.sounding
    watch.write(b"\x03")
    watch.wait(1)
    assert watch.at_repl and not watch.simulation.circuit.sounding
