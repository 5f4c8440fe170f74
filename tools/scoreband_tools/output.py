"""Where a command's results and messages go."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from scoreband_tools.errors import Failure


@contextmanager
def open_output(path: Path | None) -> Iterator[BinaryIO]:
    """The file, which changes only if the block ends well; with no path, stdout."""
    if path is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif path.exists() and not path.is_file():
        # A pipe or a device must be written to, not replaced.
        with path.open("wb") as file:
            yield file
    else:
        with _replacing(path) as file:
            yield file


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    target = path.resolve()
    draft = target.with_name(f".scoreband-{os.getpid()}.part")
    try:
        file = draft.open("wb")
    except OSError as error:
        raise Failure(f"cannot write {path}: {error.strerror}")
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def say(message: str) -> None:
    print(message, file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
