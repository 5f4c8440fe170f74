"""Imports point one way: rules, then store, then the rest of the core, then drivers and boards."""

import ast
import re
from pathlib import Path

import pytest

from scoreband_sim.image import BOARDS

CHECKOUT = Path(__file__).parents[1]
FIRMWARE = CHECKOUT / "firmware"
PACKAGE = FIRMWARE / "scoreband"
HARDWARE = ("machine", "esp32", "board", "boot", "scoreband.drivers")
# It restarts the watch when the board itself may be what failed.
CRASH_HANDLER = PACKAGE / "crash.py"


def imports(source):
    """Also those for types alone, and those through `load`, up to the first part that varies."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names=names):
                yield from (one.name for one in names)
            case ast.ImportFrom(module=module, names=names, level=level):
                assert not level, "a relative import hides where it points"
                yield from (f"{module}.{one.name}" for one in names)
            case ast.Call(func=ast.Name(id="load"), args=[name]):
                yield "scoreband." + re.match(r"(?:f?'([\w.]*))?", ast.unparse(name)).expand(r"\1")


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def offences(files, is_wrong):
    files = list(files)
    assert files
    return [
        f"{path.relative_to(CHECKOUT)} imports {name}"
        for path in files
        for name in imports(path.read_text(encoding="utf-8"))
        if is_wrong(name)
    ]


def core():
    return [path for path in PACKAGE.rglob("*.py") if "drivers" not in path.parts[-2:]]


def test_every_way_to_import_is_seen():
    source = "import a.b\ndef f():\n from c import d\n load('ui.menu')\n load(f'ui.{x}.game')"
    assert set(imports(source)) == {"a.b", "c.d", "scoreband.ui.menu", "scoreband.ui."}


def test_the_rules_import_only_the_rules_and_no_clock_files_or_pixels():
    allowed = ("scoreband.rules", "array", "collections", "json", "re", "struct", "sys", "typing")
    assert not offences(PACKAGE.glob("rules/*.py"), lambda name: not within(name, allowed))


def test_the_store_knows_no_screen_serial_line_or_driver():
    above = ("scoreband.ui", "scoreband.link", "scoreband.drivers", "scoreband.app")
    assert not offences(PACKAGE.glob("store/*.py"), lambda name: within(name, above))


def test_the_core_reaches_hardware_only_through_the_board_it_is_given():
    files = set(core()) - {CRASH_HANDLER}
    assert not offences(files, lambda name: within(name, HARDWARE))


@pytest.mark.parametrize("name", BOARDS)
def test_the_core_names_no_board(name):
    assert not [path for path in core() if name in path.read_text(encoding="utf-8")]


def test_nothing_on_the_watch_imports_the_simulator_or_the_tools():
    files = [*FIRMWARE.rglob("*.py*"), *CHECKOUT.glob("boards/*/*.py")]
    sources = [path for path in files if path.suffix != ".pyc"]
    assert not offences(sources, lambda name: within(name, ("scoreband_sim", "scoreband_tools")))


def test_the_simulator_imports_none_of_the_tools():
    assert not offences(
        CHECKOUT.glob("sim/**/*.py"), lambda name: within(name, ["scoreband_tools"])
    )
