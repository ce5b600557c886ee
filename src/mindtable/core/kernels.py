"""Numba, for the modules that need speed. Nothing imports it, or them, until it must."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.errors import NumbaError

from mindtable.core.edition import Edition

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = partial(numba.njit, nogil=True, error_model="numpy", no_cfunc_wrapper=True)
_config: Any = numba.config

log = logging.getLogger(__name__)


def compile_kernel(function: F, edition: Edition) -> F:
    """Compile on first use, and keep the result in the edition's folder."""
    if _config.DISABLE_JIT:
        edition.saving = False
        return function
    home = Path(function.__code__.co_filename).parent
    if not home.is_relative_to(edition.root):  # such as training's own kernels
        edition = Edition(home, ("*.py",), basis=edition.name)
    kernel = _cached(function, edition.folder) if edition.folder else None
    if kernel is None:
        kernel, edition.saving = _njit(function), False
    kernel.compile = partial(_compile, kernel.compile, kernel, edition)
    return cast(F, kernel)


def _cached(function: F, folder: Path) -> Any:
    """None if Numba cannot write there. In a folder of its own choice, code could go stale."""
    usual, _config.CACHE_DIR = _config.CACHE_DIR, str(folder)
    try:
        kernel = _njit(function, cache=True)
    except RuntimeError:
        return None
    finally:
        _config.CACHE_DIR = usual
    return kernel if Path(kernel.stats.cache_path).is_relative_to(folder) else None


def _compile(attempt: Callable[[Any], object], kernel: Any, edition: Edition, types: Any) -> object:
    """Numba's own, but neither a damaged file nor a full disk stops it."""
    # Or it would be compiled again for each constant that another kernel passes to it.
    types = tuple(map(numba.types.unliteral, types))
    for _ in range(2):
        try:
            return attempt(types)
        except NumbaError:
            raise
        except Exception as error:  # a damaged file can raise anything
            for file in Path(kernel.stats.cache_path).glob(f"*.{kernel.__name__}-*"):
                with suppress(OSError):
                    file.unlink()
            # What could not be saved is compiled all the same, and the next attempt finds it.
            if isinstance(error, OSError) and edition.saving:
                edition.saving = False
                log.warning("Compiled code cannot be kept in %s: %s", edition.folder, error)
    return attempt(types)
