"""The pool that runs all long work."""

import asyncio
import os
import sys
import time

import psutil
import pytest

from mindtable.games import GAMES
from mindtable.server.replays import frames, puzzles
from mindtable.server.workers import pool as pools
from mindtable.server.workers import worker
from mindtable.server.workers.child import JobError
from mindtable.server.workers.pool import Pool, Terms
from mindtable.server.workers.worker import OverdueError, WorkerError
from tests.support import jobs
from tests.support.helpers import run_async
from tests.support.serving import wait_for

TERMS = Terms(1, niceness=0, seconds=60, patience=60, idle_seconds=60)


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
            await asyncio.to_thread(wait_for, lambda it=victim: not it.is_running())
        assert (len(set(pids)), pool.failures) == (3, 2)

    with_pool(story, niceness=1)
    assert "is being replaced: it died" in caplog.text
    assert "is being replaced: it froze" in caplog.text


def test_a_job_has_a_time_limit_that_progress_renews(with_pool):
    async def story(pool):
        with pytest.raises(JobError, match=r"^ValueError in .*jobs\.py, line \d+$"):
            await pool.run("a", jobs.blurt)
        assert await pool.run("a", jobs.steady) == b"done"
        with pytest.raises(OverdueError):
            await pool.run("a", time.sleep, 600)
        assert (pool.failures, pool.workers) == (1, {})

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


def test_a_worker_loads_only_what_its_job_needs(with_pool):
    async def story(pool):
        assert {"asyncio", "numpy", "mindtable.games"}.isdisjoint(
            await pool.run("a", jobs.imported)
        )
        for game in GAMES:  # which do not wait for the first compile
            record, at, kind, *_ = puzzles.bank(game)[0]
            assert await pool.run("a", puzzles.attempt, record, at, kind, [], True, None)
            assert await pool.run("a", frames.play_back, record, "link", 0, False, [])
        assert "numpy" not in await pool.run("a", jobs.imported)
        next(iter(pool.workers)).process.kill()
        loaded = await pool.run("a", jobs.imported, game="mind-game")
        assert "numba" in loaded
        assert {"scipy", "mindtable.mindwar"}.isdisjoint(loaded)

    with_pool(story, patience=600)


def test_an_idle_worker_leaves_though_it_is_checked_and_another_comes_for_a_job(with_pool):
    async def story(pool):
        first = psutil.Process(await pool.run("a", os.getpid))
        async with asyncio.timeout(60):
            while first.is_running():
                await pool.check()
        assert await pool.run("a", os.getpid) != first.pid
        assert pool.failures == 0

    with_pool(story, idle_seconds=0.1)


def test_an_idle_worker_can_be_sent_away_even_as_a_job_comes(with_pool):
    async def story(pool):
        first = await pool.run("a", os.getpid)
        pool.dismiss_idle()
        assert await pool.run("a", os.getpid) != first
        assert pool.failures == 0

    with_pool(story)


class Threadless:
    """A worker whose jobs are coroutines."""

    alive = True

    def __init__(self, *_):
        self.close, self.prepared = lambda: None, []

    async def prepare(self, _, *games):
        self.prepared += games

    async def run(self, _, job, *arguments, heard):
        return await job(*arguments)


@pytest.fixture
def threadless(monkeypatch):
    monkeypatch.setattr(pools, "Worker", Threadless)
    monkeypatch.setattr(pools, "LONG_JOB_SECONDS", 0.01)


@pytest.mark.parametrize(("size", "order"), [(1, "aBCaBa"), (3, "aBCBaa")])
def test_addresses_take_turns_and_none_gets_every_worker(with_pool, threadless, size, order):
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


def test_however_many_addresses_wait_a_worker_is_left_for_the_bots(with_pool, threadless):
    async def story(pool):
        go = asyncio.Event()
        long = [asyncio.create_task(pool.run(it, go.wait, game="chess")) for it in "abcd"]
        while pool.waiting != 2:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await pool.run(None, asyncio.sleep, 0)
        assert pool.waiting == 2
        assert [worker.prepared for worker in pool.workers] == [["chess"]] * 3
        go.set()
        await asyncio.gather(*long)

    with_pool(story, size=3)


@pytest.mark.parametrize(("addresses", "workers"), [("ab", 1), ("aaaaaaaaa", 2)])
def test_short_jobs_share_a_worker_until_they_are_a_crowd(
    with_pool, threadless, monkeypatch, addresses, workers
):
    monkeypatch.setattr(pools, "LONG_JOB_SECONDS", 60)

    async def story(pool):
        await asyncio.gather(*(pool.run(it, asyncio.sleep, 0.001) for it in addresses))
        assert len(pool.workers) == workers

    with_pool(story, size=3)
