"""The package file for mip. `python -m scoreband_tools.install.mip` renews it in a checkout."""

import json
from pathlib import Path

from scoreband import VERSION
from scoreband_sim.image import BOARDS, sources

PACKAGE_FILE = Path(__file__).parents[3] / "package.json"


def package_text() -> str:
    rows = [
        json.dumps([path.removeprefix("/lib/"), "firmware/" + path.removeprefix("/lib/")])
        for path in sorted(sources(BOARDS[0]))
        if path.startswith("/lib/")
    ]
    urls = ",\n    ".join(rows)
    return f'{{\n  "version": "{VERSION}",\n  "urls": [\n    {urls}\n  ]\n}}\n'


if __name__ == "__main__":
    PACKAGE_FILE.write_text(package_text(), encoding="utf-8", newline="\n")
