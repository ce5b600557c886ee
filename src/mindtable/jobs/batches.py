"""Handing out numbered jobs in batches, and putting their results back in order."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass
class Batch(Generic[T]):
    first: int
    results: list[T]
    seconds: float


def run_batch(job: Callable[[int], T], numbers: range) -> Batch[T]:
    start = perf_counter()
    results = [job(number) for number in numbers]
    return Batch(numbers.start, results, perf_counter() - start)


class Batches(Generic[T]):
    """Each takes about `seconds`, so quick jobs cost few messages and slow ones spread evenly."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._seconds = count, seconds
        self._given = self._done = self._passed_on = 0
        self._spent = 0.0
        self._early: dict[int, list[T]] = {}

    def take(self, lanes: int) -> range:
        """The next numbers to run; none when all are out. `lanes` batches run at once."""
        fitting = int(self._seconds * self._done / self._spent) if self._spent else 1
        # Smaller towards the end, so that all finish together.
        size = max(1, min(fitting, self._done, (self._count - self._given) // (2 * lanes)))
        first, self._given = self._given, min(self._count, self._given + size)
        return range(first, self._given)

    def finish(self, batch: Batch[T]) -> None:
        self._done += len(batch.results)
        self._spent += batch.seconds
        self._early[batch.first] = batch.results

    def in_order(self) -> Iterator[T]:
        """The results that no unfinished job comes before. Each is given once."""
        while results := self._early.pop(self._passed_on, None):
            self._passed_on += len(results)
            yield from results
