"""Numba, for the modules that need speed. Nothing else imports it, or them, until it must."""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Singles = NDArray[np.float32]

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile on first use, and keep the result on disk.

    A kernel must also run as plain Python, which a server falls back on while it compiles.
    """
    if os.environ.get("NUMBA_DISABLE_JIT") == "1":
        return function
    from numba import njit

    options: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
    try:
        return cast(F, njit(cache=True, **options)(function))
    except RuntimeError:  # no folder is writable
        return cast(F, njit(**options)(function))


@kernel
def bit_count(mask: int) -> int:
    count = 0
    while mask:  # the compiler makes this one instruction
        mask &= mask - 1
        count += 1
    return count
