"""Numba, for the modules that need speed. Nothing else imports it, or them, until it must."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Singles = NDArray[np.float32]

F = TypeVar("F", bound=Callable[..., Any])

_GAME = Path(__file__).parent


def kernel(function: F) -> F:
    """Compile on first use, and keep the result on disk.

    A kernel must also run as plain Python, which a server falls back on while it compiles.
    """
    if os.environ.get("NUMBA_DISABLE_JIT") == "1":
        return function
    from numba import njit

    # Numba would not notice a change to a kernel that this one calls in another file.
    folders = _GAME, Path(function.__code__.co_filename).parent
    function.__qualname__ += "".join(f"_{_edition(folder)}" for folder in dict.fromkeys(folders))
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
    try:
        return cast(F, njit(cache=True, **options)(function))
    except RuntimeError:  # no folder is writable
        return cast(F, njit(**options)(function))


@cache
def _edition(folder: Path) -> str:
    sources = (path.read_bytes() for path in sorted(folder.rglob("*.py")))
    return f"{crc32(b''.join(source for source in sources if b'kernel' in source)):x}"


@kernel
def bit_count(mask: int) -> int:
    count = 0
    while mask:  # the compiler makes this one instruction
        mask &= mask - 1
        count += 1
    return count
