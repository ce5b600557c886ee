"""Makes reviews, at the lowest priority."""

import asyncio

from mindtable.games import AnyRulebook
from mindtable.server.workers import tasks
from mindtable.server.workers.child import JobError
from mindtable.server.workers.pools import Pools
from mindtable.server.workers.worker import Listener


class ReviewFailedError(Exception):
    """Its message is only the kind of failure, which is safe to log."""


class Reviewer:
    def __init__(self, pools: Pools) -> None:
        self._pool, self._compiler = pools.reviews, pools.compiler

    async def review(
        self, book: AnyRulebook, record: bytes, first: int | None, heard: Listener
    ) -> bytes:
        """The review as JSON. Each verdict is `heard` as it is made, and seat `first`'s first."""
        try:
            async with asyncio.timeout(self._pool.terms.patience):
                await self._compiler.wait(book, for_all=True)  # a small host has no room for both
                return await self._pool.run(None, tasks.review, record, first, heard=heard)
        except Exception as error:
            cause = error if isinstance(error, JobError) else type(error).__name__
            raise ReviewFailedError(cause) from None
