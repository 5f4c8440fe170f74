"""Scenes of ultimate."""

from screens.cast import PLAYERS

TEAMS = ["Reds", "Blues"]


def goals(wearer, scorers):
    wearer.keys_in(scorers.upper())


def after_rest(wearer, seconds):
    wearer.wait(seconds)
    wearer.tap("c")


def setting_up(wearer):
    wearer.choose("Ultimate")
    yield "setup", "First pull"
    wearer.choose("Team A")
    yield "name picker", "Type a name"
    wearer.choose("Type a name")
    wearer.keys_in("BBba")
    yield "keyboard", "R_"
    wearer.keys_in("Cc")
    wearer.go_to("Game to")
    yield "setup, further down", "Game to 15"
    wearer.tap("a")
    yield "number", "1-99"
    wearer.tap("c")
    wearer.choose("More rules")
    yield "more rules", "Ratio rule"
    wearer.go_to("Hard cap")
    yield "more rules, caps", "Hard cap"
    wearer.go_to("Pull at")
    yield "more rules, signals", "Pull at"
    wearer.tap("c")
    wearer.choose("Start")
    yield "first point", "PULL"
    goals(wearer, "b" * 8 + "a" + "b" * 7)
    yield "winner with the default name", "Winner: Team B"


def a_game(wearer):
    wearer.new(teams=TEAMS)
    goals(wearer, "abaab")
    yield "rolling lines", "F1"
    wearer.hold("c")
    yield "undo notice", "Undone"
    wearer.wait(30)
    wearer.tap("a")
    yield "locked", "unlock"
    wearer.menu()
    yield "menu", "Timeout Reds"
    wearer.choose("Correct")
    yield "corrections", "Pulling"
    wearer.tap("c")
    wearer.choose("Caps and half")
    yield "caps by hand", "Halftime now"
    wearer.choose("End game now")
    yield "question", "yes"
    wearer.keys_in("cc")
    wearer.choose("Game clock")
    yield "game clock", "Pause"
    wearer.choose("Pause")
    yield "clock paused", "pause"
    wearer.menu("Game clock", "Run")
    goals(wearer, "bbbabaaaa")
    yield "halftime", "continue"
    wearer.hold("b")
    yield "refusal", "continues"
    wearer.wait(30)
    wearer.tap("a")
    yield "halftime, locked", "wake"
    wearer.hold("a")
    wearer.wait(1)
    goals(wearer, "ab" * 6)
    yield "game point", "Game point Reds"
    goals(wearer, "bbb")
    yield "universe point", "Universe point"
    goals(wearer, "a")
    yield "winner", "Winner: Reds"
    wearer.hold("a")
    yield "stats", "Breaks"
    wearer.tap("b")
    yield "stats, points", "Ratio"
    wearer.keys_in("cc")
    yield "menu after the end", "New game"


def a_tournament_game(wearer):
    caps = {"halfCapMin": 4, "softCapMin": 8, "hardCapMin": 12}
    wearer.new(teams=["Växjö Åskbollar", "Les Révolutionnaires"], format="usau", **caps)
    goals(wearer, "aba")
    yield "long names, pull clock", "Växjö"
    wearer.menu()
    yield "menu with timeouts", "(2)"
    wearer.choose("Timeout")
    yield "timeout", "Timeout"
    after_rest(wearer, 240)
    yield "half cap due", "Half cap"
    goals(wearer, "a")
    yield "half cap", "half at 4"
    goals(wearer, "aa")
    after_rest(wearer, 240)
    yield "soft cap due", "Soft cap"
    goals(wearer, "b")
    yield "soft cap", "game to 5"
    after_rest(wearer, 240)
    yield "hard cap due", "Hard cap"
    goals(wearer, "b")
    yield "winner with a long name", "Winner: Växjö"
    wearer.hold("a")
    yield "stats with timeouts", "TO left"


def other_rules(wearer):
    wearer.new(teams=TEAMS, lines="off", halfAt=2)
    goals(wearer, "a")
    yield "no lines", "Game to 15"
    wearer.menu("Caps and half", "Call soft cap")
    goals(wearer, "a")
    yield "cap in halftime", "game to 3"
    wearer.new(teams=TEAMS, ratioRule="none", openCount=14)
    goals(wearer, "a")
    yield "single gender", "8,9,10"
    wearer.new(teams=TEAMS, ratioRule="endzone", openCount=13, fmpCount=13)
    goals(wearer, "aba")
    yield "endzone rule, large squads", "O:13"
    goals(wearer, "b")
    wearer.menu("Caps and half", "End game now")
    wearer.hold("a")
    yield "ended level", "Ended level"


def roster_lines(wearer):
    wearer.push_roster(PLAYERS)
    wearer.new(teams=TEAMS, lines="roster")
    goals(wearer, "aba")
    yield "roster lines", "Chloé"
    wearer.menu()
    yield "menu with roster lines", "Edit line"
    wearer.choose("Edit line")
    wearer.tap("a")
    wearer.choose("Remove")
    wearer.keys_in("cc")
    yield "roster lines, short", "1 short"


TOURS = setting_up, a_game, a_tournament_game, other_rules, roster_lines
