"""What a server does before its first compile is over."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from mindtable.server.workers import pools
from tests.support.compiling import FirstCompile
from tests.support.operating import among_bots, metrics, play_until_bots_have_moved
from tests.support.players import Person
from tests.support.serving import problem, threaded_server, wait_for


@pytest.fixture
def first(monkeypatch):
    return FirstCompile(monkeypatch)


def test_a_server_compiles_ahead_game_by_game_and_only_the_first_time(tmp_path, first):
    first.may_end.set()
    for _ in range(2):
        with threaded_server(tmp_path / "db", compile_ahead=True):
            wait_for(lambda: len(first.kept) == 7)
    assert [game for game, _ in first.steps] == ["mind-war"] * 4 + ["mind-game"] * 3


def test_a_page_is_told_that_the_coach_is_preparing_and_a_program_waits(own_site, first):
    host = among_bots(own_site, memory="assisted")
    path, page = f"/api/tables/{host.table}", host.headers | {"Mindtable-Page": "/"}
    for method, route in ("POST", "hint"), ("GET", "odds"), ("GET", "explanation?seat=1&card=x"):
        refusal = own_site.http.request(method, f"{path}/{route}", headers=page)
        assert (*problem(refusal), refusal.headers["Retry-After"]) == (503, "coach_preparing", "2")
    assert own_site.http.get("/readyz").is_success
    with ThreadPoolExecutor() as threads:
        odds = threads.submit(host.get, "odds")
        wait_for(lambda: len(own_site.app.state.registry.bot_pool._queue))
        first.may_end.set()
        assert odds.result().json()["cards"]
    assert own_site.http.get(f"{path}/odds", headers=page).is_success


def test_a_programs_wait_has_an_end(tmp_path, first, monkeypatch):
    monkeypatch.setattr(pools, "QUICK", pools.QUICK._replace(patience=0.02))
    with threaded_server(tmp_path / "db") as site:
        host = among_bots(site)
        assert problem(host.post("hint")) == (503, "coach_preparing")


def test_regular_stands_in_and_nobody_has_beaten_a_master(own_site, first, seeded):
    ada = Person.new(own_site, "Ada")
    host = ada.sit("tables", game="mind-war", players=4)
    host.post("start", bots="master")
    play_until_bots_have_moved(host, 3)
    host.play_out()
    assert [it["kind"] for it in host.look()["talk"]].count("covered") == 1
    record = host.get("record").json()
    moved = {it["seat"]: it["bot"] for it in record["played_by"] if it["seat"]}
    assert set(moved.values()) == {"regular"}
    assert metrics(own_site)["covered_moves_total"] == sum(
        it["seat"] != 0 for it in record["moves"]
    )
    demoted = moved.keys() - set(record["result"]["winners"])
    assert demoted
    assert [it["rating"] for it in ada.games[0]["seats"][1:]] == [
        1000 if seat in demoted else 1168 for seat in (1, 2, 3)
    ]
    assert own_site.http.post(f"/api/replays/{host.table}/review").is_success
    wait_for(
        lambda: (
            own_site.http.post(f"/api/replays/{host.table}/review").json()["stage"] == "preparing"
        )
    )


def test_a_compile_that_fails_shows_in_the_health_check_and_is_tried_again(tmp_path, first, caplog):
    first.fails = True
    with threaded_server(tmp_path / "db", compile_ahead=True) as site:
        wait_for(lambda: metrics(site)["worker_failures_total"] > 1)
        assert problem(site.http.get("/readyz")) == (503, "workers_failed")
        first.may_end.set()
        wait_for(lambda: site.http.get("/readyz").is_success)
    assert "Compiling Mind War failed" in caplog.text


def test_where_nothing_can_be_kept_a_worker_stays(tmp_path, first, monkeypatch, caplog):
    monkeypatch.setattr(pools, "QUICK", pools.QUICK._replace(idle_seconds=0))
    first.keeps = False
    first.may_end.set()
    with threaded_server(tmp_path / "db", compile_ahead=True) as site:
        wait_for(lambda: "set NUMBA_CACHE_DIR" in caplog.text)
        assert site.http.get("/readyz").is_success
        assert site.app.state.registry.pools.quick.idle
    assert len(first.steps) == 1
