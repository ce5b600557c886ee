"""Bots that search, and bots that fail."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from mindtable.games import rulebook
from tests.support.effort import slow
from tests.support.operating import play_until_bots_have_moved, with_bots
from tests.support.serving import served, threaded_server, wait_for


def state_and_parent(pid):
    with suppress(OSError):
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
        return state, int(parent)
    return "Z", None


def children(parent):
    pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
    return [pid for pid in pids if state_and_parent(pid)[1] == parent]


def test_a_searching_bot_does_not_think_in_the_server(site, monkeypatch, caplog):
    def choose(*_):
        raise AssertionError

    monkeypatch.setattr(rulebook("mind-game").bots.levels["expert"], "choose", choose)
    host = with_bots(site, "mind-game", "expert")
    play_until_bots_have_moved(host, 3)
    host.post("pause", paused=True)
    assert "failed" not in caplog.text


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("how", ["kill", slow("terminate")])
def test_workers_are_replaced_and_none_outlives_the_server(tmp_path, how):
    with served("--database", tmp_path / "db", "--bot-delay", 0) as site:
        host = with_bots(site, "mind-game", "expert")
        play_until_bots_have_moved(host, 1)
        if how == "kill":
            for pid in children(site.process.pid):
                if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes():
                    os.kill(pid, signal.SIGKILL)
            play_until_bots_have_moved(host, 4)
        workers = children(site.process.pid)
        assert any(b"spawn_main" in Path(f"/proc/{it}/cmdline").read_bytes() for it in workers)
        getattr(site.process, how)()
        assert site.process.wait(30) == (0 if how == "terminate" else -signal.SIGKILL)
        wait_for(lambda: all(state_and_parent(pid)[0] == "Z" for pid in workers))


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
