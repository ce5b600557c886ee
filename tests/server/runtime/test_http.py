"""HTTP itself: limits on a request's head and body, HEAD, redirects, and a failed accept."""

import asyncio
import socket
from urllib.parse import urljoin

import httpx
import pytest

from mindtable.server.config import Config
from mindtable.server.limits import MAX_HEAD_BYTES
from mindtable.server.runtime import windows
from mindtable.server.runtime.run import make_server
from tests.support.helpers import run_async
from tests.support.serving import problem


def test_a_huge_head_is_refused_and_a_large_one_is_not(site):
    for _ in range(3):  # on one connection, so that heads must not add up
        assert site.http.get("/healthz", headers={"X": "a" * (MAX_HEAD_BYTES - 999)}).is_success
    for headers in ({"X": "a" * (4 << 20)}, {f"X{n}": "a" * 999 for n in range(70)}):
        assert problem(site.http.get("/healthz", headers=headers)) == (431, "too_large")


@pytest.mark.parametrize(
    ("sent", "heard"),
    [
        (b"", b""),
        (b"GET /healthz HTTP/1.1\r\nHost:", b""),
        (b"POST /api/qr HTTP/1.1\r\nContent-Length: 9\r\n\r\n{", b"HTTP/1.1 408"),
    ],
)
def test_a_request_that_never_ends_is_not_waited_for(site, monkeypatch, sent, heard):
    monkeypatch.setattr("mindtable.server.runtime.http.HEAD_SECONDS", 0.2)
    monkeypatch.setattr("mindtable.server.api.requests.BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", site.port), 30) as line:
        line.sendall(sent)
        assert line.recv(12) == heard


def test_clients_drop_an_idle_connection_well_before_the_server_does(site):
    caddy, kept = 120, make_server(site.app, Config(bot_delay=0)).config.timeout_keep_alive
    assert kept >= max(caddy, httpx.Limits().keepalive_expiry) + 5


@pytest.mark.parametrize("path", ["/healthz", "/api/games", "/art/mind-war/back.svg", "/nowhere"])
def test_head_is_get_without_the_body(site, path):
    head, get = site.http.head(path), site.http.get(path)
    assert (head.status_code, head.content) == (get.status_code, b"")
    assert head.headers["content-type"] == get.headers["content-type"]


@pytest.mark.parametrize(
    ("path", "target"),
    [("/t/abc/", "/t/abc"), ("/healthz//", "/healthz"), ("/api/games/?a=%20", "/api/games?a=%20")],
)
def test_a_trailing_slash_keeps_a_proxys_sub_path(site, path, target):
    location = site.http.get(path).headers["location"]
    outside = "https://example.org/cards"
    # `urljoin` drops empty segments, which a browser keeps.
    assert urljoin(outside + path.replace("//", "/_/"), location) == outside + target


def test_a_failed_accept_is_tried_again_while_the_listener_is_open(monkeypatch):
    monkeypatch.setattr(windows, "RETRY_SECONDS", 0)
    outcomes = ["a connection", OSError(64), OSError(995)]

    async def attempt(_):
        if isinstance(outcome := outcomes.pop(), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert run_async(windows.accept(attempt, listener)) == "a connection"
    outcomes.append(OSError(995))
    with pytest.raises(OSError, match="995"):
        run_async(windows.accept(attempt, listener))


def test_a_request_that_outlasts_the_server_is_refused_quietly(own_site, monkeypatch, caplog):
    async def cancelled():
        asyncio.current_task().cancel()  # as uvicorn does, once it has waited long enough
        await asyncio.sleep(60)

    monkeypatch.setattr("mindtable.server.api.requests.Body.of", lambda *_: cancelled())
    assert problem(own_site.http.post("/api/qr")) == (503, "stopping")
    assert caplog.text == ""
