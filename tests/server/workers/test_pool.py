"""The pool that runs all long work."""

import asyncio
import os
import sys
import time

import psutil
import pytest

from mindtable.server.workers import pool as pools
from mindtable.server.workers import worker
from mindtable.server.workers.pool import Pool, Terms
from mindtable.server.workers.worker import OverdueError, WorkerError
from tests.support.helpers import run_async

TERMS = Terms(1, niceness=0, seconds=60, patience=60)


@pytest.fixture
def with_pool(monkeypatch):
    monkeypatch.setattr(worker, "WATCH_SECONDS", 0.02)

    def with_pool(story, **terms):
        async def main():
            pool = Pool("tests", TERMS._replace(**terms))
            try:
                await story(pool)
            finally:
                pool.close()

        run_async(main())

    return with_pool


@pytest.mark.skipif(sys.platform != "linux", reason="needs signals, and Linux's process states")
def test_a_dead_or_frozen_worker_is_replaced_and_its_job_is_done(with_pool, monkeypatch, caplog):
    monkeypatch.setattr(worker, "FROZEN_SECONDS", 0.2)

    async def story(pool):
        pids = [await pool.run("a", os.getpid)]
        assert os.getpriority(os.PRIO_PROCESS, pids[0]) == min(os.nice(0) + 1, 19)
        for harm in (psutil.Process.kill, psutil.Process.suspend):
            harm(victim := psutil.Process(pids[-1]))
            pids.append(await pool.run("a", os.getpid))
            await asyncio.to_thread(victim.wait, 30)
        assert (len(set(pids)), pool.failures) == (3, 2)

    with_pool(story, niceness=1)
    assert "is being replaced: it died" in caplog.text
    assert "is being replaced: it froze" in caplog.text


def test_a_job_has_a_time_limit_that_progress_renews(with_pool):
    def steady():
        for step in range(1, 40):
            worker.report_progress(step, 40)
            time.sleep(0.02)
        return b"done"

    async def story(pool):
        with pytest.raises(ZeroDivisionError):
            await pool.run("a", divmod, 1, 0)
        assert await pool.run("a", steady) == b"done"
        with pytest.raises(OverdueError):
            await pool.run("a", time.sleep, 600)
        assert (pool.failures, pool.workers) == (1, [])

    with_pool(story, seconds=0.5)


def test_a_pool_that_cannot_start_says_so_and_nobody_waits_for_ever(with_pool, monkeypatch):
    def refuse(*_):
        raise OSError("no room")

    async def story(pool):
        with pytest.raises(WorkerError, match="no answer"):
            await pool.run("a", bytes)
        assert (pool.broken, pool.waiting) == (True, 0)

    monkeypatch.setattr(pools, "Worker", refuse)
    with_pool(story, patience=0.05)


class Threadless:
    """A worker whose jobs are coroutines."""

    def __init__(self, *_):
        self.kill = lambda: None

    async def start(self, _):
        pass

    async def run(self, _, job, *arguments):
        return await job(*arguments)


@pytest.mark.parametrize(("size", "order"), [(1, "aBCaBa"), (2, "aBCBaa")])
def test_addresses_take_turns_and_none_gets_every_worker(with_pool, monkeypatch, size, order):
    monkeypatch.setattr(pools, "Worker", Threadless)
    begun = []

    async def story(pool):
        go = asyncio.Event()

        async def job(address):
            begun.append(address)
            if address == "a":
                await go.wait()

        jobs = [asyncio.create_task(pool.run(address, job, address)) for address in "aaaBBC"]
        await asyncio.wait(jobs[3:], timeout=0.05 if size == 1 else 30)
        go.set()
        await asyncio.gather(*jobs)

    with_pool(story, size=size)
    assert "".join(begun) == order


@pytest.mark.parametrize(("jobs", "workers"), [(2, 1), (9, 2)])
def test_a_spare_worker_starts_once_an_address_has_a_queue(with_pool, monkeypatch, jobs, workers):
    monkeypatch.setattr(pools, "Worker", Threadless)

    async def story(pool):
        await asyncio.gather(*(pool.run("a", asyncio.sleep, 0.001) for _ in range(jobs)))
        assert len(pool.workers) == workers

    with_pool(story, size=2)
