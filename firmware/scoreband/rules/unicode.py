"""Checks for text beyond plain ASCII, where MicroPython is lenient. Each raises ValueError."""

import re

_HEX = "[0-9a-fA-F]"
_ESCAPE = re.compile(
    r"\\(u[dD][89abAB]" + _HEX * 2 + r"\\u[dD][c-fC-F]" + _HEX * 2 + "|u" + _HEX * 4 + "|.?)"
)


def check_utf8(text: str, size: int) -> None:
    """`size` is that of the bytes that it was decoded from."""
    for at in range(len(text)):
        size -= _utf8_bytes(ord(text[at : at + 1]))
    if size:
        raise ValueError


def _utf8_bytes(code: int) -> int:
    if 0xD800 <= code < 0xE000 or code > 0x10FFFF:
        raise ValueError
    return 1 + (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF)


def check_escapes(text: str) -> str:
    """Returns the JSON with each surrogate pair as its character."""
    # MicroPython's `sub` would expand the backslashes in what `_check_escape` returns.
    done = ""
    while (at := text.find("\\")) >= 0:
        match = _ESCAPE.match(text[at : at + 12])
        assert match
        done += text[:at] + _check_escape(match.group(1))
        text = text[at + 1 + len(match.group(1)) :]
    return done + text


def _check_escape(body: str) -> str:
    if len(body) == 11:  # MicroPython would leave a surrogate pair as two invalid characters.
        code = 0x10000 + ((int(body[1:5], 16) & 1023) << 10) + (int(body[7:], 16) & 1023)
        return "%c" % code
    if len(body) == 5:
        _utf8_bytes(int(body[1:], 16))
    elif not body or body not in '"\\/bfnrt':
        raise ValueError
    return "\\" + body
