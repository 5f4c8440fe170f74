"""The folder that stands for a watch's flash, and for what else outlasts its power."""

import json
import time
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from scoreband_sim.device.protocol import BLOCK_BYTES
from scoreband_sim.errors import SimError
from scoreband_sim.wiring import WIRINGS

DEFAULT_BOARD = "m5stickc-plus2"
FIXED_DATE = 1_780_736_400  # 2026-06-06 09:00 UTC
_LABEL = "simulator.json"


class FlashInUse(SimError):
    """Another simulator has this flash."""


@dataclass
class Label:
    board: str
    micropython: bool
    empty: bool = False  # The simulator puts no firmware on it.
    clock: float | None = FIXED_DATE  # The clock chip's Unix time at `saved_at`.
    saved_at: float = 0
    boots: int = 0
    formatted: bool = False
    installed: dict[str, str] = field(default_factory=dict)  # Paths on the board, and hashes.


@dataclass(frozen=True)
class Snapshot:
    image: bytes = field(repr=False)
    label: Label = field(repr=False)


def default_folder(board: str = DEFAULT_BOARD, micropython: bool = False) -> Path:
    name = f"{board}-micropython" if micropython else board
    return platformdirs.user_data_path("scoreband") / "flash" / name


def read_label(folder: Path) -> Label | None:
    """None if the folder is not yet a flash."""
    try:
        label = Label(**json.loads((folder / _LABEL).read_bytes()))
    except FileNotFoundError:
        return None
    except (ValueError, TypeError):
        label = None
    if not label or label.board not in WIRINGS:
        raise SimError(f"{folder / _LABEL} is damaged; delete it, or choose another --flash")
    return label


class Flash:
    def __init__(self, folder: Path, board: str, micropython: bool, empty: bool) -> None:
        self.folder = folder.resolve()
        self.storage = self.folder / ("littlefs.bin" if micropython else "files")
        self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(self.folder / "lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise FlashInUse(f"another simulator is using {folder}; close it first") from None
        try:
            self.label = self._open(board, micropython, empty)
        except BaseException:
            self._lock.release()
            raise

    def save(self) -> None:
        self.label.saved_at = time.time()
        new = self.folder / f"{_LABEL}.new"
        new.write_text(json.dumps(asdict(self.label), indent=1))
        new.replace(self.folder / _LABEL)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.storage.read_bytes(), replace(self.label))

    def restore(self, snapshot: Snapshot) -> None:
        with self.storage.open("r+b") as file:  # In place is several times faster than anew.
            file.write(snapshot.image)
        self.label = replace(snapshot.label)

    def release(self) -> None:
        self._lock.release()

    def _open(self, board: str, micropython: bool, empty: bool) -> Label:
        label = read_label(self.folder)
        if label is None:
            # A flash whose label was lost keeps its files.
            label = Label(board, micropython, empty, formatted=self.storage.exists())
        if label.micropython != micropython:
            owner, advice = ("CPython", "leave out") if micropython else ("MicroPython", "add")
            raise SimError(
                f"{self.folder} is the {owner} simulator's flash; "
                f"{advice} --micropython, or choose another --flash"
            )
        if empty and not label.empty:
            raise SimError(f"{self.folder} has firmware on it; --empty needs a new --flash")
        label.board = board
        if not micropython:
            self.storage.mkdir(exist_ok=True)
        elif not self.storage.exists():
            self.storage.write_bytes(b"\xff" * (WIRINGS[board].flash_blocks * BLOCK_BYTES))
            label.formatted, label.installed = False, {}
        return label
