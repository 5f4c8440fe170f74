"""Keeps enough of the flash free to see the open game through to its filing."""

import os

from scoreband.rules.fields import Refused
from scoreband.scorer import FULL, LOW_BYTES
from scoreband.store import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreband.scorer import Scorer

RESERVE_BYTES = 96 * 1024
SECTOR_BYTES = 4096


def measure(scorer: "Scorer") -> int:
    # What an interrupted step left behind.
    for name in files.names(files.DATA):
        path = f"{files.DATA}/{name}"
        if path == files.DRAFT or (path == files.UPLOAD and not scorer.upload):
            files.remove(path)
    space = os.statvfs(".")
    scorer.free_bytes = space[1] * space[4]
    return scorer.free_bytes


def claim(scorer: "Scorer", size: int) -> None:
    """Refuses what would eat into the reserve. The estimate errs low, and is then measured."""
    free = scorer.free_bytes
    if free is None or free - size < LOW_BYTES:
        free = measure(scorer)
    if free - size < RESERVE_BYTES:
        raise Refused(FULL)
    scorer.free_bytes = free - size


def delete_game(scorer: "Scorer", number: int) -> None:
    scorer.archive().delete(number)
    if scorer.free_bytes is not None:
        scorer.free_bytes += SECTOR_BYTES
