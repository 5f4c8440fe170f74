"""What only the MicroPython simulator has: a flash chip, a heap and a meter."""

import json

import littlefs
import pytest

from scoreband_sim.errors import PowerLost, SimError

WRITE = "with open('file', 'wb') as file:\n    file.write(bytes(300))\nresult = 'returned'"


def presses(watch):
    return json.loads(watch.send("count"))["echo"][1]


def test_the_image_is_littlefs_with_compiled_modules(echo_watch):
    disk = littlefs.LittleFS(block_size=4096, block_count=512, mount=False)
    disk.context.buffer = bytearray(echo_watch("watchy", micropython=True).storage.read_bytes())
    disk.mount()
    assert disk.listdir("/") == ["board.mpy", "boot.py", "lib", "main.py"]


def test_changed_firmware_is_installed_and_data_is_kept(bare_watch, echo_watch, tmp_path):
    with echo_watch(flash=tmp_path / "flash", micropython=True) as watch:
        watch.tap("a")
    watch = bare_watch("print('new')", flash=tmp_path / "flash", micropython=True)
    assert b"new" in watch.read()
    assert watch.execute("os.listdir()") == ["boot.py", "lib", "main.py", "presses"]


@pytest.mark.parametrize("torn", [False, True])
def test_power_can_go_in_a_write(echo_watch, torn):
    watch = echo_watch(micropython=True)
    watch.tap("a")
    for write in 1, 2, 3:
        watch.cut_at(write, torn)
        before = watch.counters
        with pytest.raises(PowerLost):
            watch.tap("a")
        assert ((watch.counters - before).flash_writes, watch.running) == (write, False)
        watch.cut()
        assert presses(watch) == 1


def test_a_torn_write_is_half_done(bare_watch):
    def bytes_programmed(torn):
        watch = bare_watch(micropython=True)
        watch.execute("file = open('file', 'wb')\nfile.write(bytes(512))")
        erased = watch.storage.read_bytes().count(0xFF)
        watch.cut_at(1, torn)
        with pytest.raises(PowerLost):
            watch.execute("file.write(bytes(512))")
        return erased - watch.storage.read_bytes().count(0xFF)

    assert (bytes_programmed(False), bytes_programmed(True)) == (0, 64)


def test_an_emulated_module_costs_the_reads_of_a_real_one(echo_watch):
    watch = echo_watch(micropython=True)

    watch.execute("import sys\nsys.path[:] = ['', '/lib']")

    def reads(module):
        before = watch.counters
        watch.execute(f"import {module}")
        return (watch.counters - before).flash_reads

    assert reads("time") == pytest.approx(reads("struct"), rel=0.1)
    assert reads("time") > 0


def test_ctrl_c_waits_for_littlefs_to_return(bare_watch):
    watch = bare_watch(micropython=True)
    watch.interrupt_at(2)
    with pytest.raises(SimError, match="KeyboardInterrupt"):
        watch.execute(WRITE)
    assert watch.execute("os.stat('file')[6]") == 300


def test_the_heap_is_limited_and_counts_only_the_firmware(bare_watch):
    watch = bare_watch(micropython=True)
    empty = watch.heap_bytes()
    assert empty < 4000
    watch.execute("kept = [bytearray(10_000) for _ in range(18)]")
    assert watch.heap_bytes() - empty == pytest.approx(180_000, abs=3000)
    with pytest.raises(SimError, match="MemoryError"):
        watch.execute("more = [bytearray(10_000) for _ in range(5)]")


def test_no_python_runs_in_a_timed_flash_operation(bare_watch):
    watch = bare_watch(micropython=True, timed=True)
    watch.execute("levels = []\nPin(37).irq(lambda pin: levels.append(pin()))")
    watch.push("a", 20, after_ms=10)
    watch.run(1)
    before_ms = watch.now_ms
    watch.execute(WRITE)
    assert watch.now_ms - before_ms > 50
    watch.run(1)
    assert watch.execute("levels") == [1]


def test_the_meter_traces_a_press_to_its_pixels(echo_watch):
    watch = echo_watch(micropython=True, meter=True)
    assert "main" in [event.kind for event in watch.trace]
    watch.trace.clear()
    watch.tap("a")
    first = {event.kind: event for event in reversed(watch.trace)}
    pressed = next(event for event in watch.trace if event.value == (37, 0))
    assert first["pixels"].value == (8, 0, 8, 8)
    assert pressed.ms < first["erase"].ms - 50 < first["erase"].ms < first["pixels"].ms
