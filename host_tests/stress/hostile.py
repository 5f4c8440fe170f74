"""Values and lines that a careless or broken sender might produce."""

import json

NAMES = [
    "Zoë 漢字 \U0001f94f",
    "\U0001f94f" * 24,
    'a"b\\c\\',
    "\\u0041\\ud800",
    "%s %d {0}",
    "\x7f\x80\x9f\xa0\u2028\u2029\ufeff\uffff\U0010ffff",
    '"}],"crc32":0}',
    "</script>=1+1",
    "\u0301",
    "tab\there",
    "nul\0",
    "line\nbreak",
    "\x1b[2J",
    "\ud83e",
    "\udd4f\ud83e",
    " ",
    "x" * 41,
]
# As JSON text, since Python has no value for some of them.
VALUES = [json.dumps(name) for name in NAMES] + [
    *"null true false 0 1 2 7 -1 -0 99 100 255 256 65536 1.5 15.0 1e2 1e999 -1e999 NaN".split(),
    *(str(2**bits) for bits in (30, 31, 32, 62, 63, 64, 100)),
    *'"" "a" "b" "O" "T25" "S0" "S21" "=" "AAAA" [] {} [[]] [null] [1,2] ["a","a"]'.split(),
    *'["m1","m1"] ["m1",["w1"]] {"cmd":"undo"} [1} 01 +1 .5 \'a\''.split(),
    "[" * 200 + "]" * 200,
    "9" * 400,
    json.dumps(["m1"] * 100),
    json.dumps("é" * 150),
]
COMMANDS = [
    {"cmd": "new", "game": "ultimate", "teams": ["A", "B"], "target": 15, "halfAt": 2},
    {"cmd": "new", "game": "ultimate", "lines": "roster", "perSide": 5, "ratioRule": "none"},
    {"cmd": "new", "game": "ultimate", "winByTwo": True, "pointCap": 17, "openCount": 3},
    {"cmd": "new", "game": "cricket", "players": ["A", "B"], "roundLimit": 1, "cutThroat": True},
    {"cmd": "new", "game": "lines"},
    *[{"cmd": "score", "team": team} for team in "abab"],
    *[{"cmd": "throw", "dart": dart} for dart in ("T20", "D25", "M")],
    {"cmd": "timeout", "team": "a"},
    {"cmd": "cap", "cap": "soft"},
    {"cmd": "liftCap", "cap": "soft"},
    {"cmd": "correct", "pulling": "b", "ratio": "F", "target": 9, "halfAt": 5},
    {"cmd": "correct", "openCount": 5, "openFirst": 2, "end": "left"},
    {"cmd": "gameClock", "seconds": 60, "running": False},
    {"cmd": "next", "context": "D", "ratio": "abba"},
    {"cmd": "setLine", "line": ["m1", "w1"]},
    {"cmd": "settings", "restSec": 30, "wrist": "right", "minHandlers": 2},
    {"cmd": "clock", "unix": 1_790_000_000, "utcOffsetMin": 60},
    {"cmd": "dump", "since": 0, "last": 1},
    {"cmd": "upload", "size": 3, "offset": 0, "data": "e30K"},
    {"cmd": "putRoster", "crc32": 0},
    {"cmd": "putGame", "crc32": 0, "number": 500},
    {"cmd": "moveGame", "number": 1, "to": 900},
    {"cmd": "deleteGame", "number": 0, "id": "00000000"},
    *[{"cmd": word} for word in "continue halftime end confirm undo undo endVisit".split()],
    *[{"cmd": word} for word in "nextGame state info games rosterBack reset".split()],
]
_SCRAPS = [b'"', b"\\", b"\\u", b"\\ud83e", b"{", b"}", b"[", b"]", b",", b":", b"\0", b"\t", b" "]
_SCRAPS += [b"\xed\xa0\x80", b"\xc0\x80", b"\xf4\x90\x80\x80", b"\xe2\x82", b"\xff", b"\x0b"]


def with_odd_value(fields, rng):
    """An object as JSON, with one value replaced, one field left out, or one added."""
    texts = {json.dumps(key): json.dumps(value) for key, value in fields.items()}
    key = rng.choice([*texts, *texts, *texts, json.dumps(rng.choice(NAMES))])
    texts[key] = rng.choice(VALUES)
    if rng.random() < 0.1:
        del texts[key]
    return ("{" + ",".join(f"{key}:{text}" for key, text in texts.items()) + "}").encode()


def mangled(data, rng):
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(data) + 1)
        scrap = rng.choice((b"", rng.choice(_SCRAPS), rng.randbytes(1), rng.randbytes(3)))
        data = data[:at] + scrap + data[at + rng.choice((0, 1, 1, 4)) :]
    return data


def line(rng):
    """A third are sound, so that the rest meet every state. None has Ctrl-C or a line's end."""
    command, chance = rng.choice(COMMANDS), rng.random()
    data = json.dumps(command).encode()
    if chance < 0.35:
        data = with_odd_value(command, rng)
    elif chance < 0.58:
        data = mangled(data, rng)
    elif chance < 0.62:
        data = rng.randbytes(rng.choice((1, 8, 300, 1100)))
    elif chance < 0.66:
        filler = rng.choice((*_SCRAPS, b"[]", b'"",', b"0,", b'{"":0},', "é".encode()))
        data = (b'{"cmd":[' + filler * 3000)[: rng.choice((1020, 1022, 1023, 3000))] + b"]}"
    return data.translate(None, b"\x03\r\n")
