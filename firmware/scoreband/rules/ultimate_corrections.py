"""Corrections to an ultimate game: which are allowed, their event, and its effect."""

from scoreband.rules.fields import Refused, check
from scoreband.rules.ultimate_play import CORRECTIONS, COUNTS, ENDS, HALVES, RATIOS, TARGETS, TEAMS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Allowed, Json
    from scoreband.rules.ultimate_play import Play


def allowed_corrections(play: "Play") -> "dict[str, Allowed]":
    """What can be corrected now, and to what."""
    leader = max(play.score)
    allowed: dict[str, Allowed] = {"target": range(leader + 1, TARGETS[-1] + 1)}
    rule = play.setup["ratioRule"]
    if rule != "none":
        # A game opens on the second point of a pair, so only its letter can change.
        allowed["ratio"] = RATIOS if rule == "abba" and play.points else ("O", "F")
    if not play.halftime:
        allowed["pulling"], allowed["end"] = TEAMS, ENDS
        if not play.second_half:
            allowed["halfAt"] = HALVES
    if play.setup["lines"] == "rolling":
        for which, name in enumerate(("open",) if rule == "none" else ("open", "fmp")):
            allowed[name + "Count"] = COUNTS
            allowed[name + "First"] = range(1, play.counts[which] + 1)
    return allowed


def plan_corrections(play: "Play", command: "Json") -> bytes:
    allowed = allowed_corrections(play)
    data = b""
    for index, key in enumerate(CORRECTIONS):
        if key not in command:
            continue
        if key not in allowed:
            raise Refused(f"{key} cannot be corrected now")
        value, choices = command[key], allowed[key]
        if key == "ratio" and value in ("O2", "F2") and play.setup["ratioRule"] == "abba":
            choices = RATIOS
        elif key == "ratio" and value in ("O", "F"):
            # A bare letter keeps the place in the cycle: the first point of a pair, or the second.
            value, choices = value + RATIOS[play.ratio][1], RATIOS
        check(key, value, choices)
        if key == "halfAt" and 0 < value <= max(play.score):
            raise Refused("halfAt must be 0 or above the score")
        if key.endswith("Count"):
            allowed[key[:-5] + "First"] = range(1, value + 1)
        data += bytes((index, choices.index(value) if isinstance(choices, tuple) else value))
    if not data:
        raise Refused("nothing to correct: give one of " + ", ".join(CORRECTIONS))
    return data


def apply_corrections(play: "Play", data: bytes) -> None:
    for at in range(0, len(data), 2):
        _correct(play, CORRECTIONS[data[at]], data[at + 1])


def _correct(play: "Play", key: str, value: int) -> None:
    opening = not (play.points or play.second_half)
    if key == "pulling":
        play.pulling = value
        play.first_pull = value if opening else play.first_pull
    elif key == "ratio":
        play.ratio = value
        play.first_ratio = value if opening else play.first_ratio
    elif key == "end":
        play.end = value
        play.first_end = value if opening else play.first_end
    elif key == "target":
        play.target = play.uncapped[1] = value
    elif key == "halfAt":
        play.half_at = play.uncapped[0] = value
    else:
        which = key.startswith("fmp")
        if key.endswith("Count"):
            play.counts[which] = value
        else:
            play.cursors[which] = value - 1
        play.cursors[which] %= play.counts[which]
