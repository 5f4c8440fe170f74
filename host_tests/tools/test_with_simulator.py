"""The commands with no stand-in: through `--sim`, and over TCP to `scoreband sim --listen`."""

import json
import re
import subprocess
import sys
from pathlib import Path

from scoreband_tools.cli import main

SCOREBAND = Path(sys.executable).with_name("scoreband")


def round_trip(where, season, tmp_path):
    def run(*words):
        assert main([*map(str, words), *where]) == 0

    first, second, sheet = (tmp_path / name for name in ("1.json", "2.json", "team.csv"))
    first.write_text(json.dumps(season))
    run("restore", first)
    run("roster", "pull", "-o", sheet)
    sheet.write_bytes(sheet.read_bytes() + b"Nia,W\n")
    run("roster", "push", sheet)
    run("delete", "0", "--yes")
    run("dump", "-o", second)
    dump = json.loads(second.read_bytes())
    assert dump["games"][:3] == season["games"][1:4]
    assert dump["games"][3]["points"] == season["games"][4]["points"]
    assert dump["roster"]["players"][:-1] == season["roster"]["players"]
    assert dump["roster"]["players"][-1]["name"] == "Nia"


def test_on_a_new_flash(season, tmp_path):
    round_trip(["--sim", "--flash", str(tmp_path / "flash")], season, tmp_path)


def test_over_tcp_to_micropython(season, tmp_path):
    options = ["--micropython", "--headless", "--listen", "0", "--flash", tmp_path / "flash"]
    with subprocess.Popen([SCOREBAND, "sim", *options], stderr=subprocess.PIPE, text=True) as sim:
        try:
            url = next(
                found[0] for line in sim.stderr if (found := re.search(r"socket:\S*\d", line))
            )
            round_trip(["--port", url], season, tmp_path)
        finally:
            sim.terminate()
