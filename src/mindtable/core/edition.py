"""Which edition of a game's compiled code this is, and where this machine keeps it. No Numba."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

WAIT_SECONDS = 180


def digest(paths: Iterable[Path], *more: str) -> str:
    """A short name for what these files hold, wherever they lie and however their lines end."""
    texts = [path.read_bytes().replace(b"\r\n", b"\n") for path in paths]
    return sha256(b"\0".join([*texts, *map(os.fsencode, more)])).hexdigest()[:12]


def has_compiler() -> bool:
    return os.environ.get("NUMBA_DISABLE_JIT") != "1"


@dataclass
class Edition:
    root: Path
    sources: tuple[str, ...]
    """Patterns for all that the kernels can call or read. Numba looks only at a kernel's file."""
    basis: str = ""
    """The name of another edition, whose kernels these call."""
    saving: bool = True
    """False once this process has compiled something that it could not save."""

    @cached_property
    def name(self) -> str:
        from importlib.metadata import version

        paths = [Path(__file__).with_name("kernels.py")]
        paths += [path for pattern in self.sources for path in sorted(self.root.glob(pattern))]
        tools = f"{sys.implementation.cache_tag} {version('numba')}"
        return f"mindtable-{digest(paths, self.basis, self._owner, tools)}"

    @cached_property
    def folder(self) -> Path | None:
        """In the first place that can be written to."""
        from platformdirs import user_cache_path

        places = [Path(chosen)] if (chosen := os.environ.get("NUMBA_CACHE_DIR")) else []
        places += self.root / "__pycache__", user_cache_path("numba", appauthor=False)
        for place in places:
            with suppress(OSError):
                if not (owner := place / self.name / "owner").exists():
                    self._clear_old(place)
                    owner.parent.mkdir(parents=True, exist_ok=True)
                    owner.write_bytes(os.fsencode(self._owner))
                TemporaryFile(dir=owner.parent).close()
                return owner.parent
        return None

    def is_compiled(self, level: str) -> bool:
        return bool(self.folder and (self.folder / level).exists())

    @contextmanager
    def compiling(self, level: str) -> Iterator[None]:
        """One process at a time, so that others load its work."""
        if not self.folder or self.is_compiled(level):
            yield
            return
        from filelock import FileLock

        with ExitStack() as locked:
            with suppress(OSError):  # as when the wait runs out
                locked.enter_context(FileLock(self.folder / "compiling.lock", WAIT_SECONDS))
            yield
            with suppress(OSError):
                if self.saving and has_compiler():
                    (self.folder / level).touch()

    @property
    def _owner(self) -> str:
        return f"{self.root}\n{sys.prefix}"

    def _clear_old(self, place: Path) -> None:
        """This install's earlier editions, and those of installs that have gone."""
        for file in list(place.glob("mindtable-*/owner")):
            with suppress(OSError):
                owner = os.fsdecode(file.read_bytes())
                gone = not all(Path(path).exists() for path in owner.splitlines())
                if file.parent.name != self.name and (gone or owner == self._owner):
                    shutil.rmtree(file.parent)
