"""Things that a wearer does and notices, shared by the tests of play."""

from itertools import combinations

from wearer import squad

_GAP_BETWEEN_SIGNALS_MS = 400
_NOTICEABLE_MS = 30


def fill_in(wearer, values):
    """Sets the rows of a form, by label, to numbers or to choices."""
    for label, value in values.items():
        (wearer.set_number if isinstance(value, int) else wearer.set_choice)(label, value)


def start(wearer):
    """Chooses Start in a setup. Returns when, in the simulator's milliseconds."""
    wearer.go_to("Start")
    if wearer.selected().startswith("Start ratio"):
        wearer.tap("b")
        wearer.go_to("Start")
    began = wearer.now_ms
    wearer.tap("a")
    return began


def start_ultimate(wearer, usual=None, more=None):
    """From the main menu."""
    wearer.choose("Ultimate")
    fill_in(wearer, usual or {})
    if more:
        wearer.choose("More rules")
        fill_in(wearer, more)
        wearer.tap("c")
    return start(wearer)


def goals(wearer, scorers):
    """Holds, which work at rest too. "/" continues from halftime."""
    wearer.keys_in(scorers.replace("/", "a").upper())


def undo(wearer):
    """From an ultimate game, resting or not."""
    if wearer.dark or "unlock" in wearer.text() or "wake" in wearer.text():
        wearer.tap("c")
    wearer.hold("c")


def run_to(wearer, ms):
    wearer.run(ms - wearer.now_ms)


def shown(wearer):
    """The words on the screen, after a bump to light it if it is dark."""
    if wearer.dark:
        wearer.tap("b")
    return wearer.text()


def rows(wearer):
    """Every row of a menu, from the selected one on."""
    found = [wearer.selected()]
    while True:
        wearer.tap("b")
        if wearer.selected() == found[0]:
            return found
        found.append(wearer.selected())


def heard(wearer):
    """Each signal since the last call: when it began, and its notes."""
    signals, ended = [], None
    for note in wearer.sounds:
        if ended is None or note.at_ms - ended > _GAP_BETWEEN_SIGNALS_MS:
            signals.append((note.at_ms, []))
        signals[-1][1].append((note.hertz, note.ms))
        ended = note.at_ms + note.ms
    wearer.sounds.clear()
    return signals


def sound_of(wearer, presses):
    wearer.wait(2)
    heard(wearer)
    wearer.keys_in(presses)
    wearer.wait(1)
    ((_, notes),) = heard(wearer)
    return notes


def alike(first, second):
    return len(first) == len(second) and all(
        one[0] == other[0] and abs(one[1] - other[1]) < _NOTICEABLE_MS
        for one, other in zip(first, second)
    )


def lookalikes(sounds):
    """The pairs of names whose sounds cannot be told apart."""
    return [(one, two) for one, two in combinations(sounds, 2) if alike(sounds[one], sounds[two])]


def score(wearer):
    return tuple(wearer.state()["score"].values())


def darts(wearer):
    return " ".join(dart["dart"] for dart in wearer.dump()["games"][-1]["darts"])


def points_played(wearer):
    return {player["id"]: player["pointsPlayed"] for player in wearer.roster()["players"]}


def on_line(wearer):
    line = wearer.state()["line"]
    return set(line if isinstance(line, list) else line["open"] + line["fmp"])


def plain_squad(opens, fmps):
    """As `squad`, with no preferences, so that roster order decides."""
    return [dict(player, pref="either") for player in squad(opens, fmps)]
