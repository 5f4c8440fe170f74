"""The glyphs beyond ASCII. Icons take the place of control characters, which no name holds."""

KEYS = "\x01\x02\x03\x04"
A, B, C, D = "\x01", "\x02", "\x03", "\x04"
CORNERS = "\x05\x06\x07\x08"  # Top left, top right, bottom left, bottom right.
LEFT = "\x0e"
RIGHT = "\x0f"
TICK = "\x10"
LOCK = "\x11"
BATTERY = "\x12"
MORE = "\x13"
UNKNOWN = "\x14"
FIRST_ACCENTED, LAST_ACCENTED = 160, 383
ACCENTED = range(FIRST_ACCENTED, LAST_ACCENTED + 1)
