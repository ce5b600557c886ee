"""Makes reviews, at the lowest priority."""

import msgspec

from mindtable.games import read_record
from mindtable.server.workers.pool import Pool
from mindtable.server.workers.worker import report_progress


class ReviewFailedError(Exception):
    """Its message is only the kind of failure, which is safe to log."""


class Reviewer:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    @property
    def progress(self) -> tuple[int, int]:
        """The moves reviewed so far, and their total."""
        return next((worker.progress for worker in self._pool.workers), (0, 0))

    async def review(self, record: bytes) -> bytes:
        """The review as JSON. It is for one at a time."""
        try:
            return await self._pool.run(None, _review, record)
        except Exception as error:
            raise ReviewFailedError(type(error).__name__) from None


def _review(data: bytes) -> bytes:
    book, record = read_record(data)
    assert book.coach
    return msgspec.json.encode(book.coach.review(record, None, report_progress))
