"""Records whose checksums hold but whose content is nonsense, as an upload could bring."""

import random

import pytest

from stress import framing, hostile, play
from stress.disk import Disk, start_with
from stress.faults import Faults
from stress.screens import assert_text_fits
from wearer import Wearer

MOST_GAME_BYTES = 32_000


def cases(full):
    return [(seed,) for seed in range(10 if full else 1)]


@pytest.fixture(scope="module")
def samples():
    """A watch with a roster and no games, its snapshot, and the records of some filed games."""
    with Wearer("watchy", micropython=True) as watch:
        play.push_squad(watch)
        blank = watch.snapshot()
        play.cricket(watch)
        play.lines(watch)
        play.ultimate(watch, lines="roster")
        watch.do("setLine", line=["m1", "w1"])
        play.ultimate(watch, format="usau")
        for cmd, fields in ("timeout", {"team": "a"}), ("correct", {"target": 9}), ("undo", {}):
            watch.do(cmd, **fields)
        watch.do("cap", cap="half")
        watch.do("gameClock", seconds=90)
        watch.do("reset")
        filed = Disk(watch.snapshot()).files("games").values()
        yield watch, blank, [[record for *_, record in framing.split(one)] for one in filed]


def nonsense(records, rng):
    records = list(records)
    for _ in range(rng.choice((1, 1, 2, 4))):
        at = rng.randrange(len(records))
        kind, seconds, data = records[at]
        spot = rng.randrange(len(data) + 1)
        byte = rng.choice((rng.randrange(4), rng.randrange(256), 255))
        records[at : at + 1] = rng.choice(
            (
                [(kind, seconds, data[:spot] + bytes([byte]) + data[spot + 1 :])],
                [(kind, seconds, data[:spot] + bytes([byte]) + data[spot + 1 :])],
                [(kind, seconds, hostile.mangled(data, rng))],
                [(kind, seconds, data[:spot])],
                [(kind, rng.choice((0, 2**26 - 1)), data)],
                [(rng.randrange(1, 32), seconds, data)],
                [
                    records[at],
                    (rng.randrange(1, 32), seconds, rng.randbytes(rng.choice((0, 1, 9, 300)))),
                ],
                [records[at]] * rng.choice((2, 120)),
                [rng.choice(records)],
            )
        )
    return b"".join(framing.pack(*record) for record in records)


def unfiled(records):
    """What the journal held before the records that filing adds."""
    return [record for record in records if record[0] <= framing.CAST]


def use(watch):
    """Reads every game in every way, and plays on in the open one."""
    for request in "dump", "games", "state", "undo":
        play.strictly(watch.send(request))
    for key in "abcca":
        watch.push(key, 60)
        watch.run(600)
        assert_text_fits(watch)
    watch.new()
    play.move(watch)
    assert play.plays(play.contents(watch)["games"][-1])


@pytest.mark.parametrize("way_in", ["journal", "filed", "upload"])
def test_nonsense_never_stops_the_watch(case, way_in, samples, full, tally):
    watch, blank, games = samples
    rng, faults = random.Random(f"{way_in} {case}"), Faults()
    for count in range(40 if full else 5):
        records = rng.choice(games)
        filed = way_in == "filed" or (way_in == "upload" and rng.random() < 0.5)
        content = nonsense(records if filed else unfiled(records), rng)
        with faults.case(f"number {count}, {len(content)} bytes"):
            tally["fuzzed journals"] += 1
            path = {"journal": "live/0", "filed": "games/0/0"}.get(way_in)
            # On flash, nonsense can pass its checksum only by chance, amid other damage.
            start_with(watch, blank, {path: b"\0" + content} if path else {})
            if not path:
                watch.ask(
                    "putGame", crc32=watch.upload(content), **({"number": 0} if filed else {})
                )
            use(watch)
    faults.assert_none()


@pytest.mark.parametrize("sample", range(4))
def test_the_longest_journal_fits_the_heap(sample, samples):
    """Its last event, over and over. The watch may refuse it, but must not run out of memory."""
    watch, blank, games = samples
    records = unfiled(games[sample])
    last = framing.pack(
        *[record for record in records if record[0] < framing.FIRST_STORE_KIND][-1]
    )
    content = b"".join(framing.pack(*record) for record in records)
    start_with(watch, blank, {"live/0": content + last * (MOST_GAME_BYTES // len(last))})
    use(watch)


def test_the_largest_upload_of_noise_is_refused(samples):
    watch, blank, _ = samples
    start_with(watch, blank, {})
    checksum = watch.upload(random.Random(0).randbytes(2 * MOST_GAME_BYTES))
    assert not watch.ask("putGame", crc32=checksum, number=0)["ok"]
