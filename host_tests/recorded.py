"""Games that other scorers recorded. They are kept beside the checkout, and not in it."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "shared" / "data"


def recorded_file(name):
    if not (DATA / name).exists():
        pytest.skip(f"the recorded games are not in {DATA}")
    return DATA / name


def recorded(name):
    return [json.loads(line) for line in recorded_file(name).read_text().splitlines()]
