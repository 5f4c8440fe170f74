"""`scoreband install`, through the real mpremote, on simulated MicroPython boards."""

import io
import json
import time
from types import SimpleNamespace

import pytest
from littlefs import LittleFS

from scoreband_sim.image import PACK_PATH, compile_files, compiled, sources
from scoreband_tools.cli import main
from tools.cable import PORT, Cable

PLUS2 = "m5stickc-plus2"


def install(*more, board=PLUS2):
    return main(["install", "--board", board, "--port", PORT, *more])


def files_on(watch):
    """Read from the flash chip itself, but for the open game, which notes each clock setting."""
    image = watch.storage.read_bytes()
    flash = LittleFS(block_size=4096, block_count=len(image) // 4096, mount=False)
    flash.context.buffer = bytearray(image)
    flash.mount()
    files = {}
    for folder, _, names in flash.walk("/"):
        for name in names if folder != "/live" else ():
            with flash.open(path := f"{folder.rstrip('/')}/{name}", "rb") as file:
                files[path] = file.read()
    return files


def put(watch, path, text):
    watch.execute(f"with open({path!r}, 'w') as file: file.write({text!r})")


def score(watch):
    return json.loads(watch.send("state"))["state"]["score"]


@pytest.fixture
def empty_board(make_watch, monkeypatch):
    return Cable(make_watch(micropython=True, empty=True), monkeypatch)


@pytest.fixture
def in_play(make_watch, monkeypatch):
    """A watch that has fallen asleep at 1-0."""
    watch = make_watch(micropython=True, usb=True)
    watch.send('{"cmd":"new","game":"ultimate"}')
    watch.tap("a")
    watch.wait(60)
    return Cable(watch, monkeypatch)


def test_an_empty_board_is_filled_and_plays(empty_board, capsys):
    watch = empty_board.watch
    put(watch, "/main.py", "print('my own')")
    put(watch, "/boot.py", "# As MicroPython leaves it.")
    assert install() == 0
    output = capsys.readouterr()
    assert not output.out and "is running" in output.err and "as /main.py.old" in output.err
    code = {path: data for path, data in files_on(watch).items() if not path.startswith("/data/")}
    assert code == {**compiled(PLUS2), "/main.py.old": b"print('my own')"}
    assert json.loads(watch.send("info"))["unix"] == pytest.approx(time.time(), abs=600)
    watch.send('{"cmd":"new","game":"ultimate"}')
    watch.tap("b")
    assert score(watch) == {"a": 0, "b": 1}


def test_an_update_copies_what_changed_drops_stale_code_and_keeps_the_game(in_play, capsys):
    watch = in_play.watch
    put(watch, "/notes.txt", "mine")
    put(watch, "/lib/other.py", "mine")
    assert install() == 0
    assert "Every file was up to date" in capsys.readouterr().err
    before = files_on(watch)

    watch.execute("import os\nos.mkdir('/lib/scoreband/crash')\nos.mkdir('/scoreband')")
    for path in ["crash/__init__.mpy", "app.py", "pack.mpy"]:
        put(watch, "/lib/scoreband/" + path, "stale")
    put(watch, "/board.py", "stale")
    assert install() == 0
    assert "Stale files removed: 5." in capsys.readouterr().err
    assert files_on(watch) == before
    assert score(watch) == {"a": 1, "b": 0}


def test_an_update_sends_only_the_module_that_changed(in_play, monkeypatch, tmp_path):
    files = sources(PLUS2)
    changed = tmp_path / "crash.py"
    changed.write_text(files["/lib/scoreband/crash.py"].read_text().replace("cannot", "can not"))
    newer = compile_files(files | {"/lib/scoreband/crash.py": changed})
    monkeypatch.setattr("scoreband_tools.commands.install.compiled", lambda board: newer)
    assert install() == 0
    assert files_on(in_play.watch)[PACK_PATH] == newer[PACK_PATH]
    assert in_play.bytes_sent < len(newer[PACK_PATH]) / 8
    assert score(in_play.watch) == {"a": 1, "b": 0}


def test_an_install_cut_at_any_point_keeps_the_power_on_and_is_mended(in_play, capsys):
    watch = in_play.watch

    def age():
        put(watch, "/lib/scoreband/stale.mpy", "old")
        put(watch, "/boot.py", compiled(PLUS2)["/boot.py"].decode() + "# old")
        in_play.bytes_sent = 0

    age()
    assert install() == 0
    whole, bytes_needed = files_on(watch), in_play.bytes_sent
    stopped = 0
    for eighth in range(1, 8):
        age()
        in_play.pulled_after_bytes = bytes_needed * eighth // 8
        capsys.readouterr()
        assert install() == 1
        assert "check its cable" in capsys.readouterr().err
        watch.cut()
        assert watch.simulation.circuit.levels[4] == 1
        stopped += watch.at_repl
        in_play.pulled_after_bytes = None
        assert install() == 0
        assert files_on(watch) == whole
    assert stopped
    assert score(watch) == {"a": 1, "b": 0}


def test_a_board_with_no_room_is_left_running(in_play, monkeypatch, capsys):
    files = compiled(PLUS2) | {"/lib/scoreband/huge.bin": bytes(7_000_000)}
    monkeypatch.setattr("scoreband_tools.commands.install.compiled", lambda board: files)
    assert install() == 1
    assert "KB more room" in capsys.readouterr().err
    in_play.watch.wait(2)
    assert score(in_play.watch) == {"a": 1, "b": 0}


@pytest.mark.parametrize(
    "version, machine, mpy, advice",
    [
        ((1, 26, 1), "ESP32 module with ESP32", 6, "1.26.1 is too old: get the ESP32_GENERIC"),
        ((2, 0, 0), "ESP32 module with ESP32", 7, "2.0.0 is too new"),
        ((1, 29, 0), "ESP32S3 module with ESP32S3", 6, "needs a classic ESP32"),
    ],
)
def test_the_wrong_micropython_is_refused(
    make_watch, monkeypatch, capsys, version, machine, mpy, advice
):
    probe = (
        "import sys\n"
        f"class Other: version, _machine, _mpy = {version}, {machine!r}, {mpy}\n"
        "sys.implementation = Other"
    )
    watch = make_watch(micropython=True, empty=True, probe=probe)
    Cable(watch, monkeypatch)
    assert install() == 1
    assert advice in capsys.readouterr().err
    assert not files_on(watch)


def test_a_board_without_micropython_is_told_which_image_to_get(capsys, monkeypatch, empty_board):
    monkeypatch.setattr(empty_board, "read", lambda size: b"I (27) factory test\r\n")
    assert install() == 1
    assert "micropython.org/download/ESP32_GENERIC" in capsys.readouterr().err


@pytest.fixture
def image(tmp_path):
    path = tmp_path / "ESP32_GENERIC.bin"
    path.write_bytes(b"\xe9".ljust(0x7000, b"\0") + b"\xaa\x50")
    return path


@pytest.fixture
def esptool(monkeypatch):
    """There is no chip to flash, so this only notes its runs."""
    esptool = SimpleNamespace(runs=[], returncode=0)
    monkeypatch.setattr("subprocess.run", lambda words, **_: esptool.runs.append(words) or esptool)
    return esptool


@pytest.mark.parametrize("answer", ["", "n\n"])
def test_an_image_needs_a_yes(empty_board, image, esptool, monkeypatch, capsys, answer):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert install("--image", str(image)) == 1
    assert "nothing was changed" in capsys.readouterr().err
    assert not esptool.runs


def test_an_image_is_flashed_and_then_filled(empty_board, image, esptool, monkeypatch, capsys):
    esptool.returncode = 2
    assert install("--image", str(image), "--yes") == 1
    assert "could not flash" in capsys.readouterr().err
    esptool.returncode = 0
    monkeypatch.setattr("sys.stdin", io.StringIO("Y\n"))
    assert install("--image", str(image)) == 0
    assert esptool.runs[1][-4:] == ["write-flash", "--erase-all", "0x1000", str(image.resolve())]


@pytest.mark.parametrize("at, byte", [(0, b"<"), (12, b"\x09"), (0x7000, b"\0")])
def test_a_web_page_or_another_chips_image_or_a_bare_app_erases_nothing(
    image, esptool, capsys, at, byte
):
    content = image.read_bytes()
    image.write_bytes(content[:at] + byte + content[at + 1 :])
    assert install("--image", str(image), "--yes") == 1
    assert "not a whole image for a classic ESP32" in capsys.readouterr().err
    assert not esptool.runs
