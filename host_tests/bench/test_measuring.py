"""That the bench measures what it says. No test here depends on how fast anything runs."""

import pytest

from scoreband_sim.meter import Counters, Event
from scoreband_sim.watch import Watch
from scoreband_tools.bench import play
from scoreband_tools.bench.battery import hours
from scoreband_tools.bench.endurance import start_up_ms
from scoreband_tools.bench.heap import Gauged
from scoreband_tools.bench.rig import Metered, press_cost
from scoreband_tools.bench.tour import Tourist

DIGIT, HINT = (20, 20, 40, 66), (0, 119, 240, 16)
A_GOAL = [
    Event(90, "pixels", HINT),  # The clock's tick, before the press.
    Event(99, "pin", (37, 0)),
    Event(102, "read", 32),
    Event(152, "erase", 4096),
    Event(153, "read", 128),
    Event(155, "program", 128),
    Event(156, "read", 128),
    Event(160, "pixels", DIGIT),
    Event(170, "pixels", HINT),
    Event(225, "erase", 4096),
    Event(226, "pin", (37, 0)),
    Event(240, "pixels", DIGIT),
]


def test_a_press_is_timed_from_its_recognition_to_its_own_pixels():
    cost = press_cost(A_GOAL, 100)
    assert (cost.ms, cost.until_drawn([(0, 20, 80, 67)]).ms) == (70, 60)
    assert cost.until_drawn([(60, 20, 40, 66)]).ms == 70
    assert (cost.erase_ms, cost.housekeeping_ms, cost.own_ms) == (50, 5, 15)
    assert (cost.erases, cost.later_erases) == (1, 1)


def test_a_real_goal_runs_from_the_key_through_the_save_to_the_digit():
    with Metered() as watch:
        watch.new()
        pressed_ms = watch.now_ms
        goal = play.saved_sample(watch, "b")
        x, y, _, tall = next(cell[:4] for cell in watch.cells() if cell[5] == "1")
        assert tall >= 64
        assert watch.state()["score"] == {"a": 0, "b": 1}
    events = goal.frame.events
    saved = next(event for event in events if event.kind == "program")
    pixels = [event for event in events if event.kind == "pixels"]
    digit = [event for event in pixels if event.value[0] >= x and y <= event.value[1] < y + tall][
        -1
    ]
    assert pressed_ms < goal.shown.started_ms < saved.ms < digit.ms
    assert goal.shown.ms == pytest.approx(digit.ms - goal.shown.started_ms)
    areas = [event.value for event in pixels]
    assert goal.bus_bytes > sum(2 * width * height for _, _, width, height in areas)


def test_start_up_includes_the_displays_waits():
    with Watch(micropython=True, meter=True) as watch:
        assert start_up_ms(watch) > 240  # Two waits of 120 ms, which no host can shorten.


def test_the_heap_gauge_sees_a_peak_inside_a_command_and_not_the_emulator(tmp_path):
    (tmp_path / "main.py").write_text(
        "import select, sys, time\n"
        "def reply():\n"
        "    held = [bytearray(960) for _ in range(50)]\n"
        "    sys.stdout.buffer.write(b'{}\\n')\n"
        "    held.clear()\n"
        "select.poll().poll(0)\n"
        "while True:\n"
        "    if sys.stdin.buffer.read(1) == b'!':\n"
        "        reply()\n"
    )
    with Gauged(sources={"/main.py": tmp_path / "main.py"}, usb=True) as watch:
        assert watch.heap()[1] < 4000
        watch.send("!")
        live, peak = watch.heap()
    assert live < 5000
    assert 50_000 < peak < 55_000


def test_the_meter_leaves_no_garbage_for_the_firmware_to_collect(tmp_path):
    (tmp_path / "main.py").write_text(
        "import gc, machine, select, time\n"
        "pin = machine.Pin(5, machine.Pin.OUT)\n"
        "gc.collect()\n"
        "before = gc.mem_alloc()\n"
        "for _ in range(500):\n"
        "    pin(time.ticks_ms() & 1)\n"
        "print(gc.mem_alloc() - before)\n"
        "select.poll().poll(0)\n"
        "while True:\n"
        "    time.sleep_ms(100)\n"
    )
    sources = {"/main.py": tmp_path / "main.py"}
    with Watch(micropython=True, meter=True, usb=True, sources=sources) as watch:
        assert int(watch.read().split()[-1]) < 2000


@pytest.mark.parametrize(
    ("spent", "expected"),
    [(Counters(awake_ms=9, lit_ms=9), 200 / 65), (Counters(awake_ms=1, asleep_ms=9), 200 / 6.3)],
)
def test_hours_follow_from_the_time_in_each_state(spent, expected):
    assert hours(spent) == pytest.approx(expected)


def test_the_tour_finds_screens_by_itself_and_comes_back():
    with Tourist(micropython=True) as watch:
        watch.new("cricket", players=["Ann", "Bo"])
        watch.tap("a")
        ends = {step.screen.rpartition(" > ")[2] for step in watch.tour()}
        assert watch.place().depth == 1
    assert {"Standings", "More rules", "Type a name", "Clock", "Hardware check"} <= ends
