"""What must hold of any screen: its text fits the panel, and some keys lead out of it."""

from functools import cache
from itertools import combinations

# Each cell's box; its text's height, start and end; and its first letters.
_LAYOUT = """[
    c[:4] + (c[4].height if c[7] else 0, c[6], c[6] + len(c[7]) * c[4].width, c[7][:3])
    for c in seen[0].cells
]"""
_MOST_PRESSES_OUT = 60  # The keyboard gives up a name a letter at a time.


def assert_text_fits(watch):
    """Gives what tells this kind of screen from others."""
    cells = watch.execute(_LAYOUT)
    for x, y, width, height, text_height, left, right, _ in cells:
        fits = text_height <= height and x <= left and right <= x + width
        assert fits or not text_height, f"text leaves the cell at {x, y}: {watch.text()}"
    boxes = tuple(tuple(cell[:4]) for cell in cells)
    fault = _fault(boxes, watch.simulation.circuit.panel.size)
    assert not fault, f"{fault}: {watch.text()}"
    return len(boxes), "".join(filter(str.isalpha, cells[0][-1]))


@cache
def _fault(boxes, panel):
    for x, y, width, height in boxes:
        if min(x, y, width, height) < 0 or x + width > panel[0] or y + height > panel[1]:
            return f"the cell {x, y, width, height} is off the panel"
    for one, other in combinations(boxes, 2):
        if all(
            max(one[axis], other[axis])
            < min(one[axis] + one[axis + 2], other[axis] + other[axis + 2])
            for axis in (0, 1)
        ):
            return f"the cells {one} and {other} overlap"
    return ""


def find_way_out(watch):
    """Backs out to the main menu, or to a game's menu, which leads to it."""
    for _ in range(_MOST_PRESSES_OUT):
        if not watch.running:  # The last press chose to switch off, which takes e-paper a while.
            watch.cut()
        text = watch.text()
        if text.startswith(("Scoreband", "Menu")):
            return
        # In Cricket, c ends the visit, and the menu is a stop on the cursor's ring.
        key = "c" if "end visit" not in text else "b" if "hit " in text else "a"
        watch.push(key, 60)
        watch.run(250)
    raise AssertionError(f"there is no way out of: {watch.text()}")
