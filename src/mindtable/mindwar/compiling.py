"""Numba, for the modules that need speed. Nothing else imports it, or them, until it must."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from mindtable.mindwar.edition import edition

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Singles = NDArray[np.float32]

F = TypeVar("F", bound=Callable[..., Any])

log = logging.getLogger(__name__)


def kernel(function: F) -> F:
    """Compile on first use, and keep the result on disk.

    A kernel must also run as plain Python, which a server falls back on while it compiles.
    """
    if os.environ.get("NUMBA_DISABLE_JIT") == "1":
        return function
    from numba import njit, types

    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    compiled: Any = njit(**options)(function)
    # Or it would be compiled again for each constant that another kernel passes to it.
    template = compiled.get_call_template
    compiled.get_call_template = lambda args, kws: template(tuple(map(types.unliteral, args)), kws)
    with suppress(RuntimeError):  # no folder is writable
        compiled._cache = _forgiving_cache()(function)
    return cast(F, compiled)


@cache
def _forgiving_cache() -> Callable[[Any], object]:
    """Numba has no public way to do this, so a test checks that it still takes effect."""
    from numba.core.caching import FunctionCache

    base: Any = FunctionCache

    class ForgivingCache(base):  # type: ignore[misc]
        def __init__(self, function: Any) -> None:
            super().__init__(function)
            # In place of one file's date, which a container's layers do not even keep.
            path = Path(function.__code__.co_filename)
            self._cache_file._source_stamp = edition(path.parent)

        def load_overload(self, *arguments: object) -> object:
            try:
                return super().load_overload(*arguments)
            except Exception:  # a damaged file can raise anything
                with suppress(OSError):
                    self.flush()
                return None

        def save_overload(self, *arguments: object) -> None:
            try:
                super().save_overload(*arguments)
            except Exception as error:
                _warn(self.cache_path, getattr(error, "strerror", None) or "a file is damaged")

    return ForgivingCache


@cache
def _warn(folder: str, cause: str) -> None:
    log.warning("Compiled code cannot be kept in %s (%s), so it will compile again.", folder, cause)


@kernel
def bit_count(mask: int) -> int:
    count = 0
    while mask:  # the compiler makes this one instruction
        mask &= mask - 1
        count += 1
    return count
