"""Two processes on one PostgreSQL database."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
from sqlalchemy import text

from mindtable.games import GAMES
from mindtable.server.live.leases import ROUND_SECONDS
from tests.support.effort import by_effort
from tests.support.operating import (
    at,
    brief_rules,
    hear,
    metrics,
    opened,
    play_until_bots_have_moved,
    with_bots,
)
from tests.support.serving import bot_move, hasty_move, on_turn, served, wait_for

TAKEOVER_SECONDS = 10
LONGEST_LEASE = text(
    "SELECT max(expires_at) - extract(epoch FROM clock_timestamp()) FROM processes"
)
IDLE_LIMIT = text(
    "SELECT setting FROM pg_settings WHERE name = 'idle_in_transaction_session_timeout'"
)


@contextmanager
def two_processes(where):
    flags = ("--database", where, "--bot-delay", 0.01, "--no-rate-limits")
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        # At once, so that both find the database empty.
        starts = [pool.submit(stack.enter_context, served(*flags)) for _ in range(2)]
        yield [start.result() for start in starts]


@pytest.fixture(scope="module")
def shared(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def pair(shared):
    with two_processes(shared) as sites:
        yield sites


@pytest.mark.parametrize("game", GAMES)
def test_any_request_may_go_to_either_process(pair, game):
    one, two = pair
    host = one.create(game, rules=brief_rules(game))
    guest = at(two, host).invite("Guest")
    assert at(one, guest).look()["seat"] == 1
    at(two, host).post("start").raise_for_status()
    assert at(one, host).post("start").json()["code"] == "started"

    def play():
        for person in (host, guest):
            table = at(one, person).look()
            if table["view"]["turn"] == table["seat"]:
                site, move = pair[table["seq"] % 2], hasty_move(table["view"])
                at(site, person).post("moves", seq=table["seq"], move=move).raise_for_status()
                assert all(at(it, person).look()["seq"] > table["seq"] for it in pair)
        return table["status"] == "over"

    wait_for(play, 120)
    assert at(one, host).get("record").text == at(two, host).get("record").text

    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda who: who.post("rematch").json(), (at(one, host), at(two, host)))
    (again,) = {reply["table"] for reply in replies}
    guest.table = again
    assert [at(site, guest).look()["games_played"] for site in pair] == [1, 1]


def test_a_repeated_request_is_recognised_by_the_other_process(pair):
    def both(path, **body):
        key = {"Idempotency-Key": f"key for {path}"}
        with ThreadPoolExecutor() as pool:
            first, second = pool.map(lambda it: it.http.post(path, json=body, headers=key), pair)
        assert first.raise_for_status().json() == second.json()
        return first.json()

    table = both("/api/tables", game="mind-war", players=4, name="Host")["table"]
    assert both(f"/api/tables/{table}/join", name="Guest")["seat"] == 1


@pytest.mark.slow
def test_sockets_and_presence_reach_across(pair):
    one, two = pair
    host = one.create()
    with at(two, host).socket() as socket:
        socket.recv(30)
        people = [host, *(host.invite(f"Guest {seat}") for seat in range(1, 4))]
        hear(socket, lambda it: all(who and who["present"] for who in it.get("seats", [None])))
        host.post("start").raise_for_status()
        hear(socket, lambda it: it.get("status") == "playing")
        for seq in range(1, 6):
            on_turn(people).move()
            assert len(hear(socket, lambda it: "seq" in it)["view"]["events"]) == 1
            assert at(two, host).look()["seq"] == seq
        with people[1].socket() as visit:
            visit.recv(30)
        hear(socket, lambda it: "seats" in it and not it["seats"][1]["present"])


def test_of_one_move_sent_to_both_at_once_exactly_one_is_accepted(pair):
    people, together = pair[0].full_table(players=6), threading.Barrier(2)

    def send(mover, seq, move):
        together.wait(30)
        return mover.post("moves", seq=seq, move=move).json().get("code", "accepted")

    with ThreadPoolExecutor() as pool:
        for seq in range(by_effort(8, 25)):
            mover = on_turn(people)
            move = bot_move(mover.look()["view"])
            sent = [pool.submit(send, at(site, mover), seq, move) for site in pair]
            assert sorted(it.result() for it in sent) == ["accepted", "already_applied"]
            assert [at(site, mover).look()["seq"] for site in pair] == [seq + 1] * 2


def moves_by_each(sites):
    return [metrics(site)["moves_total"] for site in sites]


@pytest.mark.slow
@pytest.mark.parametrize(
    "how", [signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM], ids=lambda it: it.name
)
def test_one_process_plays_bots_and_timers_and_the_other_takes_over(postgres, how):
    where = postgres.new_database()
    with two_processes(where) as sites, ExitStack() as sockets:
        first, second = sites
        # At the first table nobody moves but the timer. The second is for bots.
        host, busy = first.create(), first.create()
        host.post("pace", timer=1).raise_for_status()
        with opened(where) as connection:
            wait_for(lambda: connection.scalar(text("SELECT count(*) FROM leases")) == 2)
        watcher = at(second, host)
        sockets.enter_context(watcher.socket()).recv(30)
        for seat in range(1, 4):
            sockets.enter_context(watcher.invite(f"Guest {seat}").socket()).recv(30)
        host.post("start").raise_for_status()
        busy.post("start").raise_for_status()
        sockets.enter_context(at(second, busy).socket()).recv(30)
        play_until_bots_have_moved(busy, 3)
        wait_for(lambda: watcher.look()["seq"] >= 2)
        assert [count > 0 for count in moves_by_each(sites)] == [True, False]

        first.process.send_signal(how)
        with opened(where) as connection:
            left = connection.scalar(LONGEST_LEASE)
        assert left + ROUND_SECONDS < TAKEOVER_SECONDS
        seq = watcher.look()["seq"]
        play_until_bots_have_moved(at(second, busy), 2)  # one may have been on its way
        wait_for(lambda: watcher.look()["seq"] > seq)

        if how == signal.SIGSTOP:
            first.process.send_signal(signal.SIGCONT)
            host.look()
            before = moves_by_each(sites)
            wait_for(lambda: metrics(second)["moves_total"] >= before[1] + 3)
            host.post("pause", paused=True)
            wait_for(lambda: host.look()["view"] == watcher.look()["view"])
            assert moves_by_each(sites)[0] <= before[0] + 1  # one may have been on its way
            play_until_bots_have_moved(with_bots(first), 3)  # it can hold leases again


@pytest.mark.slow
def test_a_process_frozen_inside_a_transaction_holds_up_no_move_for_long(shared, pair):
    mover = on_turn(pair[0].full_table())
    request = {"seq": 0, "move": bot_move(mover.look()["view"])}
    with ExitStack() as stack:
        stack.enter_context(pytest.raises(Exception, match=r"idle-in-transaction|closed"))
        frozen = stack.enter_context(opened(shared))
        patience_ms = int(frozen.scalar(IDLE_LIMIT))
        frozen.execute(text("INSERT INTO moves VALUES (:id, 1, '{}', 0)"), {"id": mover.table})
        reply = mover.post("moves", **request)
    assert reply.json() == {"seq": 1}
    assert 0 < patience_ms < 1000 * TAKEOVER_SECONDS
