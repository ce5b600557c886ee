"""Bots that search, and bots that fail."""

import asyncio
import signal
import sys
import time
from contextlib import suppress

import psutil
import pytest

from mindtable.games import rulebook
from mindtable.server.workers import bots, pools
from tests.support.effort import slow
from tests.support.operating import among_bots, metrics, play_until_bots_have_moved, with_bots
from tests.support.serving import problem, served, threaded_server, wait_for


def workers_of(site):
    return psutil.Process(site.process.pid).children()


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_searching_bot_does_not_think_in_the_server(site, monkeypatch, caplog):
    def choose(*_):
        raise AssertionError

    monkeypatch.setattr(rulebook("mind-game").bots.levels["expert"], "choose", choose)
    host = with_bots(site, "mind-game", "expert")
    play_until_bots_have_moved(host, 3)
    host.post("pause", paused=True)
    assert "failed" not in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("how", ["kill", slow("terminate")])
def test_no_worker_outlives_the_server_or_holds_it_up(tmp_path, how):
    with served("--database", tmp_path / "db") as site:
        wait_for(lambda: site.http.get("/readyz").is_success)
        workers = workers_of(site)
        assert workers
        for worker in workers if how == "terminate" else ():
            worker.suspend()
        getattr(site.process, how)()
        assert site.process.wait(30) == (0 if how == "terminate" else -signal.SIGKILL)
        wait_for(lambda: all(map(has_ended, workers)))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads a process's libraries")
def test_only_the_workers_load_numpy(tmp_path):
    with served("--database", tmp_path / "db", "--bot-delay", 0) as site:
        for game in ("mind-war", "mind-game"):
            rulebook(game).bots.warm_up("master")
            host = among_bots(site, game, "master")
            assert host.post("hint").is_success
        assert "numpy" not in str(psutil.Process(site.process.pid).memory_maps())
        assert "numpy" in str(workers_of(site)[0].memory_maps())


def test_with_no_workers_a_weaker_bot_moves_and_the_server_is_not_ready(
    tmp_path, monkeypatch, caplog
):
    def refuse(*_):
        raise OSError("no room")

    monkeypatch.setattr("mindtable.server.workers.pool.Worker", refuse)
    monkeypatch.setattr(pools, "CHECK_SECONDS", 0.05)
    monkeypatch.setattr(bots, "MOVE_SECONDS", 0.02)
    monkeypatch.setattr(pools, "QUICK", pools.QUICK._replace(patience=0.02))
    monkeypatch.setitem(vars(rulebook("mind-war").bots), "is_warm", lambda _: True)
    with threaded_server(tmp_path / "db") as site:
        host = among_bots(site, bots="master", after=3)
        assert problem(host.post("hint")) == (503, "coach_busy")
        assert problem(site.http.get("/readyz")) == (503, "workers_failed")
        assert metrics(site)["covered_moves_total"] >= 3
        assert metrics(site)["worker_failures_total"] >= 1
    assert "A bot of level master was late" in caplog.text


@pytest.mark.parametrize("fault", ["raises", "cheats"])
def test_a_faulty_bot_does_not_freeze_its_table(tmp_path, monkeypatch, caplog, fault):
    def choose(_, view):
        if fault == "raises":
            raise ValueError(f"I hold {view.hand}")
        return {"type": "ask", "seat": view.seat, "target": view.seat, "card": view.hand[0]}

    monkeypatch.setattr("mindtable.server.live.scheduler.RETRY_SECONDS", 0.01)
    book = rulebook("mind-war")
    faulty = type("Faulty", (), {"choose": choose, "__init__": lambda *_: None})
    monkeypatch.setitem(book.bots.levels, "novice", faulty)
    with threaded_server(tmp_path / "db") as site:
        play_until_bots_have_moved(with_bots(site, bots="novice"), 3)
    assert "A bot or timer failed" in caplog.text
    assert "I hold" not in caplog.text


@pytest.mark.slow
def test_one_address_at_its_limit_holds_up_no_bot_and_no_other_address(tmp_path, monkeypatch):
    monkeypatch.setattr(pools, "QUICK", pools.QUICK._replace(size=3))
    monkeypatch.setattr("mindtable.server.workers.worker.FROZEN_SECONDS", 600)
    rulebook("mind-game").bots.warm_up("master")
    with threaded_server(tmp_path / "db") as site:
        pool = site.app.state.registry.pools.quick

        async def hog():
            return [asyncio.create_task(pool.run("hog", time.sleep, 600)) for _ in range(16)]

        jobs, host = site.run(hog()), with_bots(site, "mind-game", "expert")
        host.await_turn()
        assert host.post("hint").is_success
        for worker in [*pool.workers][1:]:  # the idle ones, as the first has the hog's job
            worker.process.kill()
        host.play_out()
        assert site.http.get(f"/api/replays/{host.table}").is_success
        assert not any(job.done() for job in jobs)
        assert metrics(site)["covered_moves_total"] == 0
        for job in jobs:
            site.app.state.loop.call_soon_threadsafe(job.cancel)
