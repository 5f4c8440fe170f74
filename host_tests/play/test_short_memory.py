"""Where the heap may have no room for something that changes nothing, the watch goes on."""

import json

from wearer import squad

# The next calls of a function fail as they would in a full heap.
STARVE = """
def starve(owner, name, times):
    real, left = getattr(owner, name), [times]
    def starved(*arguments, **options):
        left[0] -= 1
        if left[0] >= 0:
            raise MemoryError
        return real(*arguments, **options)
    setattr(owner, name, starved)
"""


def with_a_filed_game(wear):
    wearer = wear(probe="from scoreband.store.archive import Archive" + STARVE)
    wearer.push_roster(squad())
    wearer.new(lines="roster")
    wearer.do("score", team="a")
    wearer.new("lines")
    wearer.do("confirm")
    wearer.execute("starve(Archive, 'open', 99)")
    return wearer


def test_a_saved_games_details_are_refused(wear):
    wearer = with_a_filed_game(wear)
    wearer.menu("Main menu", "History", "Team A", "Details")
    assert "Too little memory" in wearer.text()
    wearer.tap("a")
    assert wearer.selected().startswith("Details")


def test_the_latest_points_end_where_the_memory_does(wear):
    wearer = with_a_filed_game(wear)
    wearer.menu("Points so far")
    assert "last" in wearer.text() and "No memory for older ones" in wearer.text()
    wearer.tap("c")
    assert wearer.text().startswith("Menu")


def test_a_line_that_does_not_fit_is_parsed_again_with_the_screens_closed(wear):
    wearer = wear(probe="from scoreband.rules import strict_json" + STARVE)
    wearer.new()
    wearer.menu("Stats")
    wearer.execute("starve(strict_json, 'parse', 1)")
    assert json.loads(wearer.send('{"cmd":"score","team":"b"}'))["state"]["score"]["b"] == 1
    assert wearer.score() == (0, 1)
