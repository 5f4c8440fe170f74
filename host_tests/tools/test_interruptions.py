"""The cable is pulled, or the power goes, in the middle of a restore or a push."""

import pytest

from scoreband_tools.connection import Connection
from scoreband_tools.errors import Failure
from tools.desk import contents, play
from wearer import squad

POWER_CUTS = 6


def empty(watch):
    watch.new()


def used(watch):
    watch.do("clock", unix=1_790_000_000)
    play(watch, "Own")
    watch.do("reset")


@pytest.mark.parametrize("prepare", [empty, used])
def test_a_restore_that_stops_after_every_step_ends_the_same(desk, season, monkeypatch, prepare):
    path = desk.file(season)
    whole = desk.plug_in()
    prepare(whole)
    desk.succeed("restore", path)
    steps = [name for name in desk.commands if name not in ("upload", "info")]

    request = Connection.request

    def one_step(connection, command, **options):
        reply = request(connection, command, **options)
        if command["cmd"] in steps:
            raise Failure("the power went")
        return reply

    monkeypatch.setattr(Connection, "request", one_step)
    watch = desk.plug_in()
    prepare(watch)
    for _ in steps:
        assert desk.run("restore", path).code == 1
        watch.cut()
    desk.succeed("restore", path)
    assert contents(watch.dump()) == contents(whole.dump())
    assert watch.roster() == season["roster"]


def cut_in(desk, words, prepare):
    """Watches that lost power at writes spread over the command, the last one included."""
    watch = desk.plug_in(micropython=True)
    prepare(watch)
    before = watch.counters
    desk.succeed(*words)
    spent = watch.counters - before
    writes = spent.flash_erases + spent.flash_programs
    for cut in range(1, POWER_CUTS + 1):
        watch = desk.plug_in(micropython=True)
        prepare(watch)
        watch.cut_at(writes * cut // POWER_CUTS, torn=bool(cut % 2))
        assert desk.run(*words).code == 1
        watch.cut()
        yield watch


def test_a_restore_cut_by_the_power_ends_the_same_when_run_again(desk, season):
    words = ("restore", desk.file(season))
    for watch in cut_in(desk, words, lambda watch: None):
        desk.succeed(*words)
        assert contents(watch.dump()) == contents(season)
        assert watch.dump()["damaged"] == []


def test_a_push_cut_by_the_power_is_whole_or_absent(desk, season):
    old = {}

    def prepare(watch):
        watch.push_roster(squad(3, 3), [{"line": ["m1"]}])
        old.update(watch.roster())

    words = ("roster", "push", desk.file(season["roster"]))
    for watch in cut_in(desk, words, prepare):
        assert watch.roster() in (old, season["roster"])
        desk.succeed(*words)
        assert watch.roster() == season["roster"]
        desk.succeed("roster", "back")
        assert watch.roster() == old


def test_a_push_whose_cable_is_pulled_changes_nothing(desk, season):
    watch = desk.plug_in()
    watch.push_roster(squad(3, 3))
    old, words = watch.roster(), ("roster", "push", desk.file(season["roster"]))
    for sent in range(100, 4000, 700):
        desk.cable.pulled_after_bytes = desk.cable.bytes_sent + sent
        assert "check its cable" in desk.fail(*words)
        assert watch.roster() == old
    desk.cable.pulled_after_bytes = None
    desk.succeed(*words)
    assert watch.roster() == season["roster"]


def test_a_push_garbled_on_the_line_changes_nothing(desk, season, monkeypatch):
    watch = desk.plug_in()
    write = desk.cable.write
    monkeypatch.setattr(desk.cable, "write", lambda data: write(data.replace(b"Z", b"Y", 1)))
    assert "damaged on its way" in desk.fail("roster", "push", desk.file(season["roster"]))
    assert watch.roster()["players"] == []
