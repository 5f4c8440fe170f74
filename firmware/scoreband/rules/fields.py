"""Checks for every value that comes from outside, and JSON that is the same everywhere."""

import json
import sys
from collections import OrderedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Json = dict[str, Any]
    # A field allows a range of whole numbers or a tuple of choices.
    Allowed = range | tuple[Any, ...]
    Fields = tuple[tuple[str, Allowed, Any], ...]

YES_NO = (False, True)

# MicroPython always writes raw UTF-8, and takes no argument for it.
_STYLE: "Json" = {"separators": (",", ":")}
if sys.implementation.name != "micropython":
    _STYLE["ensure_ascii"] = False


class Refused(Exception):
    """An action that changed nothing. The message names the cause."""


def to_json(value: object) -> str:
    return json.dumps(value, **_STYLE)


def ordered(*pairs: "tuple[str, object]") -> "Json":
    """An object that keeps its order, which a dict on MicroPython does not."""
    return OrderedDict(pairs)


def check(key: str, value: "Any", allowed: "Allowed") -> "Any":
    # Types are compared because True == 1 and 15.0 == 15.
    if isinstance(allowed, range):
        if type(value) is not int or not allowed[0] <= value <= allowed[-1]:
            raise Refused(f"{key} must be a whole number from {allowed[0]} to {allowed[-1]}")
    elif type(value) is not type(allowed[0]) or value not in allowed:
        raise Refused(f"{key} must be one of " + ", ".join(to_json(one) for one in allowed))
    return value


def check_keys(given: "Json", known: "Iterable[str]") -> None:
    for key in sorted(given):
        if key != "cmd" and key not in known:
            raise Refused(f"unknown field {to_json(key)}")


def take(given: "Json", key: str, allowed: "Allowed") -> "Any":
    if key not in given:
        raise Refused(f"{key} is missing")
    return check(key, given[key], allowed)


def fill(given: "Json", fields: "Fields", defaults: "Json | None" = None) -> "Json":
    """Every field's value: the one given, else the one in `defaults`, else its own default."""
    values = ordered()
    for key, allowed, default in fields:
        if key in given:
            values[key] = check(key, given[key], allowed)
        else:
            values[key] = defaults.get(key, default) if defaults else default
    return values


def codes(text: str) -> "bytes | list[int]":
    """Each character's code. Looping over a str would intern each one, slowly and for good."""
    data = text.encode()
    if len(data) == len(text):
        return data
    found = [byte for byte in data if byte & 0xC0 != 0x80]  # The first byte of each.
    for at, byte in enumerate(found):
        if byte > 127:
            found[at] = ord(text[at : at + 1])
    return found
