"""The files that go on a board, for the simulator and the installer alike."""

import hashlib
import marshal
import subprocess
import tempfile
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]
import platformdirs

import scoreband
from scoreband import pack
from scoreband_sim import packing, shrink
from scoreband_sim.errors import SimError
from scoreband_sim.wiring import WIRINGS

BOARDS: tuple[str, ...] = tuple(WIRINGS)

_PACKAGE = Path(scoreband.__file__).parent
_IN_WHEEL = _PACKAGE.parent / "scoreband_image"
ROOT = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1]
_RUN_FROM_SOURCE = ("/boot.py", "/main.py")
_ON_BOARD = "/lib/scoreband"
_OUTSIDE_PACK = (f"{_ON_BOARD}/__init__.mpy", f"{_ON_BOARD}/pack.mpy")
_ALL_NAMES = "/all_names.mpy"
PACK_PATH = f"{_ON_BOARD}/{pack.NAME}"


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
            files[f"{_ON_BOARD}/{path.relative_to(_PACKAGE).as_posix()}"] = path
    return files


def compiled(board: str) -> dict[str, bytes]:
    """Each path on the board and its content, with the package as a pack of .mpy files."""
    return compile_files(sources(board))


def compile_files(files: Mapping[str, Path]) -> dict[str, bytes]:
    contents = {name: path.read_bytes() for name, path in files.items()}
    cache = platformdirs.user_cache_path("scoreband") / f"mpy-cross-{version('mpy-cross')}"
    cache.mkdir(parents=True, exist_ok=True)
    makers = [Path(one).read_bytes() for one in (__file__, shrink.__file__, packing.__file__)]
    cached = cache / hashlib.sha256(repr((contents, makers)).encode()).hexdigest()
    if not cached.exists():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch, "image")
            draft.write_bytes(marshal.dumps(_packed(_with_bytecode(contents, Path(scratch)))))
            draft.replace(cached)
    image: dict[str, bytes] = marshal.loads(cached.read_bytes())
    return image


def _with_bytecode(contents: dict[str, bytes], scratch: Path) -> dict[str, bytes]:
    modules = {
        _module_name(name): name
        for name in contents
        if name.endswith(".py") and name not in _RUN_FROM_SOURCE
    }
    try:
        shrunk = shrink.shrink({one: contents[name].decode() for one, name in modules.items()})
    except SyntaxError as error:
        raise SimError(f"the firmware has a syntax error: {error}")
    image = {name: content for name, content in contents.items() if name not in modules.values()}
    for module, name in modules.items():
        if contents[name]:  # MicroPython needs no empty `__init__`.
            image[name.removesuffix(".py") + ".mpy"] = _bytecode(module, shrunk[module], scratch)
    return image


def _module_name(path: str) -> str:
    stem = path.removeprefix("/lib").removesuffix(".py").removesuffix("/__init__")
    return stem.lstrip("/").replace("/", ".")


def _bytecode(module: str, source: str, scratch: Path) -> bytes:
    copy, output = scratch / "in.py", scratch / "out.mpy"
    copy.write_text(source, encoding="utf-8")
    # Tracebacks give the module's name, since a file's name would be one more string in RAM.
    process = mpy_cross.run("-s", module, "-o", str(output), str(copy), stderr=subprocess.PIPE)
    complaint = process.communicate()[1].decode(errors="replace")
    if process.returncode:
        cause = " ".join(complaint.split()).replace(str(copy), module)
        raise SimError(f"mpy-cross cannot compile {module}: {cause}")
    return output.read_bytes()


def _packed(image: dict[str, bytes]) -> dict[str, bytes]:
    inside = [name for name in image if name.startswith(_ON_BOARD) and name not in _OUTSIDE_PACK]
    members = {name.removeprefix(_ON_BOARD): image.pop(name) for name in inside}
    if _ALL_NAMES in members:
        later = {path: one for path, one in members.items() if not path.startswith("/drivers/")}
        members[_ALL_NAMES] = packing.with_names(members[_ALL_NAMES], later)
    return image | {PACK_PATH: packing.join(members)} if members else image
