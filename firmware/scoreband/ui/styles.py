"""How text is aligned and coloured."""

LEFT, CENTRE, RIGHT = 0, 1, 2
PLAIN, DIM, FIRST, SECOND, WARNING, SELECTED, ALERT, TITLE, STRUCK, RED, GREEN, BLUE = range(12)
# Ink and paper for each style, as RGB565 with the high byte first. On one-bit panels any paper
# means inverse, as does a warning; a title is underlined instead, to differ from a selected row.
COLORS = (
    b"\xff\xff\0\0\xbd\xf7\0\0\xff\xe0\0\0\x07\xff\0\0"  # plain, dim, first, second
    b"\xfd\x20\0\0\0\0\xff\xff\0\0\xfd\x20\xff\xff\x01\x93"  # warning, selected, alert, title
    b"\x84\x10\0\0\xff\xff\xf8\0\0\0\x07\xe0\xff\xff\0\x1f"  # struck, red, green, blue
)
