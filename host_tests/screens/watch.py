"""Scenes of what the sports share."""

_NEARLY_EMPTY_MV = 3380


def menus(wearer):
    yield "main menu", "Scoreband"
    wearer.choose("History")
    yield "empty history", "No saved games"
    wearer.tap("c")
    wearer.choose("Settings")
    yield "settings", "Sound"
    wearer.choose("Clock")
    yield "clock", "Year"
    wearer.keys_in("cc")
    wearer.choose("Cricket", "Add a player", "Type a name")
    wearer.hold("a")
    yield "keyboard, refusal", "Type a name first"
    wearer.keys_in("BBBbbbbbba")
    yield "keyboard, figures", "&"
    wearer.keys_in("aBa")
    yield "keyboard, accents", "Æ_"
    wearer.keys_in("Ccc")
    wearer.choose("Power off")
    yield "switching off", "Switch off?"


def hardware_check(wearer):
    wearer.choose("Hardware check")
    wearer.keys_in("ab")
    yield "check, keys", "Check: Keys"
    for step, words in (("picture", "TOP"), ("sound", "pulses"), ("sleep", "Asleep")):
        wearer.tap("a")
        yield "check, " + step, words
    while "Check: Sleep" in wearer.text():
        wearer.tap("a")
    yield "check, power", "Check: Power"


def history(wearer):
    wearer.new(teams=["Reds", "Blues"], target=3)
    wearer.keys_in("ABAA")
    wearer.new(teams=["Växjö Åskbollar", "Blues"])
    wearer.keys_in("b")
    wearer.new("cricket", players=["Ann", "Bob"], roundLimit=1)
    wearer.keys_in("AAcc")
    wearer.new(teams=["Reds", "Greens"])
    wearer.keys_in("a")
    wearer.menu("Main menu", "History")
    yield "history", "3-1"
    wearer.choose("Reds")
    yield "saved game", "Details"
    wearer.choose("Details")
    yield "details", "Breaks"
    wearer.tap("c")
    wearer.choose("Delete")
    yield "deleting a game", "Delete this"
    wearer.keys_in("ccc")
    wearer.choose("Cricket", "Start")
    yield "closing a game", "Close the game"
    if wearer.simulation.wiring.battery:
        wearer.battery_mv = _NEARLY_EMPTY_MV
        wearer.cut()
        yield "low battery", "Battery low"


TOURS = menus, hardware_check, history
