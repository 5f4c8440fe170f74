"""Each kind of stored file, damaged in each way: the watch starts, salvages, and says so."""

import fnmatch
import json
import random

import pytest

from scoreband_tools.game_stream import events
from stress import framing, play
from stress.disk import Disk, start_with
from stress.faults import Faults, assert_same
from wearer import Wearer

KINDS = {
    "journal start": "live/0",
    "journal segment": "live/[1-9]*",
    "filed game": "games/*/*",
    "roster": "data/roster",
    "tally": "data/tally",
    "history": "data/history2",
    "previous roster": "data/previous*",
    "settings": "data/settings",
    "last setup": "data/ultimate",
    "recent names": "data/*[te]0",
}


def harms(content, rng):
    """Each kind of damage to a file, by name. None is a file that is gone."""
    spans = [(start, end) for start, end, _ in framing.split(content)]
    for start, end in spans:
        at = rng.randrange(start, end)
        flipped = bytes([content[at] ^ 1 << rng.randrange(8)])
        yield f"byte {at} flipped", content[:at] + flipped + content[at + 1 :]
    for start, end in spans[0], rng.choice(spans), spans[-1]:
        at = rng.randrange(start + 1, end)
        yield f"truncated at {at}", content[:at]
        noise = bytes(byte ^ rng.randrange(1, 256) for byte in content[at : at + 24])
        yield f"overwritten from {at}", content[:at] + noise + content[at + 24 :]
    yield "garbage", rng.randbytes(len(content))
    yield "garbage at its end", content + rng.randbytes(rng.randint(1, 40))
    yield "empty", b""
    yield "missing", None


def cases(full):
    return [(kind,) for kind in KINDS]


@pytest.fixture(scope="module")
def sound():
    """A watch with every kind of file, its snapshot, and its dump."""
    with Wearer("watchy", micropython=True) as watch:
        watch.choose("Ultimate", "Start")
        play.season(watch)
        yield watch, watch.snapshot(), play.contents(watch)


def test_a_damaged_file_is_salvaged(case, sound, full, tally):
    watch, snapshot, whole = sound
    rng, files, faults = random.Random(case[0]), Disk(snapshot).files(), Faults()
    paths = [path for path in fnmatch.filter(files, KINDS[case[0]]) if files[path]]
    trials = [(path, *harm) for path in paths for harm in harms(files[path], rng)]
    assert trials
    for path, harm, content in trials if full else [rng.choice(trials)]:
        with faults.case(f"{path}, {harm}"):
            tally["damaged files"] += 1
            start_with(watch, snapshot, {path: content})
            found, told = _read_it(watch, path)
            _assert_the_readable_is_kept(found, whole, files, path, content or b"")
            if _can_be_noticed(files, path, content):
                assert told, "the watch did not say so"
            if content:
                aside = Disk(watch.snapshot()).files("damaged")
                assert any(content in copy for copy in aside.values()), "it was not set aside"
            salvaged = play.contents(watch)
            assert bool(salvaged["damaged"]) >= bool(content)
            watch.cut()
            assert "damaged" not in watch.text(), "it was reported again"
            assert_same(play.contents(watch), salvaged, "a restart changed the salvage")
            play.assert_play_goes_on(watch, salvaged)
    faults.assert_none()


def _read_it(watch, path):
    """Has the watch read the file. Gives the first dump, and whether it spoke of damage."""
    notices = []

    def heed():
        watch.wait(1.1)
        while "damaged" in watch.text():
            notices.append(watch.text())
            watch.tap("a")

    heed()
    found = play.contents(watch)
    heed()
    if "previous" in path:
        watch.ask("rosterBack")
        heed()
    for sport, name_row in ("Ultimate", "Team A"), ("Cricket", "Player 1"):
        if sport.lower() in path:
            watch.menu("Main menu")
            for label in sport, name_row:
                watch.choose(label)
                heed()
    return found, bool(notices)


def _can_be_noticed(files, path, content):
    """A file that is gone, or a list that is empty, may be just what the watch wrote."""
    if path.startswith("live/"):
        return bool(content) or any(files[later] for later in _after(path, framing.journal(files)))
    return bool(content) or (content == b"" and "history" not in path)


def _after(item, items):
    return items[items.index(item) + 1 :]


def _assert_the_readable_is_kept(found, whole, files, path, content):
    def intact(*paths):
        return [
            record
            for one in paths
            for start, end, record in framing.split(files[one])
            if one != path or content[start:end] == files[one][start:end]
        ]

    filed = sorted(one for one in files if one.startswith("games/"))
    logs = {game["id"]: list(events(game)) for game in found["games"]}
    for game, paths in zip(whole["games"], [[one] for one in filed] + [framing.journal(files)]):
        records = intact(*paths)
        if records[:1] == [next(framing.split(files[paths[0]]))[2]]:  # Its setup can be read.
            wanted = [record for record in records if record[0] < framing.FIRST_STORE_KIND]
            assert logs.get(game["id"]) == wanted, f"the {game['game']} game lost events"

    rows = [data for _, _, data in intact("data/roster")]
    names = [player["name"] for player in found["roster"]["players"]]
    for player in whole["roster"]["players"]:
        if any(f"\t{player['name']}\t".encode() in row for row in rows):
            assert player["name"] in names, "a readable player was lost"

    history = found["roster"]["history"]
    if rows:
        for _, _, entry in intact(KINDS["history"]):
            assert json.loads(entry) in history, "a readable history entry was lost"
    if path.startswith("data/") and path not in (KINDS["roster"], KINDS["history"]):
        assert len(history) == len(whole["roster"]["history"]), "filed games left the history"
    if path != KINDS["settings"]:
        assert found["settings"] == whole["settings"]
