"""The mip route, which puts uncompiled source on the board."""

import json

from scoreband_tools.install.mip import PACKAGE_FILE, package_text

CHECKOUT = PACKAGE_FILE.parent
PSRAM_BYTES = 2_000_000
COPY = """
import os
def copy(path, content):
    for end in range(1, len(path)):
        if path[end] == "/":
            try:
                os.mkdir(path[:end])
            except OSError:
                pass
    with open(path, "wb") as file:
        file.write(content)
"""


def test_the_package_file_is_up_to_date():
    renew = "run python -m scoreband_tools.install.mip"
    assert PACKAGE_FILE.read_text(encoding="utf-8") == package_text(), renew


def test_its_files_boot_and_score_with_psram(make_watch):
    watch = make_watch("m5stickc-plus2", micropython=True, empty=True, heap_bytes=PSRAM_BYTES)
    files = {f"/lib/{path}": CHECKOUT / file for path, file in json.loads(package_text())["urls"]}
    for file in [*CHECKOUT.glob("boards/m5stickc-plus2/*.py"), CHECKOUT / "firmware/main.py"]:
        files[f"/{file.name}"] = file
    watch.execute(COPY)
    for path, file in files.items():
        watch.execute(f"copy({path!r}, {file.read_bytes()!r})")
    watch.cut()
    for key in "aab":  # Ultimate, Start, and a goal.
        watch.tap(key)
    assert json.loads(watch.send("state"))["state"]["score"] == {"a": 0, "b": 1}
