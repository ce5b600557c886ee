"""What Mind Game's kernels share. Nothing imports it, or them, until it must."""

from typing import Any, cast

from numba import types

from mindtable.core.kernels import F, compile_kernel
from mindtable.mindgame.edition import EDITION


def kernel(function: F) -> F:
    """Every integer is passed as 64 bits, or it would be compiled anew for each width."""
    compiled: Any = compile_kernel(function, EDITION)
    if usual := getattr(compiled, "compile", None):
        compiled.compile = lambda given: usual(
            [types.int64 if isinstance(it, types.Integer) else it for it in given]
        )
    return cast(F, compiled)
