"""What setup remembers: each sport's last values, and recent names."""

from scoreband.store import files
from scoreband.store.files import DATA
from scoreband.store.saved import pack_setup, unpack_setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.rules.fields import Json

_PAGE_BYTES = files.INLINE_BYTES - 8
_PAGES = 3


class Recents:
    def __init__(self, salvage: files.Salvage) -> None:
        self._salvage = salvage

    def last_setup(self, sport: str) -> "Json | None":
        data = self._salvage.value(f"{DATA}/{sport}")
        return unpack_setup(data)[1] if data else None

    def remember_setup(self, sport: str, setup: "Json") -> None:
        path, data = f"{DATA}/{sport}", pack_setup(sport, setup)
        if self._salvage.value(path) != data:
            files.save_value(path, data)

    def _pages(self, sport: str) -> "list[bytes]":
        return [self._salvage.value(f"{DATA}/{sport}{page}") for page in range(_PAGES)]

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
                files.save_value(f"{DATA}/{sport}{page}", pages[page])


def _names(pages: list[bytes]) -> list[str]:
    names = []
    for name in b"".join(pages).decode().split("\t"):
        if name and name not in names:
            names.append(name)
    return names
