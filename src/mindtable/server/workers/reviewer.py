"""The process that makes reviews. It has the lowest priority, and shares nothing with the bots."""

import asyncio

import msgspec

from mindtable.games import read_record
from mindtable.server.workers.pool import Pool, report_progress

NICENESS = 19
# With no progress for this long it is stuck. Compiling on a busy machine takes minutes.
SILENCE_SECONDS = 600.0


class ReviewFailedError(Exception):
    """Its message is only the kind of failure, which is safe to log."""


class Reviewer:
    def __init__(self) -> None:
        self._pool = Pool(prepare=None, size=1, niceness=NICENESS)

    @property
    def progress(self) -> tuple[int, int]:
        """The moves reviewed so far, and their total."""
        done, total = self._pool.progress
        return done, total

    async def review(self, record: bytes) -> bytes:
        """The review as JSON. It is for one at a time."""
        self._pool.progress[:] = 0, 0
        making = asyncio.create_task(self._pool.run(_review, record))
        try:
            while not making.done():
                before = self.progress
                await asyncio.wait([making], timeout=SILENCE_SECONDS)
                if not making.done() and self.progress == before:
                    self._pool.close()
            return making.result()
        except Exception as error:
            raise ReviewFailedError(type(error).__name__) from None
        finally:
            making.cancel()

    def close(self) -> None:
        self._pool.close()


def _review(data: bytes) -> bytes:
    book, record = read_record(data)
    assert book.coach
    return msgspec.json.encode(book.coach.review(record, None, report_progress))
