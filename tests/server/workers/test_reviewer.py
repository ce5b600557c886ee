"""The process that makes reviews."""

import asyncio
import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from mindtable.server.workers.reviewer import Reviewer, ReviewFailedError
from tests.support.records import played
from tests.support.serving import REAL_NICENESS, wait_for

RECORD = played("mind-game", length=12).to_json().encode()


def test_it_gives_way_and_outlives_a_bad_record_a_freeze_and_its_own_death(monkeypatch):
    monkeypatch.setattr("mindtable.server.workers.reviewer.NICENESS", REAL_NICENESS)
    reviewer = Reviewer()

    async def story():
        with pytest.raises(ReviewFailedError, match=r"^MalformedError$"):
            await reviewer.review(b"{}")
        (process,) = reviewer._pool.processes
        assert os.getpriority(os.PRIO_PROCESS, process.pid) == 19

        reviewer._pool._niceness = 0
        os.kill(process.pid, signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr("mindtable.server.workers.reviewer.SILENCE_SECONDS", 0.05)
            with pytest.raises(ReviewFailedError, match="BrokenProcessPool"):
                await reviewer.review(RECORD)

        first = await reviewer.review(RECORD)
        assert json.loads(first)["chart"]
        assert reviewer.progress[0] == reviewer.progress[1] > 0
        reviewer._pool.processes[0].kill()
        wait_for(lambda: reviewer._pool._executor._broken)
        assert await reviewer.review(RECORD) == first

    try:
        with ThreadPoolExecutor() as thread:  # Playwright may have left a loop in this one
            thread.submit(asyncio.run, story()).result()
    finally:
        reviewer.close()
