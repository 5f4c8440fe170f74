"""JSON that both interpreters read alike. MicroPython's parser alone accepts `[1}` and worse."""

import json
import re

from scoreband.rules.fields import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HEX = "[0-9a-fA-F]"
_ESCAPE = re.compile(
    r"\\(u[dD][89abAB]" + _HEX * 2 + r"\\u[dD][c-fC-F]" + _HEX * 2 + "|u" + _HEX * 4 + "|.?)"
)
_SCALAR = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?|true|false|null")
_SCALAR_CHARS = 32
_MOST_DEPTH = 8
# With s for a string and v for any other value, these reduce valid JSON, and nothing else, to v.
_GRAMMAR = ":s>:v [s>[v [v,s>[v [v,v>[v {s:v,s:>{s: [v]>v []>v {s:v}>v {}>v"


def decode(line: bytes) -> str:
    try:
        text = line.decode()
        # MicroPython lets surrogates and overlong forms through.
        extra = len(line) - len(text)
        for at in range(len(text) if extra else 0):
            extra -= _utf8_bytes(ord(text[at : at + 1])) - 1
        if extra:
            raise ValueError
    except ValueError:
        raise Refused("the line is not valid UTF-8")
    return text


def parse(text: str) -> "Any":
    try:
        text = _check_escapes(text)
        _check_grammar(text)
        return json.loads(text)
    except ValueError:
        raise Refused("the line is not valid JSON")


def _utf8_bytes(code: int) -> int:
    if 0xD800 <= code < 0xE000 or code > 0x10FFFF:
        raise ValueError
    return 1 + (code > 0x7F) + (code > 0x7FF) + (code > 0xFFFF)


def _check_escapes(text: str) -> str:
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
        return chr(0x10000 + ((int(body[1:5], 16) & 1023) << 10) + (int(body[7:], 16) & 1023))
    if len(body) == 5:
        _utf8_bytes(int(body[1:], 16))
    elif not body or body not in '"\\/bfnrt':
        raise ValueError
    return "\\" + body


def _check_grammar(text: str) -> None:
    parts = text.replace("\\\\", "").replace('\\"', "").split('"')
    quoted = "".join(parts[at] for at in range(1, len(parts), 2))
    if len(parts) % 2 == 0 or min(quoted.encode() + b" ") < 32:
        raise ValueError
    outline = '"'.join(parts[at] for at in range(0, len(parts), 2))
    shape, depth, at = "", 0, 0
    while at < len(outline):
        token = outline[at : at + 1]
        if token in '{}[]:,"':
            depth += (token in "{[") - (token in "}]")
            if depth > _MOST_DEPTH:
                raise Refused(f"JSON may nest at most {_MOST_DEPTH} deep")
            shape += "s" if token == '"' else token
        elif token not in " \t":
            scalar = _SCALAR.match(outline[at : at + _SCALAR_CHARS])
            if not scalar:
                raise ValueError
            token = scalar.group(0)
            # A larger one is infinite on a board, and JSON cannot write that.
            if token[0] not in "tfn" and abs(float(token)) > 1e38:
                raise Refused(f"the number {token} is too large")
            shape += "v"
        at += len(token)
    before = ""
    while shape not in (before, "v"):
        before = shape
        for rule in _GRAMMAR.split():
            shape = shape.replace(*rule.split(">"))  # type: ignore[call-overload]
    if shape != "v":
        raise ValueError
