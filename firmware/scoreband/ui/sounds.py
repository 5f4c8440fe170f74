"""Hertz and milliseconds for each thing that can happen. The rhythms differ too, for a motor."""

# As text, this takes a fifth of the heap that tuples would. 0 Hz is a pause.
_SOUNDS = """
saved 3200 30
goal 4000 150
break 3200 80 0 80 4000 150
undo 3200 220 0 80 2400 80
refused 1200 700
halftime 2700 250 0 80 2700 250
win 2700 80 0 80 3200 80 0 80 4000 80 0 80 4800 500
capped 4000 80 0 80 4000 400 0 80 4000 80
halfCap 4000 400 0 80 4000 80 0 80 4000 80
softCap 4000 400 0 80 4000 400 0 80 4000 80
hardCap 4000 400 0 80 4000 400 0 80 4000 400
timeout 4000 80 0 80 4000 80 0 80 2700 250
timeoutOver 4000 80 0 80 2700 250 0 80 4000 80 0 80 2700 250
halftimeOver 2700 250 0 80 2700 250 0 80 2700 250 0 80 2700 250
lineUp 4000 400
ready 4000 80 0 80 4000 80
pull 4000 80 0 80 4000 80 0 80 4000 80
warning 1800 80 0 200 1800 80 0 200 1800 80 0 200 1800 80
miss 1800 30
mark 3200 110
closed 3200 60 0 80 3200 60
scored 3200 60 0 80 4000 60 0 80 4800 60
"""


def pattern(name: str) -> tuple[int, ...]:
    start = _SOUNDS.index(f"\n{name} ") + 2 + len(name)
    return tuple(map(int, _SOUNDS[start : _SOUNDS.index("\n", start)].split()))
