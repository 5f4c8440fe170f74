"""Finds the real MicroPython, and fetches it from conda-forge the first time."""

import asyncio
import shutil
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

from scoreband_sim.errors import SimError

_VERSION = "1.29"


def micropython_path() -> Path:
    if sys.platform == "win32":
        raise SimError("--micropython needs Linux or macOS; on Windows, use WSL")
    cache = platformdirs.user_cache_path("scoreband")
    prefix = cache / f"micropython-{_VERSION}"
    program, complete = prefix / "bin" / "micropython", prefix / "complete"
    if not complete.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "micropython.lock"):
            if not complete.exists():
                print(f"Fetching MicroPython {_VERSION} into {prefix}", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                try:
                    asyncio.run(_fetch(prefix, cache / "packages"))
                except Exception as error:  # py-rattler's errors share no base class.
                    cause = " ".join(str(error).split())
                    raise SimError(
                        f"cannot fetch MicroPython from conda-forge: {cause}"
                    ) from error
                complete.touch()
    return program


async def _fetch(prefix: Path, packages: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        [f"micropython {_VERSION}.*"],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, prefix, cache_dir=packages, show_progress=False)
