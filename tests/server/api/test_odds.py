"""The odds route, and that nobody waits for the compiler."""

import os

import pytest

from mindtable import mindwar
from tests.support.operating import among_bots, play_until_bots_have_moved, with_bots
from tests.support.serving import problem, served


@pytest.mark.parametrize("game", ["mind-war", "literature"])
def test_a_seat_gets_the_odds_of_its_own_view(site, game):
    assert problem(site.create(game, memory="assisted").get("odds")) == (409, "not_started")
    host = among_bots(site, game, after=3, memory="assisted")
    host.post("pause", paused=True)
    now = host.look()
    expected = mindwar.Odds(mindwar.read_view(now["view"])).report()
    for _ in range(2):
        got = host.get("odds").json()
        assert got["seq"] == now["seq"]
        assert got["claim"] == pytest.approx(expected["claim"])
        assert got["cards"] == {card: pytest.approx(row) for card, row in expected["cards"].items()}
    assert problem(host.spectator.get("odds")) == (401, "no_token")


@pytest.mark.parametrize(("game", "memory"), [("mind-war", "log"), ("mind-game", "assisted")])
def test_other_tables_have_no_odds(site, game, memory):
    host = site.create(game, memory=memory)
    host.post("start")
    assert problem(host.get("odds")) == (409, "no_odds")


@pytest.mark.slow
def test_bots_move_while_the_compiler_never_finishes(tmp_path, monkeypatch):
    stuck = tmp_path / "stuck"
    stuck.mkdir()
    (stuck / "numba.py").write_text("import time\ntime.sleep(600)\n")
    monkeypatch.setenv("PYTHONPATH", str(stuck), prepend=os.pathsep)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    with served("--database", tmp_path / "db", "--bot-delay", 0) as site:
        host = with_bots(site, "mind-war", "expert")
        play_until_bots_have_moved(host, 6)
        site.process.terminate()
        assert site.process.wait(30) == 0
