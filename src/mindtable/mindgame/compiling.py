"""What Mind Game's kernels share. Nothing imports it, or them, until it must."""

from typing import Any, cast

from numba import types

from mindtable.core.kernels import F, compile_kernel
from mindtable.mindgame.edition import EDITION

_ANY_ORDER = {"reassoc", "nsz"}
"""Lets a network's sums run in parallel."""


def kernel(function: F) -> F:
    """A kernel makes no arrays. Only other kernels may call one that is private."""
    compiled: Any = compile_kernel(function, EDITION)
    if usual := getattr(compiled, "compile", None):
        is_private = function.__name__.startswith("_")
        compiled.targetoptions.update(
            _nrt=False, no_cpython_wrapper=is_private, fastmath=_ANY_ORDER
        )
        # Or it would be compiled anew for each width of integer.
        compiled.compile = lambda given: usual(
            [types.int64 if isinstance(it, types.Integer) else it for it in given]
        )
    return cast(F, compiled)
