"""Opens the port and the database, says where the game is, and serves until stopped."""

import errno
import logging
import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr
import uvicorn
from fastapi import FastAPI

from mindtable.core.errors import MindtableError
from mindtable.server import database
from mindtable.server.app import create_app
from mindtable.server.config import Config
from mindtable.server.limits import MAX_SOCKET_MESSAGE_BYTES


def run(host: str, port: int, config: Config) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    path = database.locate(config.database)
    with listen(host, port) as listener:
        app = create_app(database.connect(path), config)
        print(*_welcome(listener), f"Games are kept in {path}", sep="\n", flush=True)
        with suppress(KeyboardInterrupt):
            make_server(app).run([listener])


def make_server(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
            ws_per_message_deflate=False,  # updates are small, and each compressor holds memory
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


def _welcome(listener: socket.socket) -> list[str]:
    host, port = listener.getsockname()[:2]
    address = ip_address(host)
    if address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    lines = [f"Mindtable is at http://{f'[{host}]' if ':' in host else host}:{port}/"]
    if address.is_loopback:
        lines.append("Only this machine can open it. To let your network in, add --host 0.0.0.0")
    elif address.is_unspecified and address.version == 4:
        lines += [
            f"To invite friends on your network, open http://{found.ip}:{port}/"
            for adapter in ifaddr.get_adapters()
            for found in adapter.ips
            if isinstance(found.ip, str) and not found.ip.startswith(("127.", "169.254."))
        ]
    return lines
