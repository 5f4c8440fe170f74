"""Shortens names so that no two look the same."""

from scoreband.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator


def short_names(names: "Iterable[str]", width: int) -> list[str]:
    # Lists and sets of 40 names would take 15 KB, so each set is one string, framed for `count`.
    everyone, result = "", []
    for name in names:
        everyone += f"\t{_as_shown(name)}\n"
        result.append("")
    for style in range(5):
        tries = ""
        for at, name in _unframed(everyone):
            tries += "\t\n" if result[at] else f"\t{_shorten(name, width, style)}\n"
        for at, text in _unframed(tries):
            if text and text not in result and tries.count(f"\t{text}\n") == 1:
                # "Sam" will not do for Sam Johnson if there is a Sam Jones.
                whole = everyone.count(f"\t{text}\n") == 1
                if whole or everyone.count("\t" + text.rstrip(icons.MORE)) < 2:
                    result[at] = text
        if "" not in result:
            return result
    number = 0
    for at, name in _unframed(everyone):
        while not result[at]:
            number += 1
            text = name[: width - len(str(number))] + str(number)
            result[at] = "" if text in result else text
    return result


def _unframed(text: str) -> "Iterator[tuple[int, str]]":
    data, start = text.encode(), 0  # Finding a place in a str takes a scan from its start.
    for at in range(text.count("\n")):
        end = data.index(b"\n", start)
        yield at, data[start + 1 : end].decode()
        start = end + 1


def _as_shown(name: str) -> str:
    if len(name.encode()) == len(name) and "\x7f" not in name:
        return name
    # A no-break space looks like any other.
    name = name.replace("\xa0", " ")
    for one in name:
        if one > "~" and ord(one) not in icons.ACCENTED:
            name = name.replace(one, icons.UNKNOWN)
    return name


def _shorten(name: str, width: int, style: int) -> str:
    if len(name) <= width:
        return name.rstrip(" ") or icons.UNKNOWN
    words = name.split(" ")
    first, last = words[0], words[-1] if len(words) > 1 else ""
    gap = " " if width > 5 else ""
    if style == 0 and width >= 12:
        text = name[: width - 1] + icons.MORE
    elif style <= 1:
        text = first[:width]
    elif style == 2 and last:
        text = first[: width - 1 - len(gap)] + gap + last[:1]
    elif style == 3 and last:
        text = first[:1] + gap + last[: width - 1 - len(gap)]
    else:
        text = name[: width - 2 - len(gap)] + icons.MORE * len(gap) + name[-2:]
    return text.rstrip(" ") or icons.UNKNOWN
