from pathlib import Path

import pytest

from scoreband_sim import image

PRELUDE = "import esp32, machine, os, sys, time\nfrom machine import ADC, I2C, PWM, SPI, Pin\n"
IDLE = "\nimport select\nselect.poll().poll(0)\nwhile True:\n    time.sleep_ms(10)\n"


@pytest.fixture
def echo_watch(make_watch):
    """Makes a watch with the real drivers under echo_app.py."""

    def make(board="m5stickc-plus2", **options):
        shipped = image.sources(board).items()
        core = ("/link/", "/rules/", "/store/", "/ui/")
        sources = {name: path for name, path in shipped if not any(part in name for part in core)}
        sources["/lib/scoreband/app.py"] = Path(__file__).with_name("echo_app.py")
        return make_watch(board, sources=sources, **options)

    return make


@pytest.fixture
def bare_watch(make_watch, tmp_path):
    """Makes a watch that runs the board's boot.py, then `main`, and then idles."""

    def make(main="", board="m5stickc-plus2", boot=True, **options):
        (tmp_path / "main.py").write_text(PRELUDE + main + IDLE)
        sources = {"/main.py": tmp_path / "main.py"}
        if boot:
            sources["/boot.py"] = image.sources(board)["/boot.py"]
        return make_watch(board, sources=sources, probe=PRELUDE, **options)

    return make
