"""Whatever people and clocks do to a table, it has a host, keeps its secrets, and can end."""

import json
from contextlib import ExitStack

import msgspec
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from mindtable.server.model.tokens import digest
from tests.support.clock import Clock
from tests.support.effort import by_effort
from tests.support.serving import Player, bot_move, problem, threaded_server

BOT_DELAY = 1000  # so that bots move only when the clock is advanced
ANYONE = st.integers(0, 20)
SEAT = st.sampled_from([0, 1, 2, 3, 0, 1, 2, 3, -1, 9])
NAME = st.sampled_from(["Ada", "Bo", "Cy", "Di"])


def request(route, **fields):
    return st.tuples(st.just(route), st.fixed_dictionaries(fields))


GUESTS_REQUESTS = st.one_of(
    request("pause", paused=st.booleans()),
    request("concede", agree=st.booleans()),
    request("rename", name=NAME),
    request("chat", text=st.just("Hello")),
    request("sit", seat=SEAT),
    request("end", agree=st.booleans()),
    *(request(route) for route in ("leave", "claim-win", "ask-rematch")),
)
HOSTS_REQUESTS = st.one_of(
    *(request(route, seat=SEAT) for route in ("host", "remove", "mute")),
    *(request(route) for route in ("start", "shuffle", "end")),
    request("pardon", name=NAME),
    request("pause", paused=st.booleans()),
    request("settings", closed=st.booleans()),
    request("settings", game=st.sampled_from(["mind-war", "mind-game"])),
    request("pace", timer=st.sampled_from([0, 3000]), grace=st.sampled_from([0, 2000])),
    request("rematch", lobby=st.booleans()),
)


class Server:
    def __init__(self, path, monkeypatch):
        self.path, self.running = path, ExitStack()
        self.site = self.start()
        self.clock = Clock(monkeypatch, self.site)

    def start(self):
        return self.running.enter_context(threaded_server(self.path, bot_delay=BOT_DELAY))

    def restart(self):
        self.running.close()
        self.site = self.clock.site = self.start()


class Evening(RuleBasedStateMachine):
    def __init__(self, server):
        super().__init__()
        self.server, self.table, self.tokens = server, None, []

    def player(self, token):
        return Player(self.server.site, self.table, token)

    @property
    def live(self):
        site = self.server.site
        return site.run(site.app.state.registry.open(self.table))

    def host(self):
        """Once they are present, which may give the role back to them."""
        table = self.live.table
        owner = next(seat for seat in table.people.values() if seat.owner)
        return next(token for token in self.tokens if digest(token) == owner.token_hash)

    def send(self, token, route, **body):
        self.player(token).get()
        self.server.clock.advance(0)
        before = self.live.table, self.live.seq
        reply = self.player(token).post(route, **body)
        if not reply.is_success:
            assert problem(reply)[0] in (401, 403, 409, 422)
            assert (self.live.table, self.live.seq) == before
        elif "token" in reply.json():
            self.tokens.append(reply.json()["token"])
        self.table = self.live.table.next or self.table
        self.server.clock.advance(0)
        return reply

    @initialize(game=st.sampled_from(["mind-war", "mind-game"]), dealt=st.booleans())
    def gather(self, game, dealt):
        host = self.server.site.create(game, name="Ada")
        self.table, self.tokens = host.table, [host.token]
        self.tokens += [host.invite(name).token for name in ("Bo", "Cy")]
        if dealt:
            host.post("start").raise_for_status()

    @rule(route=st.sampled_from(["join", "knock", "knock"]), name=NAME)
    def someone_comes(self, route, name):
        self.send(None, route, name=name)

    @rule(seat=st.none() | SEAT)
    def the_host_answers(self, seat):
        waiting = self.live.table.waiting
        host, number = self.host(), waiting[0].number if waiting else 0
        self.player(host).get()
        present = self.live.presence.present
        seated = {it.token_hash for it in self.live.table.people.values()} & present
        self.send(host, "admit", latecomer=number, seat=seat)
        assert seated <= {it.token_hash for it in self.live.table.people.values()}

    @rule(wish=HOSTS_REQUESTS)
    def the_host_asks(self, wish):
        self.send(self.host(), wish[0], **wish[1])

    @rule(who=ANYONE, wish=GUESTS_REQUESTS | HOSTS_REQUESTS | request("retake"))
    def anyone_asks(self, who, wish):
        self.send(self.tokens[who % len(self.tokens)], wish[0], **wish[1])

    @rule()
    def a_person_moves(self):
        live = self.live
        seat = live.table.people.get(live.due)
        for token in self.tokens:
            if seat and digest(token) == seat.token_hash:
                view = self.player(token).look()["view"]
                self.send(token, "moves", seq=live.seq, move=bot_move(view))

    @rule(seconds=st.sampled_from([20, 100, 3500]), who=st.lists(ANYONE, max_size=2))
    def time_passes(self, seconds, who):
        presence, seated = self.live.presence, list(self.live.table.people.values())
        with ExitStack() as sockets:

            async def connect():
                for n in who:
                    sockets.enter_context(presence.connected(seated[n % len(seated)].token_hash))

            async def hang_up():
                sockets.close()

            self.server.site.run(connect())
            self.server.clock.advance(16)
            self.server.clock.advance(seconds)
            self.server.site.run(hang_up())

    @rule(really=st.integers(0, 2))
    def the_server_restarts(self, really):
        if not really:
            before = self.live.table, self.live.played_by
            self.server.restart()
            after = self.live.table, self.live.played_by
            assert msgspec.to_builtins(after) == msgspec.to_builtins(before)

    @invariant()
    def there_is_one_host_and_one_owner(self):
        people = self.live.table.people.values()
        assert sum(seat.host for seat in people) == sum(seat.owner for seat in people) == 1

    @invariant()
    def each_has_their_own_seat_and_view(self):
        live, seats = self.live, []
        for token in self.tokens:
            reply = self.player(token).get(glance=1, since=10**6)
            if not reply.is_success:
                assert problem(reply) == (401, "unknown_token")
                continue
            seats.append(seat := reply.json()["seat"])
            if live.game:
                unseen = seat in live.table.awaited and not live.over
                own = msgspec.json.encode(live.game.view(None if unseen else seat, since=live.seq))
                assert reply.json()["view"] == json.loads(own)
        assert sorted(it for it in seats if it is not None) == list(live.table.people)
        assert len(set(live.table.names)) == len(live.table.names)

    def teardown(self):
        """The game can be brought to an end, and leads on to another."""
        if self.table is None:
            return
        host = self.host()
        if not self.live.game:
            self.send(host, "start").raise_for_status()
        if not self.live.over:
            self.send(host, "end").raise_for_status()
        record = self.player(None).get("record").json()
        self.live.book.replay(self.live.book.read_record(record))
        self.send(host, "rematch").raise_for_status()
        self.send(host, "end").raise_for_status()


def test_an_evening_of_random_events(tmp_path, monkeypatch):
    server = Server(tmp_path / "db", monkeypatch)
    effort = settings(
        max_examples=by_effort(1, 8),
        stateful_step_count=40,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],  # the deals differ each time, so nothing can be shrunk
    )
    try:
        run_state_machine_as_test(lambda: Evening(server), settings=effort)
    finally:
        server.running.close()
