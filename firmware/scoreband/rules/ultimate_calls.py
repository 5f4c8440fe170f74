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
    DUE,
    FINISH,
    HALF,
    HALFTIME,
    LIFT,
    LIFTED,
    TEAMS,
    TIMEOUT,
    WAITING,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Json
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
        from scoreband.rules.ultimate_corrections import plan_corrections

        return CORRECT, plan_corrections(play, command)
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
