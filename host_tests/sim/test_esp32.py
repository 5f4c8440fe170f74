import pytest

from scoreband_sim.errors import FirmwareCrash, SimError

RING = """
import select
waiting = select.poll()
waiting.register(sys.stdin, select.POLLIN)
result = 0
while waiting.poll(0):
    result += len(sys.stdin.buffer.read(1))
"""
COUNT_IRQS = "edges = []\nPin(39).irq(lambda pin: edges.append(pin()))"


def test_ticks_wrap_and_the_epoch_is_2000(bare_watch, micropython):
    watch = bare_watch(micropython=micropython, ticks_ms=2**30 - 2000)
    before = watch.execute("time.ticks_ms()")
    watch.wait(3)
    after = watch.execute("time.ticks_ms()")
    assert after < before
    assert watch.execute(f"time.ticks_diff({after}, {before})") == 3000
    assert watch.execute("time.gmtime(0)") == [2000, 1, 1, 0, 0, 0, 5, 1]
    assert watch.execute("time.mktime((2024, 3, 1, 0, 0, 1, 0, 0))") == 762_566_401


def test_serial_input_holds_259_bytes(bare_watch):
    watch = bare_watch()
    watch.write(b"x" * 600)
    watch.run(100)
    assert watch.execute(RING) == 259


def test_serial_input_is_deaf_in_light_sleep(bare_watch):
    watch = bare_watch("import select\nselect.poll().poll(0)\nmachine.lightsleep(5000)")
    watch.write(b"x\x03")
    watch.wait(6)
    assert (watch.execute(RING), watch.at_repl) == (0, False)
    watch.write(b"\x03")
    watch.run(20)
    assert watch.at_repl


def test_keys_bounce(bare_watch):
    watch = bare_watch()
    watch.execute(COUNT_IRQS)
    watch.tap("b")
    edges = watch.execute("edges")
    assert len(edges) >= 6
    assert (edges[0], edges[-1]) == (0, 1)


def test_a_battery_reading_makes_a_ghost_edge(bare_watch):
    watch = bare_watch()
    watch.battery_mv = 3700
    watch.execute(COUNT_IRQS)
    assert watch.execute("ADC(Pin(38)).read_uv()") == 1_850_000
    assert watch.execute("edges") == [1]


def test_the_power_key_is_still_down_at_start_up(bare_watch):
    watch = bare_watch("print('level', Pin(35)())")
    assert b"level 0\r\n" in watch.read()
    assert watch.execute("Pin(35)()") == 1


def test_a_loop_that_never_sleeps_does_not_stop_time(bare_watch):
    assert b"done" in bare_watch("while time.ticks_ms() < 50:\n    pass\nprint('done')").read()


def test_a_crash_reaches_the_host_with_its_line(bare_watch, micropython):
    with pytest.raises(FirmwareCrash, match=r'"main.py", line 4.*\nKeyError'):
        bare_watch("\n{}[1]", micropython=micropython)


def test_a_failed_inspection_says_why(bare_watch, micropython):
    watch = bare_watch(micropython=micropython)
    with pytest.raises(SimError, match="ZeroDivisionError"):
        watch.execute("1 / 0")
    assert watch.execute("'Zoë 🥏'") == "Zoë 🥏"


def test_files_behave_as_on_a_board(bare_watch, micropython):
    source = """
os.mkdir("d")
free = os.statvfs("d")[3]
for name, size in ("d/a", 5000), ("d/b", 1):
    with open(name, "wb") as file:
        file.write(bytes(size))
os.rename("d/a", "d/b")
result = [list(os.ilistdir("d")), free - os.statvfs("d")[3], os.statvfs("d")[2]]
"""
    assert bare_watch(micropython=micropython).execute(source) == [
        [["b", 0x8000, 0, 5000]],
        2,
        1536,
    ]
