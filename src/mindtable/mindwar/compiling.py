"""What Mind War's kernels share. Nothing imports it, or them, until it must."""

import numpy as np
from numpy.typing import NDArray

from mindtable.core.kernels import F, compile_kernel
from mindtable.mindwar.edition import EDITION

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Singles = NDArray[np.float32]


def kernel(function: F) -> F:
    return compile_kernel(function, EDITION)


@kernel
def bit_count(mask: int) -> int:
    count = 0
    while mask:  # the compiler makes this one instruction
        mask &= mask - 1
        count += 1
    return count
