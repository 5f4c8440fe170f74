"""The files that go on a board, for the simulator and the installer alike."""

import hashlib
import subprocess
import tempfile
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]
import platformdirs

import scoreband
from scoreband_sim.errors import SimError
from scoreband_sim.wiring import WIRINGS

BOARDS: tuple[str, ...] = tuple(WIRINGS)

_PACKAGE = Path(scoreband.__file__).parent
_IN_WHEEL = _PACKAGE.parent / "scoreband_image"
ROOT = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1]
_RUN_FROM_SOURCE = ("/boot.py", "/main.py")


def check_board(board: str) -> None:
    if board not in BOARDS:
        raise SimError(f"there is no board {board!r}; choose from {', '.join(BOARDS)}")


def sources(board: str) -> dict[str, Path]:
    """Each path on the board, from "/" and with .py names, and the file that it comes from."""
    check_board(board)
    files = {"/main.py": ROOT / "firmware" / "main.py"}
    for path in sorted((ROOT / "boards" / board).glob("*.py")):
        files[f"/{path.name}"] = path
    for path in sorted(_PACKAGE.rglob("*")):
        if path.suffix in (".py", ".bin"):
            files[f"/lib/scoreband/{path.relative_to(_PACKAGE).as_posix()}"] = path
    return files


def compiled(board: str) -> dict[str, bytes]:
    """Each path on the board and its content, with modules as .mpy files."""
    return compile_files(sources(board))


def compile_files(files: Mapping[str, Path]) -> dict[str, bytes]:
    cache = platformdirs.user_cache_path("scoreband") / f"mpy-cross-{version('mpy-cross')}"
    cache.mkdir(parents=True, exist_ok=True)
    image = {}
    for name, path in files.items():
        if name.endswith(".py") and name not in _RUN_FROM_SOURCE:
            image[name.removesuffix(".py") + ".mpy"] = _bytecode(name, path, cache)
        else:
            image[name] = path.read_bytes()
    return image


def _bytecode(name: str, path: Path, cache: Path) -> bytes:
    shown_name = name.removeprefix("/lib").lstrip("/")  # As tracebacks will give it.
    source = path.read_bytes()
    cached = cache / hashlib.sha256(shown_name.encode() + b"\0" + source).hexdigest()
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            copy, output = Path(scratch, "in.py"), Path(scratch, "out.mpy")
            copy.write_bytes(source)
            process = mpy_cross.run(
                "-s", shown_name, "-o", str(output), str(copy), stderr=subprocess.PIPE
            )
            complaint = process.communicate()[1].decode(errors="replace")
            if process.returncode:
                cause = " ".join(complaint.split()).replace(str(copy), shown_name)
                raise SimError(f"mpy-cross cannot compile {path}: {cause}")
            output.replace(cached)
    return cached.read_bytes()
