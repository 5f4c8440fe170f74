"""Shortens names so that no two look the same."""

from scoreband.ui import icons


def short_names(names: list[str], width: int) -> list[str]:
    shown = [_as_shown(name) for name in names]
    result = [""] * len(names)
    taken: set[str] = set()
    everyone = "\t" + "\t".join(shown)
    for style in range(5):
        tries = {
            at: _shorten(shown[at], width, style) for at in range(len(names)) if not result[at]
        }
        uses: dict[str, int] = {}
        for text in tries.values():
            uses[text] = uses.get(text, 0) + 1
        for at, text in tries.items():
            # "Sam" will not do for Sam Johnson if there is a Sam Jones.
            clear = text == shown[at] or everyone.count("\t" + text.rstrip(icons.MORE)) < 2
            if uses[text] == 1 and clear and text not in taken:
                result[at] = text
        taken = set(result)
    number = 0
    for at, name in enumerate(shown):
        while not result[at]:
            number += 1
            text = name[: width - len(str(number))] + str(number)
            if text not in taken:
                result[at] = text
                taken.add(text)
    return result


def _as_shown(name: str) -> str:
    if len(name.encode()) == len(name) and "\x7f" not in name:
        return name
    # A no-break space looks like any other.
    name = name.replace("\xa0", " ")
    return "".join(
        one if one <= "~" or ord(one) in icons.ACCENTED else icons.UNKNOWN for one in name
    )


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
