"""Times a move, counted in buckets 1% wide so that a long match needs no more memory."""

from collections import Counter
from dataclasses import dataclass
from math import exp, log

from mindtable.core.estimates import quantile

_STEPS = 100


@dataclass(frozen=True)
class Timing:
    """Seconds a move."""

    median: float
    p99: float


def bucket(nanoseconds: int) -> int:
    return round(_STEPS * log(nanoseconds or 1))


def timing(buckets: Counter[int]) -> Timing:
    return Timing(*(exp(quantile(buckets, share) / _STEPS) / 1e9 for share in (0.5, 0.99)))
