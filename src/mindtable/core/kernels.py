"""Numba, for the modules that need speed. Nothing imports it, or them, until it must."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from mindtable.core.edition import Edition, digest, has_compiler

F = TypeVar("F", bound=Callable[..., Any])

log = logging.getLogger(__name__)


def compile_kernel(function: F, edition: Edition) -> F:
    """Compile on first use, and keep the result on disk."""
    if not has_compiler():
        return function
    from numba import njit, types

    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    compiled: Any = njit(**options)(function)
    # Or it would be compiled again for each constant that another kernel passes to it.
    template = compiled.get_call_template
    compiled.get_call_template = lambda args, kws: template(tuple(map(types.unliteral, args)), kws)
    with suppress(RuntimeError):  # no folder is writable
        compiled._cache = _forgiving_cache()(function, edition)
    return cast(F, compiled)


@cache
def _forgiving_cache() -> Callable[[Any, Edition], object]:
    """Numba has no public way to do this, so a test checks that it still takes effect."""
    from numba.core.caching import FunctionCache

    base: Any = FunctionCache

    class ForgivingCache(base):  # type: ignore[misc]
        def __init__(self, function: Any, edition: Edition) -> None:
            super().__init__(function)
            # In place of one file's date, which a container's layers do not even keep.
            path = Path(function.__code__.co_filename)
            self._cache_file._source_stamp = digest(edition, path.parent)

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
