import json

import pytest

from tools.desk import Desk, play_season
from wearer import Wearer


@pytest.fixture
def desk(tmp_path, monkeypatch, capsys):
    desk = Desk(tmp_path, monkeypatch, capsys)
    yield desk
    desk.close()


@pytest.fixture(scope="session")
def season_line():
    """A dump as the watch sent it."""
    with Wearer() as watch:
        play_season(watch)
        return watch.send("dump")


@pytest.fixture
def season(season_line):
    return json.loads(season_line)
