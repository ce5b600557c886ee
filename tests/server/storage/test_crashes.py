"""SIGKILL, again and again, during busy play."""

import multiprocessing
import signal
import socket
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pkgutil import iter_modules
from random import Random

import httpx
import pytest
from sqlalchemy import select

from mindtable.games import GAMES, rulebook
from mindtable.server.api import routes
from mindtable.server.config import Config
from mindtable.server.runtime.run import run
from mindtable.server.storage.schema import results
from tests.support.effort import by_effort
from tests.support.operating import brief_rules, opened, stored_moves
from tests.support.players import Person, table_of
from tests.support.postgres import free_port
from tests.support.serving import Site, bot_move, hasty_move, http_client, on_turn, wait_for

KILLS = by_effort(3, 11)
PLAYERS = 4
PEOPLE = 3  # so that the server's own bots are writing too
# With what a server imports only as it starts.
PRELOADED = ["pytest", run.__module__, "uvloop", "psycopg", "sqlalchemy.dialects.postgresql"]
PRELOADED += [it.name for it in iter_modules(routes.__path__, f"{routes.__name__}.")]


class Fleet:
    """Servers on one database, each started again on its port when it is killed."""

    def __init__(self, where, size):
        # Forked from a process that has done the imports, which are most of a start's time.
        self._forks = multiprocessing.get_context("forkserver")
        self._forks.set_forkserver_preload(PRELOADED)
        self._where = str(where)
        self._processes = {}
        self.ports = []
        while len(self.ports) < size:
            self.ports.append(free_port())
            self._start(self.ports[-1])

    def _start(self, port):
        arguments = ("127.0.0.1", port, self._where, Config(bot_delay=0))
        self._processes[port] = process = self._forks.Process(target=run, args=arguments)
        process.start()

        def listening():
            assert process.is_alive()
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        wait_for(listening, 90)

    def _kill(self, port):
        process = self._processes.pop(port)
        process.kill()
        process.join()
        return process.exitcode

    def kill_and_restart(self, number):
        assert self._kill(self.ports[number]) == -signal.SIGKILL
        self._start(self.ports[number])

    def close(self):
        for port in list(self._processes):
            self._kill(port)


class Party:
    """Plays game after game, sending each request to any server, and again until it is answered."""

    def __init__(self, fleet, game, seed):
        self._fleet, self._game, self._chance = fleet, game, Random(seed)
        self.acknowledged = {}  # (table, number): move
        self.records = {}
        self.retries = Counter()
        self.last_game = threading.Event()
        self.give_up = threading.Event()

    def request(self, method, path, token=None, body=None):
        headers = {"Idempotency-Key": str(self._chance.random())}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}

        def attempt():
            assert not self.give_up.is_set()
            url = f"http://127.0.0.1:{self._chance.choice(self._fleet.ports)}/api/tables{path}"
            with suppress(httpx.TransportError):
                reply = self._http.request(method, url, json=body, headers=headers)
                if reply.status_code != 503:
                    return reply
            self.retries[method] += 1
            time.sleep(0.03)
            return None

        reply = wait_for(attempt, 90)
        assert reply.status_code in (200, 409), reply.text
        return reply.json()

    def run(self):
        with http_client() as self._http:
            while not self.last_game.is_set():
                self._play_a_game()

    def _play_a_game(self):
        wish = {"game": self._game, "players": PLAYERS, "name": "Host"}
        wish["rules"] = brief_rules(self._game)
        seated = [self.request("POST", "", body=wish)]
        table = seated[0]["table"]
        for seat in range(1, PEOPLE):
            seated.append(self.request("POST", f"/{table}/join", body={"name": f"Guest {seat}"}))
        assert [it["seat"] for it in seated] == [*range(PEOPLE)]
        tokens = [it["token"] for it in seated]
        self.request("POST", f"/{table}/start", tokens[0], {})
        seat, seen = 0, 0

        def step():
            nonlocal seat, seen
            now = self.request("GET", f"/{table}", tokens[seat])
            assert now["seq"] >= seen, "a move that had been shown was taken back"
            seen, turn = now["seq"], now["view"]["turn"]
            if turn == seat:
                choose = hasty_move if self.last_game.is_set() else bot_move
                body = {"seq": seen, "move": choose(now["view"])}
                reply = self.request("POST", f"/{table}/moves", tokens[seat], body)
                if reply.get("code") == "stale" and self._game == "literature":
                    return False  # a bot has claimed out of turn
                assert reply.get("seq") == seen + 1 or reply["code"] == "already_applied", reply
                seen += 1
                self.acknowledged[table, seen] = body["move"]
            elif turn in range(PEOPLE):
                seat = turn
            return turn is None

        wait_for(step, 600)
        self.records[table] = self.request("GET", f"/{table}/record")


@contextmanager
def busy_play(where, servers):
    with ExitStack() as stack:
        fleet = Fleet(where, servers)
        stack.callback(fleet.close)
        parties = [Party(fleet, game, seed) for seed, game in enumerate([*GAMES, "mind-game"])]
        pool = stack.enter_context(ThreadPoolExecutor(len(parties)))
        for party in parties:
            stack.callback(party.give_up.set)
        playing = [pool.submit(party.run) for party in parties]

        def moves_made():
            for game in playing:
                if game.done():
                    game.result()
            return sum(len(party.acknowledged) for party in parties)

        def some_more_moves(count):
            wanted = moves_made() + count
            wait_for(lambda: moves_made() >= wanted, 90)

        yield fleet, some_more_moves
        for party in parties:
            party.last_game.set()
        for game in playing:
            game.result()
    assert sum(party.retries.total() for party in parties) >= KILLS, "the kills went unnoticed"
    for party in parties:
        check_nothing_lost_or_doubled(where, party)


def check_nothing_lost_or_doubled(where, party):
    with opened(where) as connection:
        stored = {table: stored_moves(connection, table) for table in party.records}
        assert party.records.keys() <= {*connection.scalars(select(results.c.table_id))}
    for (table, number), move in party.acknowledged.items():
        assert move.items() <= stored[table][number].items()
    for table, record in party.records.items():
        assert [*stored[table].items()] == [*enumerate(record["moves"], 1)]
        by_people = {(table, n) for n, move in stored[table].items() if move["seat"] < PEOPLE}
        assert by_people == {key for key in party.acknowledged if key[0] == table}
        book = rulebook(record["game"])
        assert book.replay(book.read_record(record)).over


def test_sqlite_loses_and_repeats_no_move(tmp_path):
    chance = Random(1)
    with busy_play(tmp_path / "db", servers=1) as (fleet, some_more_moves):
        for _ in range(KILLS):
            some_more_moves(chance.randint(3, 15))
            fleet.kill_and_restart(0)


@pytest.mark.slow
def test_two_processes_on_postgresql_lose_and_repeat_no_move(postgres):
    chance = Random(2)
    with busy_play(postgres.new_database(), servers=2) as (fleet, some_more_moves):
        for kill in range(KILLS):
            some_more_moves(chance.randint(3, 15))
            if kill % 7 == 3:
                postgres.crash()
                postgres.start()
                some_more_moves(3)
            fleet.kill_and_restart(kill % 2)


@pytest.mark.slow
def test_a_kill_around_a_last_move_never_loses_or_doubles_its_result(any_database):
    fleet, chance, rounds = Fleet(any_database, 1), Random(3), 8
    site = Site(f"http://127.0.0.1:{fleet.ports[0]}")
    with closing(fleet), site.http, ThreadPoolExecutor(1) as thread:
        people = [Person.new(site, name) for name in "ABCD"]
        for _ in range(rounds):
            seats = table_of(people, "literature")
            last, seq, move = poised(seats)
            sending = thread.submit(last.post, "moves", seq=seq, move=move)
            time.sleep(chance.uniform(0, 0.02))
            fleet.kill_and_restart(0)
            sending.exception()
            listed = last.table in [it["table"] for it in people[0].games]
            assert listed == (last.look()["status"] == "over")
            last.post("moves", seq=seq, move=move)
        for person in people:
            rated = person.read("me")["ratings"]["literature"]
            assert len(person.games) == rated["games"] == rounds


def poised(seats):
    """Claims all but the last half-suit."""
    while True:
        mover = on_turn(seats)
        table = mover.look()
        move, houses = hasty_move(table["view"]), table["view"]["houses"]
        if move["type"] == "claim" and len(houses) == 7:
            return mover, table["seq"], move
        mover.post("moves", seq=table["seq"], move=move).raise_for_status()
