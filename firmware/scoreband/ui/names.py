"""Shortens names so that no two look the same.

It works on bytes, a byte for each letter, since MicroPython takes ten times as long to make a str.
"""

from scoreband import meanwhile
from scoreband.rules.fields import codes
from scoreband.ui.font import lookalike
from scoreband.ui.icons import FIRST_ACCENTED, LAST_ACCENTED, MORE, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_MORE, _UNKNOWN = MORE.encode(), ord(UNKNOWN)
_NAME_MS = 1
PIECE_NAMES = 14  # In one string, which then fits a fragmented heap.


def short_names(names: "Iterable[str]", width: int) -> list[str]:
    accents: list[int] = []  # The letters that the bytes from 128 on stand for.
    wholes = [_as_shown(name, accents) for name in names]
    starts = [
        b"".join([b"\t" + whole[:width] for whole in wholes[at : at + PIECE_NAMES]])
        for at in range(0, len(wholes), PIECE_NAMES)
    ]
    result, waiting = [b""] * len(wholes), list(range(len(wholes)))
    for style in range(width < 12, 5):
        meanwhile(len(waiting) * _NAME_MS)
        tries = [_shorten(wholes[at], width, style) for at in waiting]
        for at, text in zip(waiting, tries):
            if tries.count(text) == 1 and text not in result:
                # "Sam" will not do for Sam Johnson if there is a Sam Jones.
                if text == wholes[at] or _count(b"\t" + text.rstrip(_MORE), starts) < 2:
                    result[at] = text
        waiting = [at for at in waiting if not result[at]]
    count = 0
    for at in waiting:
        while not result[at]:
            count += 1
            number = b"%d" % count
            text = wholes[at][: width - len(number)] + number
            result[at] = b"" if text in result else text
    wholes.clear()
    return [_as_text(text, accents) for text in result]


def _count(text: bytes, pieces: list[bytes]) -> int:
    count = 0
    for piece in pieces:
        count += piece.count(text)
    return count


def _as_shown(name: str, accents: list[int]) -> bytes:
    meanwhile()
    letters = codes(name)
    if isinstance(letters, bytes) and b"\x7f" not in letters:
        return letters
    shown = bytearray()
    for code in letters:
        code = 32 if code == 0xA0 else code  # A no-break space looks like any other.
        code = lookalike(code) if code > LAST_ACCENTED else code
        if FIRST_ACCENTED <= code <= LAST_ACCENTED and code not in accents and len(accents) < 128:
            accents.append(code)
        shown.append(
            code if code < 127 else 128 + accents.index(code) if code in accents else _UNKNOWN
        )
    return bytes(shown)


def _as_text(shown: bytes, accents: list[int]) -> str:
    if max(shown) < 128:
        return shown.decode()
    return "%c" * len(shown) % tuple(one if one < 128 else accents[one - 128] for one in shown)


def _shorten(name: bytes, width: int, style: int) -> bytes:
    if len(name) > width:
        name = name[: width - 1] + _MORE if style == 0 else _abridge(name, width, style)
    return name.rstrip(b" ") or bytes((_UNKNOWN,))


def _abridge(name: bytes, width: int, style: int) -> bytes:
    space, gap = name.find(b" "), b" " if width > 5 else b""
    room = width - 1 - len(gap)
    if style == 1:
        return name[: width if space < 0 else min(space, width)]
    last = name.rfind(b" ") + 1
    if style == 4 or space < 0 or last == len(name):
        return name[: room - 1] + _MORE * len(gap) + name[-2:]
    if style == 2:
        return name[: min(space, room)] + gap + name[last : last + 1]
    return name[: min(space, 1)] + gap + name[last : last + room]
