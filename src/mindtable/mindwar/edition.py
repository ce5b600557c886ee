"""Which edition of the compiled code this is, and whether this machine has it. Needs no Numba."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from zlib import crc32

WAIT_SECONDS = 180

_GAME = Path(__file__).parent
_SOURCES = ("compiling.py", "engine/*.py", "inference/*.py", "arrays/*.py", "bots/networks/*.py")
"""All that the game's kernels can call or read."""


@cache
def edition(*more: Path) -> str:
    """Numba itself would miss a change to a kernel or a constant in another file."""
    paths = [path for pattern in _SOURCES for path in sorted(_GAME.glob(pattern))]
    paths += [path for folder in more for path in sorted(folder.glob("*.py"))]
    return f"{crc32(b''.join(path.read_bytes() for path in paths)):x}"


def is_compiled(level: str) -> bool:
    return any((folder / _stamp(level)).exists() for folder in _folders())


@contextmanager
def compiling(level: str) -> Iterator[bool]:
    """One process at a time, so that others load its work. Gives whether that is new work."""
    with ExitStack() as locked:
        wanted = not is_compiled(level) and os.environ.get("NUMBA_DISABLE_JIT") != "1"
        folder = _lock(locked) if wanted else None
        yield folder is not None and not is_compiled(level)
        with suppress(OSError):
            if folder:
                (folder / _stamp(level)).write_text("compiled")


def _lock(locked: ExitStack) -> Path | None:
    """The first folder that can be written to."""
    from filelock import FileLock

    for folder in _folders():
        with suppress(OSError):
            with suppress(TimeoutError):
                locked.enter_context(FileLock(folder / "compiling.lock", WAIT_SECONDS))
            return folder
    return None


def _stamp(level: str) -> str:
    return f"{level}-{edition()}-{_tools()}.compiled"


@cache
def _tools() -> str:
    from importlib.metadata import version

    return f"{sys.implementation.cache_tag}-{version('numba')}"


def _folders() -> list[Path]:
    """In Numba's own order, so that clearing its cache clears the stamps."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return [Path(chosen)]
    from platformdirs import user_cache_path

    own = f"mindtable-{crc32(bytes(_GAME)):x}"
    return [_GAME / "__pycache__", user_cache_path("numba", appauthor=False) / own]
