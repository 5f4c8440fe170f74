"""The watch's settings, and what setup remembers."""

import json

from scoreband.rules.fields import YES_NO, check_keys, fill, to_json
from scoreband.store import files
from scoreband.store.saved import pack_setup, unpack_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Fields, Json

FOLDER = "data"
FIELDS: "Fields" = (
    ("sound", YES_NO, True),
    ("brightness", range(10, 101), 100),
    ("restSec", range(5, 241), 20),
    ("wrist", ("left", "right"), "left"),
    ("sleep", YES_NO, True),
    ("minHandlers", range(8), 0),
    ("maxInRow", range(10), 0),
    ("utcOffsetMin", range(-720, 841), 0),
)
TALLY_PATH = FOLDER + "/tally"
_PATH = FOLDER + "/settings"
_PAGE_BYTES = files.INLINE_BYTES - 8
_PAGES = 3


class Settings:
    def __init__(self, salvage: files.Salvage) -> None:
        self._salvage = salvage
        self.values = fill(json.loads(salvage.value(_PATH) or "{}"), FIELDS)

    def change(self, given: "Json") -> None:
        check_keys(given, [field[0] for field in FIELDS])
        values = fill(given, FIELDS, self.values)
        if values != self.values:
            changed = {key: values[key] for key, _, default in FIELDS if values[key] != default}
            files.save_value(_PATH, to_json(changed).encode())
            self.values = values

    def last_setup(self, sport: str) -> "Json | None":
        data = self._salvage.value(f"{FOLDER}/{sport}")
        return unpack_setup(data)[1] if data else None

    def remember_setup(self, sport: str, setup: "Json") -> None:
        path, data = f"{FOLDER}/{sport}", pack_setup(sport, setup)
        if self._salvage.value(path) != data:
            files.save_value(path, data)

    def _pages(self, sport: str) -> "list[bytes]":
        return [self._salvage.value(f"{FOLDER}/{sport}{page}") for page in range(_PAGES)]

    def recent_names(self, sport: str) -> list[str]:
        """The newest first."""
        return _names(self._pages(sport))

    def remember_names(self, sport: str, names: list[str]) -> None:
        """Names fill a few inline files, so that a new opponent costs no erase."""
        pages = self._pages(sport)
        stored, known = list(pages), _names(pages)
        for name in names:
            if name not in known:
                entry = name.encode() + b"\t"
                if len(entry) + len(pages[0]) > _PAGE_BYTES:
                    pages = [b""] + pages[:-1]
                pages[0] = entry + pages[0]
        for page in range(_PAGES - 1, -1, -1):
            if pages[page] != stored[page]:
                files.save_value(f"{FOLDER}/{sport}{page}", pages[page])


def _names(pages: list[bytes]) -> list[str]:
    names = []
    for name in b"".join(pages).decode().split("\t"):
        if name and name not in names:
            names.append(name)
    return names
