"""A flash that fills: an early warning, room to finish, and nothing deleted unasked."""

import base64

import pytest

from scoreband_sim.device.protocol import BLOCK_BYTES
from stress import play
from stress.disk import Disk, start_with
from stress.faults import Faults, assert_same
from wearer import squad

FEWEST_GAMES_AFTER_WARNING = 20


def fill(watch, free_blocks):
    """Someone else's files take all of the flash but so many blocks."""
    disk = Disk(watch.snapshot())
    disk.fs.mkdir("other")
    # A file's blocks also hold pointers to one another.
    disk.write("other/large", bytes((disk.free_bytes() // BLOCK_BYTES - free_blocks - 8) * 4088))
    while disk.free_bytes() > free_blocks * BLOCK_BYTES:
        disk.write(f"other/{disk.free_bytes()}", bytes(4000))
    watch.restore(disk.snapshot())
    watch.cut()


def delete_oldest(watch, count):
    for game in watch.ask("games")["games"][:count]:
        watch.do("deleteGame", number=game["number"], id=game["id"])


def play_until_refused(watch):
    """Gives the number of games played, and how many of them came before the first warning."""
    played, unwarned = 0, None
    while (reply := watch.ask("new", game="ultimate", lines="roster", target=99))["ok"]:
        watch.wait(0.1)
        if unwarned is None and "Flash low" in watch.text():
            unwarned = played
        play.score(watch, "abab")
        played += 1
    assert "full" in reply["error"] and "delete" in reply["error"]
    return played, unwarned


def test_it_warns_early_keeps_room_and_recovers(wear, full):
    watch = wear("watchy")
    watch.push_roster(squad(20, 20))
    if not full:
        fill(watch, free_blocks=130)
    played, unwarned = play_until_refused(watch)
    assert 0 < unwarned <= played - FEWEST_GAMES_AFTER_WARNING
    assert watch.ask("info")["lowOnRoom"]

    refused = watch.ask("upload", size=40_000, offset=0, data="")
    assert "full" in refused["error"]
    play.score(watch, "ab" * 96 + "a")
    assert watch.state()["complete"]
    watch.do("reset")
    watch.cut()
    games = play.contents(watch)["games"]
    assert [len(play.plays(game)) for game in games] == [4] * (played - 1) + [197]

    watch.choose("Ultimate")
    assert "Flash low" in watch.text()
    watch.choose("Start")
    assert "full" in watch.text() and watch.state() is None

    delete_oldest(watch, 10)
    play.assert_play_goes_on(watch, play.contents(watch))
    assert_same(play.contents(watch)["games"][:-1], games[10:], "other games changed")


def test_the_reserve_sees_the_longest_game_through(wear, full):
    watch = wear("watchy")
    fill(watch, free_blocks=70)
    while watch.ask("new", game="cricket", players=play.PLAYERS)["ok"]:
        for _ in range(12):
            watch.do("throw", dart="S1")
    thrown = 12
    while (reply := watch.ask("throw", dart="S2"))["ok"]:
        thrown += 1
        if thrown == 150 and not full:
            break
    assert "flash" not in reply.get("error", "")
    watch.do("reset")
    assert len(play.contents(watch, last=1)["games"][0]["darts"]) == thrown


def cases(full):
    return [(blocks,) for blocks in (range(8) if full else [0])]


def test_with_no_room_at_all_nothing_is_lost(case, wear, full):
    """Each action is then either refused, with no change, or lasts."""
    watch, faults = wear("watchy"), Faults()
    play.season(watch)
    for _ in range(2):
        play.ultimate(watch, "ab" * 9, lines="roster", target=99)
    fill(watch, free_blocks=case[0])
    goal = ("score", {"team": "a"})
    others = [("settings", {"restSec": 30}), ("clock", {"unix": 1_790_000_000}), ("undo", {})]
    others += [("rosterBack", {}), ("new", {"game": "lines"}), ("reset", {})]
    before = play.contents(watch)
    for cmd, fields in [goal] * (70 if full else 3) + others:
        with faults.case(cmd):
            reply = watch.ask(cmd, **fields)
            after, earlier = play.contents(watch), before
            before = after
            if not reply["ok"]:
                assert "full" in reply["error"]
                assert len(after["games"]) == len(earlier["games"])
                assert list(map(play.plays, after["games"])) == list(
                    map(play.plays, earlier["games"])
                )
            watch.cut()
            assert_same(play.contents(watch), after, "a restart changed it")
    faults.assert_none()
    delete_oldest(watch, 3)
    start_with(watch, watch.snapshot(), {"other/large": None})
    play.assert_play_goes_on(watch, play.contents(watch))


@pytest.mark.parametrize("path", ["data/roster", "data/settings", "games/0/0", "live/0"])
def test_damage_stays_in_place_while_there_is_no_room_for_a_copy(wear, path):
    watch = wear("watchy")
    play.season(watch)
    disk = Disk(watch.snapshot())
    damaged = disk.read(path)[:-1] + b"?"
    disk.write(path, damaged)
    watch.restore(disk.snapshot())
    fill(watch, free_blocks=0)
    play.contents(watch)
    kept = Disk(watch.snapshot()).files().values()
    assert any(damaged in content for content in kept)


def test_an_upload_that_was_stopped_gives_its_room_back(wear):
    watch = wear("watchy")
    free = watch.ask("info")["freeBytes"]
    piece = base64.b64encode(bytes(600)).decode()
    for offset in range(0, 30_000, 600):
        watch.do("upload", size=60_000, offset=offset, data=piece)
    watch.write(b"\x03")
    watch.wait(1)
    assert watch.at_repl
    watch.cut()
    assert watch.ask("info")["freeBytes"] == free
