"""Shortens names so that no two look the same.

It works on bytes, a byte for each letter, since MicroPython takes ten times as long to make a str.
Each set of names is one string, framed for `count`, since lists and sets of 40 would take 15 KB.
"""

from scoreband import meanwhile
from scoreband.rules.fields import codes
from scoreband.ui.icons import FIRST_ACCENTED, LAST_ACCENTED, MORE, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_MORE, _UNKNOWN = ord(MORE), ord(UNKNOWN)
_NAME_MS = 2


def short_names(names: "Iterable[str]", width: int) -> list[str]:
    everyone, result = b"", []
    accents: list[int] = []  # The letters that the bytes from 128 on stand for.
    for name in names:
        everyone += b"\t" + _as_shown(name, accents) + b"\n"
        result.append(b"")
    meanwhile(len(result) * _NAME_MS)
    for style in range(width < 12, 5):
        tries = b""
        for at, whole in _unframed(everyone) if b"" in result else ():
            tries += b"\t\n" if result[at] else b"\t" + _shorten(whole, width, style) + b"\n"
        for at, text in _unframed(tries):
            framed = b"\t" + text + b"\n"
            if text and tries.count(framed) == 1 and text not in result:
                # "Sam" will not do for Sam Johnson if there is a Sam Jones.
                start = framed[: -2 if text[-1] == _MORE else -1]
                if everyone.count(framed) == 1 or everyone.count(start) < 2:
                    result[at] = text
    count = 0
    for at, whole in _unframed(everyone) if b"" in result else ():
        while not result[at]:
            count += 1
            number = b"%d" % count
            text = whole[: width - len(number)] + number
            result[at] = b"" if text in result else text
    return [_as_text(result.pop(0), accents) for _ in range(len(result))]


def _unframed(text: bytes) -> "Iterator[tuple[int, bytes]]":
    start = 0
    for at in range(text.count(b"\n")):
        end = text.index(b"\n", start)
        yield at, text[start + 1 : end]
        start = end + 1


def _as_shown(name: str, accents: list[int]) -> bytes:
    letters = codes(name)
    if isinstance(letters, bytes) and b"\x7f" not in letters:
        return letters
    shown = bytearray()
    for code in letters:
        code = 32 if code == 0xA0 else code  # A no-break space looks like any other.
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
    more = bytes((_MORE,))
    first, last = name.split(b" ", 1)[0], name.rpartition(b" ")[2] if b" " in name else b""
    gap = b" " if width > 5 else b""
    if len(name) <= width:
        text = name
    elif style == 0:
        text = name[: width - 1] + more
    elif style == 1:
        text = first[:width]
    elif style == 2 and last:
        text = first[: width - 1 - len(gap)] + gap + last[:1]
    elif style == 3 and last:
        text = first[:1] + gap + last[: width - 1 - len(gap)]
    else:
        text = name[: width - 2 - len(gap)] + more * len(gap) + name[-2:]
    return text.rstrip(b" ") or bytes((_UNKNOWN,))
