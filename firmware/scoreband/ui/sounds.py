"""Hertz and milliseconds for each thing that can happen. The rhythms differ too, for a motor."""

_REST = (0, 80)
_SHORT, _LONG = (4000, 80), (4000, 400)
_LOW = (2700, 250)

SOUNDS = {
    "saved": (3200, 30),
    "goal": (4000, 150),
    "break": (3200, 80) + _REST + (4000, 150),
    "undo": (3200, 220) + _REST + (2400, 80),
    "refused": (1200, 700),
    "halftime": _LOW + _REST + _LOW,
    "win": (2700, 80) + _REST + (3200, 80) + _REST + (4000, 80) + _REST + (4800, 500),
    "capped": _SHORT + _REST + _LONG + _REST + _SHORT,
    "halfCap": _LONG + _REST + _SHORT + _REST + _SHORT,
    "softCap": _LONG + _REST + _LONG + _REST + _SHORT,
    "hardCap": _LONG + _REST + _LONG + _REST + _LONG,
    "timeout": _SHORT + _REST + _SHORT + _REST + _LOW,
    "timeoutOver": (_SHORT + _REST + _LOW + _REST) * 2,
    "halftimeOver": (_LOW + _REST) * 4,
    "lineUp": _LONG,
    "ready": (_SHORT + _REST) * 2,
    "pull": (_SHORT + _REST) * 3,
    "warning": (1800, 80, 0, 200) * 4,
    "miss": (1800, 30),
    "mark": (3200, 110),
    "closed": (3200, 60) + _REST + (3200, 60),
    "scored": (3200, 60) + _REST + (4000, 60) + _REST + (4800, 60),
}
