"""Matches on a Dask cluster, started here on loopback."""

import os
import signal
import socket
import sys
from types import ModuleType

import pytest
from distributed import LocalCluster

from mindtable import MindtableError, arena
from mindtable.jobs import cluster
from tests.support.helpers import run_cli

LOCAL = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
MATCH = ("arena", "mind-war", "novice", "novice")


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_result(tmp_path):
    options = {"players": 4, "games": 40, "seed": 3}
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOCAL) as local:
        victim, killed = local.workers[0].pid, []

        def kill_midway(outcome):
            if outcome.number == 10:
                os.kill(victim, signal.SIGKILL)
                killed.append(victim)

        there = {"cluster": local.scheduler_address, "on_game": kill_midway, "save": tmp_path}
        result = arena.play("mind-war", "regular", "novice", **options, **there)
        league = ("literature", ["novice", "random"])
        assert arena.league(*league, **options, cluster=local.scheduler_address) == arena.league(
            *league, **options
        )
        done = run_cli(*MATCH[:3], "exec:./missing", "--cluster", local.scheduler_address)
    assert (killed, len(list(tmp_path.iterdir()))) == ([victim], 40)
    assert result == arena.play("mind-war", "regular", "novice", **options)
    assert (done.exit_code, "cannot start" in done.stderr) == (2, True)


@pytest.mark.slow
def test_a_worker_that_lacks_a_bots_module_says_so(monkeypatch):
    gone = ModuleType("gone")
    exec("def bot(seed): ...", vars(gone))
    monkeypatch.setitem(sys.modules, "gone", gone)
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, **LOCAL) as local,
        pytest.raises(MindtableError, match=r"No module named 'gone'.*the files of your bots"),
    ):
        arena.play("mind-war", gone.bot, "novice", cluster=local.scheduler_address)


def test_a_cluster_without_workers_is_given_up(monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 0.1)
    with LocalCluster(n_workers=0, **LOCAL) as local, pytest.raises(MindtableError) as refusal:
        arena.play("mind-war", "novice", "novice", cluster=local.scheduler_address)
    assert "no workers" in str(refusal.value)


@pytest.mark.parametrize(
    ("scheme", "listening", "words"),
    [
        ("tcp", False, "no Dask scheduler answers"),
        ("tcp", True, "no Dask scheduler answers"),
        ("smoke", False, "unknown address scheme"),
    ],
)
def test_an_address_that_leads_nowhere_is_refused(scheme, listening, words, monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_ANSWER", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if listening:
            deaf.listen()
        done = run_cli(*MATCH, "--cluster", f"{scheme}://127.0.0.1:{deaf.getsockname()[1]}")
    assert (done.exit_code, words in done.stderr) == (2, True)


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    done = run_cli(*MATCH, "--cluster", "inproc://nowhere")
    assert (done.exit_code, "dask[distributed]" in done.stderr) == (2, True)
