"""Past a limit there is a refusal that says why, and nobody else is held up."""

import json
import socket as sockets
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from mindtable.server import limits
from mindtable.server.config import Rates
from mindtable.server.runtime import websocket
from tests.support.effort import slow
from tests.support.operating import hear, metrics
from tests.support.serving import on_turn, threaded_server, wait_for

NEW_TABLE = {"game": "mind-war", "players": 4, "name": "Host"}


def assert_too_many(reply, code, rule):
    assert (reply.status_code, reply.json()["code"]) == (429, code)
    assert rule in reply.json()["detail"]
    assert int(reply.headers["Retry-After"]) >= 1


def test_a_large_body_is_refused_before_it_has_all_arrived(site):
    with sockets.create_connection(("127.0.0.1", site.port), 30) as line:
        line.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n")
        line.sendall(b" " * (limits.MAX_CARDS_BYTES + 1))
        assert line.recv(12) == b"HTTP/1.1 413"
    body = json.dumps(NEW_TABLE).ljust(limits.MAX_CARDS_BYTES)
    assert site.http.post("/api/tables", content=body).status_code == 200
    refusal = site.http.post("/api/tables", content=body + " ").json()
    assert (refusal["code"], "1 MiB" in refusal["detail"]) == ("too_large", True)


def test_a_large_socket_message_closes_the_socket(site):
    with site.create().socket() as socket:
        socket.send("{}".ljust(limits.MAX_SOCKET_MESSAGE_BYTES))
        hear(socket, lambda it: it["type"] == "refused")
        socket.send("{}".ljust(limits.MAX_SOCKET_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match=r"1009.*16384"):
            hear(socket, lambda _: False)


@pytest.mark.parametrize(("trusted", "status"), [("127.0.0.1", 200), ("", 429)])
def test_tables_are_counted_for_each_address(tmp_path, trusted, status):
    rates = Rates(tables_an_hour=2)
    with threaded_server(tmp_path / "db", rates=rates, trusted_proxies=trusted) as site:
        site.create()
        host = site.create()
        reply = site.http.post("/api/tables", json=NEW_TABLE)
        assert_too_many(reply, "too_many_tables", "2 tables an hour")
        assert host.invite("Guest").look()["seat"] == 1
        another = {"X-Forwarded-For": "192.0.2.1"}
        assert site.http.post("/api/tables", json=NEW_TABLE, headers=another).status_code == status


def test_open_sockets_are_counted_and_freed(tmp_path):
    with threaded_server(tmp_path / "db", rates=Rates(open_sockets=2)) as site:
        host = site.create()
        with host.socket() as first, host.socket() as second:
            assert all("snapshot" in socket.recv(30) for socket in (first, second))
            with bare_socket(host) as (line, _):
                heard = b"".join(iter(lambda: line.recv(1), b"}"))
            assert b"too_many_sockets" in heard
            assert b"2 sockets" in heard
        wait_for(lambda: metrics(site)["open_sockets"] == 0)
        with host.socket() as socket:
            assert "snapshot" in socket.recv(30)


def test_requests_and_socket_messages_share_a_rate_that_refills(tmp_path):
    with threaded_server(tmp_path / "db", rates=Rates(messages_a_second=1)) as site:
        host = site.create()
        with host.socket() as socket:
            with suppress(ConnectionClosed):
                for _ in range(60):
                    socket.send("{}")
            assert hear(socket, lambda it: it["type"] == "error")["code"] == "too_many_messages"
            with pytest.raises(ConnectionClosed, match="4429"):
                socket.recv(30)
        refused = wait_for(lambda: (reply := host.get()).is_error and reply)
        assert_too_many(refused, "too_many_messages", "1 requests and messages a second")
        wait_for(lambda: host.get().is_success)


@contextmanager
def bare_socket(player):
    """A WebSocket that reads nothing unless told to, and a function that sends on it."""
    port = player.site.port
    client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/api/tables/{player.table}/live"))
    with sockets.socket() as line:
        line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2048)
        line.settimeout(30)
        line.connect(("127.0.0.1", port))

        def send(kind, content, times=1):
            for _ in range(times):
                getattr(client, f"send_{kind}")(content)
            line.sendall(b"".join(client.data_to_send()))

        send("request", client.connect())
        while not client.events_received():
            client.receive_data(line.recv(1))
        yield line, send


@pytest.fixture
def transports(monkeypatch):
    """The server's end of each socket, with little room in the kernel so that it fills soon."""
    made, connection_made = [], websocket.BoundedSocket.connection_made

    def note(protocol, transport):
        transport.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_SNDBUF, 2048)
        made.append(transport)
        connection_made(protocol, transport)

    monkeypatch.setattr(websocket.BoundedSocket, "connection_made", note)
    return made


@pytest.mark.parametrize("dropped_by", ["stall", slow("ping")])
@pytest.mark.slow
def test_a_reader_that_never_reads_is_bounded_and_dropped(
    tmp_path, monkeypatch, transports, dropped_by
):
    monkeypatch.setattr(websocket, "STALL_SECONDS", 2 if dropped_by == "stall" else 3600)
    monkeypatch.setattr(
        "mindtable.server.runtime.run.PING_SECONDS", 2 if dropped_by == "ping" else 3600
    )
    with threaded_server(tmp_path / "db") as site, ExitStack() as stack:
        people = site.full_table()
        _, send = stack.enter_context(bare_socket(people[0]))
        send("text", b"{}")
        send("text", b"{}", times=3000)  # each earns a refusal, 300 kB in all
        wait_for(lambda: transports[0].get_write_buffer_size() > 60_000)
        with people[1].socket() as other:
            for seq in range(1, 4):
                on_turn(people).move()
                hear(other, lambda it, seq=seq: it.get("seq") == seq)
                assert transports[0].get_write_buffer_size() < 100_000
        wait_for(lambda: metrics(site)["open_sockets"] == 0)
        assert transports[0].is_closing()


def test_unread_answers_to_pings_are_bounded_too(tmp_path, monkeypatch, transports):
    monkeypatch.setattr(websocket, "STALL_SECONDS", 3600)
    monkeypatch.setattr("mindtable.server.runtime.run.PING_SECONDS", 3600)
    with threaded_server(tmp_path / "db") as site, bare_socket(site.create()) as (_, send):
        send("text", b"{}")
        with suppress(ConnectionError):
            send("ping", b"x" * 125, times=websocket.MAX_BACKLOG_BYTES // 100)
        wait_for(lambda: metrics(site)["open_sockets"] == 0)
        assert transports[0].is_closing()


def test_metrics_count_what_happens_and_name_nobody(tmp_path):
    with threaded_server(tmp_path / "db") as site:
        site.create()
        people = site.full_table()
        with people[0].socket() as socket:
            socket.recv(30)
            on_turn(people).move()
            counts = metrics(site)
        names = "tables_loaded tables_in_play open_sockets moves_total storage_failures_total"
        assert [counts[name] for name in names.split()] == [2, 1, 1, 1, 0]
        assert people[0].table not in site.http.get("/metrics").text
