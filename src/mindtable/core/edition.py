"""Which edition of a game's compiled code this is, and whether this machine has it. No Numba."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

WAIT_SECONDS = 180


def has_compiler() -> bool:
    """A server's plain workers have none."""
    return os.environ.get("NUMBA_DISABLE_JIT") != "1"


class Edition(NamedTuple):
    game: Path
    sources: tuple[str, ...]
    """Patterns for all that the game's kernels can call or read."""

    def is_compiled(self, level: str) -> bool:
        return any((folder / self._stamp(level)).exists() for folder in _folders(self.game))

    @contextmanager
    def compiling(self, level: str) -> Iterator[bool]:
        """One process at a time, so that others load its work. Gives whether that is new work."""
        with ExitStack() as locked:
            wanted = not self.is_compiled(level) and has_compiler()
            folder = _lock(locked, self.game) if wanted else None
            yield folder is not None and not self.is_compiled(level)
            with suppress(OSError):
                if folder:
                    (folder / self._stamp(level)).write_text("compiled")

    def _stamp(self, level: str) -> str:
        return f"{level}-{digest(self)}-{_tools()}.compiled"


@cache
def digest(edition: Edition, *more: Path) -> str:
    """Numba itself would miss a change to a kernel or a constant in another file."""
    paths = [Path(__file__).with_name("kernels.py")]
    paths += [path for pattern in edition.sources for path in sorted(edition.game.glob(pattern))]
    paths += [path for folder in more for path in sorted(folder.glob("*.py"))]
    return f"{crc32(b''.join(path.read_bytes() for path in paths)):x}"


def _lock(locked: ExitStack, game: Path) -> Path | None:
    """The first folder that can be written to."""
    from filelock import FileLock

    for folder in _folders(game):
        with suppress(OSError):
            with suppress(TimeoutError):
                locked.enter_context(FileLock(folder / "compiling.lock", WAIT_SECONDS))
            return folder
    return None


@cache
def _tools() -> str:
    from importlib.metadata import version

    return f"{sys.implementation.cache_tag}-{version('numba')}"


def _folders(game: Path) -> list[Path]:
    """In Numba's own order, so that clearing its cache clears the stamps."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return [Path(chosen)]
    from platformdirs import user_cache_path

    own = f"mindtable-{crc32(bytes(game)):x}"
    return [game / "__pycache__", user_cache_path("numba", appauthor=False) / own]
