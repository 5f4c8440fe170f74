import csv
import json
import random
from pathlib import Path

from tools.desk import NAMES, named_squad, play, score
from wearer import squad

SAMPLE = Path(__file__).parents[2] / "examples" / "roster.csv"


def web_app_file():
    chance = random.Random(1)

    def new_id():
        return "".join(chance.choices("abcdefghijklmnopqrstuvwxyz0123456789", k=7))

    players = squad(20, 20)
    for player in players:
        player.update(id=new_id(), pointsPlayed=chance.randrange(90))
    for player, name in zip(players, NAMES):
        player.update(name=name, available=False, shirt=7)
    ids = [player["id"] for player in players] + [new_id() for _ in range(5)]
    history = [
        {
            "timestamp": 1_700_000_000_000 + 61_001 * point,
            "line": chance.sample(ids, 7),
            "context": chance.choice("OD"),
            "ratio": chance.choice(["4M-3W", "3M-4W", "auto"]),
        }
        for point in range(500)
    ]
    history[3]["note"] = "🥏"
    return {"players": players, "history": history, "nextContext": "D", "nextRatio": "auto"}


def test_a_full_web_app_file_goes_in_and_out_unchanged(desk, micropython):
    desk.plug_in(micropython=micropython)
    roster = web_app_file()
    extras = {"autoBase": "4M-3W", "score": {"us": 1}, "halfSet": False, "ui": {}}
    desk.succeed("roster", "push", desk.file(json.dumps(roster | extras, indent=2)))
    assert json.loads(desk.succeed("roster", "pull").out) == roster


def test_names_stay_text_through_a_spreadsheet(desk, micropython):
    watch = desk.plug_in(micropython=micropython)
    watch.push_roster(named_squad())
    path = desk.folder / "Team.CSV"
    desk.succeed("roster", "pull", "-o", path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        cells = [row["name"] for row in csv.DictReader(file)]
    assert cells[:5] == ["<b>", "'=1+1", *NAMES[2:5]]
    assert "already" in desk.succeed("roster", "push", path).err
    other = desk.plug_in(micropython=micropython)
    desk.succeed("roster", "push", path)
    for pushed, first in zip(other.roster()["players"], named_squad(), strict=True):
        assert pushed == first | {"id": pushed["id"]}


def test_a_csv_keeps_ids_points_and_history_and_can_be_taken_back(desk):
    watch = desk.plug_in()
    assert "no roster has been replaced" in desk.fail("roster", "back")
    desk.succeed("roster", "push", SAMPLE)
    play(watch, "Reds", "abab", lines="roster")
    watch.do("reset")
    old = watch.roster()
    path = desk.file("Name;Gender;Shirt\nNia;F;1\n ZOË ;FMP;2\nada;female;3\n", "new.csv")
    said = desk.succeed("roster", "push", path).err
    assert "1 new, 2 kept and 12 removed" in said
    assert 'Columns not read: "Shirt"' in said
    nia, zoe, ada = watch.roster()["players"]
    assert (nia["pointsPlayed"], len(nia["id"])) == (0, 7)
    assert [zoe, ada] == [old["players"][6] | {"name": "ZOË"}, old["players"][0] | {"name": "ada"}]
    assert ada["pointsPlayed"] > 0
    assert watch.roster()["history"] == old["history"] != []
    desk.succeed("roster", "push", path)
    desk.succeed("roster", "back")
    assert watch.roster() == old


def test_a_push_in_mid_game_leaves_its_record_and_undo(desk, micropython):
    watch = desk.plug_in(micropython=micropython)
    desk.succeed("roster", "push", SAMPLE)
    play(watch, "Reds", "aba", lines="roster")
    points = watch.dump()["games"][0]["points"]
    rows = SAMPLE.read_text(encoding="utf-8").splitlines()
    desk.succeed("roster", "push", desk.file("\n".join([rows[0], "Nia,W", *rows[:1:-1]]), "b.csv"))
    assert watch.dump()["games"][0]["points"] == points
    score(watch, "b")
    for _ in range(4):
        state = watch.do("undo")
    assert (state["score"], state["line"]) == ({"a": 0, "b": 0}, points[0]["line"])
    assert {player["pointsPlayed"] for player in watch.roster()["players"]} == {0}
    assert watch.roster()["history"] == []


def test_a_roster_pulled_edited_and_pushed_in_mid_game_doubles_nothing(desk):
    watch = desk.plug_in()
    watch.push_roster(squad(), [{"line": ["m1"]}])
    play(watch, "Reds", "ab", lines="roster")
    roster = json.loads(desk.succeed("roster", "pull").out)
    for edit in (lambda: roster["players"][0].update(name="Al"), lambda: roster["history"].pop(0)):
        edit()
        desk.succeed("roster", "push", desk.file(roster))
        assert watch.roster() == roster
    watch.do("undo")
    assert watch.roster()["history"] == roster["history"][:1]


def test_a_repeated_name_needs_as_many_namesakes_on_the_watch(desk):
    watch = desk.plug_in()
    path = desk.file("name,gender\nSam,W\nSam,M\n", "team.csv")
    assert 'row 3: "Sam" is on row 2 too' in desk.fail("roster", "push", path)
    watch.push_roster([player | {"name": "Sam"} for player in squad(1, 1)])
    desk.succeed("roster", "push", path)
    assert [player["id"] for player in watch.roster()["players"]] == ["w1", "m1"]
