"""Checks for the names of players and teams."""

from scoreband.rules.fields import Refused, codes

NAME_CHARS = 24


def check_text(key: str, value: object, most: int = NAME_CHARS) -> str:
    if not isinstance(value, str):
        raise Refused(f"{key} must be text")
    text = value.strip(" ")
    if not 0 < len(text) <= most:
        raise Refused(f"{key} must have 1 to {most} characters")
    if min(text.encode()) < 32:
        raise Refused(f"{key} must not hold control characters")
    return text


def check_names(key: str, value: object, fewest: int, most: int, chars: int) -> list[str]:
    if not isinstance(value, list) or not fewest <= len(value) <= most:
        count = f"{fewest} to {most}" if fewest < most else str(most)
        raise Refused(f"{key} must be a list of {count} names")
    return [check_text("a name in " + key, name, chars) for name in value]


def fold_case(name: str) -> tuple[int, ...]:
    """A key that ignores case in ASCII and Latin-1, the same on both interpreters."""
    return tuple(code + 32 * (65 <= code <= 90 or 0xC0 <= code <= 0xDE) for code in codes(name))
