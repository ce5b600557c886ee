"""Opens the port and the database, says where the game is, and serves until stopped."""

import errno
import logging
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace

import segno
import uvicorn
from fastapi import FastAPI
from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from mindtable.core.errors import MindtableError
from mindtable.server.api.app import create_app
from mindtable.server.config import Config
from mindtable.server.limits import IDLE_SECONDS, MAX_SOCKET_MESSAGE_BYTES
from mindtable.server.runtime import addresses, garbage
from mindtable.server.runtime.http import BoundedHttp
from mindtable.server.runtime.websocket import BoundedSocket
from mindtable.server.storage import backup, database

PING_SECONDS = 10.0
STOP_SECONDS = 20.0

log = logging.getLogger(__name__)


def run(host: str, port: int, where: str | None, config: Config) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    url = database.locate(where)
    _allow_many_sockets()
    # uvicorn stops cleanly on a signal, then raises it again. That is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), listen(host, port) as listener, database.sole_server(url):
        bound = listener.getsockname()[:2]
        network = addresses.network_urls(*bound)
        config = replace(config, lan_url=next(iter(network), None))
        kept = backup.keep_before_migrating(url)
        engine = database.connect(url)
        _warn_if_read_only(engine)
        app = create_app(engine, config)
        print(f"Mindtable is at {addresses.own_url(*bound)}")
        print(f"Games are kept in {database.describe(url)}")
        if kept:
            print(f"The database was upgraded. A copy from before that is at {kept}")
            print("It still holds everything, so delete it once you no longer need it.")
        if config.password:
            print("Making a table needs the password.")
        else:
            print("There is no password: whoever can open it can make tables.")
        _invite([config.public_url] if config.public_url else network, bound[0])
        sys.stdout.flush()
        with garbage.collected_by_growth():
            server = make_server(app, config)
            threading.Thread(target=_end_if_stuck, args=(server,), daemon=True).start()
            server.run([listener])


def _warn_if_read_only(engine: Engine) -> None:
    try:
        with engine.connect() as connection:
            database.try_writing(connection)
    except DBAPIError as error:
        database.start_afresh(engine)
        where = database.describe(engine.url)
        log.warning("No move can be stored in %s: %s", where, database.cause(error))


def _end_if_stuck(server: uvicorn.Server) -> None:
    """Python waits for its threads at exit, and one may be stuck on a dead disk."""
    while not server.should_exit:
        time.sleep(0.5)
    time.sleep(STOP_SECONDS)
    log.error("Stopping took over %g s, so it was cut short.", STOP_SECONDS)
    os._exit(1)


def _invite(urls: list[str], host: str) -> None:
    if not urls:
        everywhere = host in ("0.0.0.0", "::")
        why = "No network was found." if everywhere else "For phones nearby, add --lan."
        print(f"Only this machine can open it. {why}")
        return
    print(f"Friends can open {' or '.join(urls)}")
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(urls[0]).terminal(compact=blocks, border=2)


def make_server(app: FastAPI, config: Config) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=config.trusted_proxies,
            loop="mindtable.server.runtime.windows:new_loop" if sys.platform == "win32" else "auto",
            http=BoundedHttp,
            ws=BoundedSocket,
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            ws_per_message_deflate=False,  # updates are small, and each compressor holds memory
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=3,
        )
    )


def listen(host: str, port: int) -> socket.socket:
    if not host.strip():
        raise MindtableError("--host is empty: give an address, such as 127.0.0.1 or 0.0.0.0")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise MindtableError(f"port {port} is in use: choose another with --port") from None
        raise MindtableError(f"cannot listen on {host}, port {port}: {error}") from None
    # asyncio's own loop sets this only on sockets that it made, and replies would lag by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would be reached by 170 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
