"""What Mind Game's kernels share. Nothing imports it, or them, until it must."""

from mindtable.core.kernels import F, compile_kernel
from mindtable.mindgame.edition import EDITION


def kernel(function: F) -> F:
    return compile_kernel(function, EDITION)
