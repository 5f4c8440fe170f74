"""`scoreband sim` and `--sim`, with the real firmware."""

import json

import pytest

from scoreband_sim.port import SimPort
from scoreband_tools.cli import main

GAME = 'send {"cmd": "new", "game": "ultimate"}\ntap a\ncut\nsend state\n'


@pytest.mark.parametrize("interpreter", [[], ["--micropython"]])
def test_a_script_leaves_a_flash_that_sim_port_opens(tmp_path, capfd, interpreter):
    (tmp_path / "game").write_text(GAME)
    options = ["--board", "watchy", "--flash", str(tmp_path / "flash"), *interpreter]
    assert main(["sim", *options, "--script", str(tmp_path / "game")]) == 0
    _, last = capfd.readouterr().out.splitlines()
    assert json.loads(last)["state"]["score"] == {"a": 1, "b": 0}
    with SimPort(tmp_path / "flash") as port:
        port.timeout = 0.5
        port.read(port.in_waiting)
        port.write(b"state\n")
        assert json.loads(port.read(10_000))["state"]["score"] == {"a": 1, "b": 0}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--script", "missing"], "missing: No such file"),
        (["--script", "-", "--listen", "0"], "choose one"),
        (["--headless"], "needs --script or --listen"),
        (["--empty", "--script", __file__], "needs --micropython"),
    ],
)
def test_a_bad_request_fails_in_one_line(tmp_path, capfd, words, cause):
    assert main(["sim", "--flash", str(tmp_path / "flash"), *words]) == 1
    (line,) = capfd.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / "flash").exists()
