"""Where a dartboard's beds lie, for the window and the report. Radii are from the bull."""

RADIUS = 230

# Clockwise from the top.
SECTORS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
SECTOR_DEGREES = 18
# Wider than on a real board, to be easy to click and to hold a count.
BULLS = (("D25", 14), ("S25", 32))
RINGS = (("S", 32, 102), ("T", 102, 124), ("S", 124, 174), ("D", 174, 196))
NUMBERS_RADIUS = 213
