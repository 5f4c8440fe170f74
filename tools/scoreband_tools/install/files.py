"""Bringing a board's code up to date, in an order that is safe to interrupt.

Only the start-up files and the package are ever looked at, so saved data is out of reach.
"""

from collections.abc import Mapping
from functools import partial
from pathlib import PurePosixPath

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from scoreband_sim import packing
from scoreband_sim.image import PACK_PATH
from scoreband_tools.errors import Failure
from scoreband_tools.install.remote import FOLDER, UNFINISHED_FILE, Entry, Remote, Span

_BOOT = "/boot.py"
_MAIN = "/main.py"
# main.py waits under this name, so that a mixture of old and new modules never runs.
_PARKED_MAIN = "/main.parked"
_LIB = "/lib"
_PACKAGE = "/lib/scoreband"
_START_UP_SOURCES = [_BOOT, _MAIN, "/board.py"]
# A copy of the package at the root would shadow the one in /lib.
_OWN_PATHS = [
    *_START_UP_SOURCES,
    "/board.mpy",
    _PARKED_MAIN,
    UNFINISHED_FILE,
    _PACKAGE,
    "/scoreband",
]


def update_files(remote: Remote, files: Mapping[str, bytes]) -> str:
    """Make the board's code the same as `files`, and say what that took."""
    present = remote.survey(_OWN_PATHS)
    wanted = {path: Entry.of(content) for path, content in files.items()}
    wanted |= {str(folder): FOLDER for path in files for folder in PurePosixPath(path).parents}
    del wanted["/"], wanted[_LIB]
    if present == wanted:
        return "Every file was up to date."
    _check_room(remote, present, wanted)
    notes = [] if _PACKAGE in present else _keep_other_program(remote, present)

    contents = dict(files)
    contents[_PARKED_MAIN] = contents.pop(_MAIN)
    wanted[_PARKED_MAIN] = wanted.pop(_MAIN)
    if _MAIN in present:
        remote.rename(_MAIN, _PARKED_MAIN)
        present[_PARKED_MAIN] = present.pop(_MAIN)

    # In reverse order, a folder comes after what it holds.
    stale = sorted(present.keys() - wanted.keys(), reverse=True)
    for path in stale:
        remote.remove(path, present[path])
    if "lib" not in remote.evaluate("os.listdir('/')"):
        remote.make_folder(_LIB)
    for path in sorted(wanted.keys() - present.keys() - contents.keys()):
        remote.make_folder(path)

    changed = [path for path in contents if present.get(path) != wanted[path]]
    # boot.py goes first, for on a Plus2 it holds the power on.
    changed.sort(key=lambda path: path != _BOOT)
    pieces: dict[str, list[bytes | Span]] = {path: [contents[path]] for path in changed}
    if PACK_PATH in pieces and PACK_PATH in present:
        pieces[PACK_PATH] = _reusing(contents[PACK_PATH], remote.members(PACK_PATH))
    sent = _copy(remote, pieces, wanted)
    remote.rename(_PARKED_MAIN, _MAIN)
    total = sum(map(len, files.values()))
    summary = f"Copied {sent:,} of {total:,} bytes. Stale files removed: {len(stale)}."
    return "\n".join([*notes, summary])


def _reusing(pack: bytes, on_board: dict[str, Span]) -> list[bytes | Span]:
    members = (pack[start:end] for start, end in packing.spans(pack))
    return [on_board.get(Entry.of(member).digest, member) for member in members]


def _copy(remote: Remote, files: dict[str, list[bytes | Span]], wanted: dict[str, Entry]) -> int:
    total = sum(len(one) for pieces in files.values() for one in pieces if isinstance(one, bytes))
    console = Console(stderr=True)
    columns = ("Copying", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task("", total=total)
        for path, pieces in files.items():
            remote.write(path, pieces, wanted[path].digest, partial(progress.advance, task))
    return total


def _check_room(remote: Remote, present: dict[str, Entry], wanted: dict[str, Entry]) -> None:
    """Running out halfway would leave a watch that cannot even delete games."""
    block_bytes, _, _, free_blocks = remote.evaluate("tuple(os.statvfs('/')[:4])")

    def blocks(entry: Entry) -> int:
        return 2 if entry == FOLDER else entry.size // block_bytes + 1

    needed = max(map(blocks, wanted.values()))  # Each file is written beside its old self.
    for path, entry in wanted.items():
        needed += max(0, blocks(entry) - (blocks(present[path]) if path in present else 0))
    if needed > free_blocks:
        short_kb = (needed - free_blocks) * block_bytes // 1024
        raise Failure(f"the board needs {short_kb} KB more room: delete old games, and try again")


def _keep_other_program(remote: Remote, present: dict[str, Entry]) -> list[str]:
    """On a first install, the start-up files may be someone's own work."""
    notes = []
    for path in _START_UP_SOURCES:
        content = remote.read(path) if path in present else b""
        if any(line.strip()[:1] not in (b"", b"#") for line in content.splitlines()):
            remote.write(path + ".old", [content], present[path].digest)
            notes.append(f"Kept the board's own {path} as {path}.old.")
    return notes
