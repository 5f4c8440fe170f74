"""Checks the scorer's calls in an ultimate game, and turns each into an event."""

import struct

from scoreband.rules.fields import YES_NO, Refused, check, take
from scoreband.rules.ultimate_play import (
    ACTED,
    CAP,
    CAPS,
    CLOCK,
    CONTINUE,
    CORRECT,
    CORRECTIONS,
    COUNTS,
    DUE,
    ENDS,
    FINISH,
    HALF,
    HALFTIME,
    HALVES,
    LIFT,
    LIFTED,
    RATIOS,
    TARGETS,
    TEAMS,
    TIMEOUT,
    WAITING,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Allowed, Json
    from scoreband.rules.ultimate_play import Play

CLOCK_SECONDS = range(6 * 3600)


def plan(play: "Play", command: "Json", now: int) -> tuple[int, bytes]:
    name = command["cmd"]
    if name == "continue":
        if not play.halftime:
            raise Refused("it is not halftime")
        return CONTINUE, b""
    if name == "timeout":
        team = TEAMS.index(command["team"])
        if 0 < play.setup["timeouts"] <= play.timeouts_taken[team]:
            raise Refused("no timeouts left")
        return TIMEOUT, bytes((team,))
    if name == "halftime":
        if play.halftime or play.second_half:
            raise Refused("halftime has already come")
        return HALFTIME, b""
    if name == "gameClock":
        seconds = take(command, "seconds", CLOCK_SECONDS) if "seconds" in command else None
        running = check("running", command.get("running", play.paused_at is None), YES_NO)
        return CLOCK, struct.pack("<IB", play.clock(now) if seconds is None else seconds, running)
    if name == "correct":
        return CORRECT, _corrections(play, command)
    if name == "end":
        return FINISH, b""
    cap = CAPS.index(take(command, "cap", CAPS))
    if not play.can_act(cap):
        raise Refused("there is no halftime to come")
    if name == "cap":
        if DUE <= play.caps[cap] <= ACTED:
            raise Refused(f"the {CAPS[cap]} cap is already on")
        return CAP, bytes((cap,))
    if not can_lift(play, cap):
        raise Refused(f"there is no {CAPS[cap]} cap to lift")
    return LIFT, bytes((cap,))


def can_lift(play: "Play", cap: int) -> bool:
    status = play.caps[cap]
    if status == LIFTED or (cap == HALF and not play.half_to_come()):
        return False
    return status != WAITING or play.cap_seconds[cap] > 0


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


def _corrections(play: "Play", command: "Json") -> bytes:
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
