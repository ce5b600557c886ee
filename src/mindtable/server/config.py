"""What the operator chose."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from ipaddress import ip_network
from shutil import which
from urllib.parse import urlsplit

from mindtable.arena.outside import Command, read_command
from mindtable.core.errors import MalformedError, located
from mindtable.core.reading import fold, quote
from mindtable.games import rulebook

MAX_OUTSIDE_BOTS = 20


@dataclass(frozen=True)
class Rates:
    """What one address may do. 0 lifts a limit."""

    tables_an_hour: int = 0
    messages_a_second: int = 0
    open_sockets: int = 0


@dataclass(frozen=True, kw_only=True)
class Config:
    bot_delay: float
    rates: Rates = field(default_factory=Rates)
    public_url: str | None = None
    """The site's address for invites, if not the one in the host's browser."""
    lan_url: str | None = None
    """The address for invites made by a browser on this machine."""
    delete_after_days: float | None = None
    workshop_bytes: int = 1 << 30
    """For all players' card sets and pictures together."""
    trusted_proxies: str = ""
    password: str | None = field(default=None, repr=False)
    compile_ahead: bool = False
    outside_bots: Mapping[str, Mapping[str, Command]] = field(default_factory=dict)
    """By game, and then by name."""

    def __post_init__(self) -> None:
        # Written so that NaN fails too.
        if not self.bot_delay >= 0:
            raise MalformedError("--bot-delay must be a number of seconds, from 0")
        if self.delete_after_days is not None and not self.delete_after_days > 0:
            raise MalformedError("--delete-after must be a number of days, above 0")
        if self.public_url is not None and not _is_site(self.public_url):
            raise MalformedError(
                "--public-url must be an address of at most 200 characters, "
                "like https://example.org/cards"
            )
        if self.password is not None and not (
            8 <= len(self.password) <= 200 and self.password.isprintable()
        ):
            raise MalformedError("--password must have 8 to 200 printable characters")
        # uvicorn would take a mistake for a name that never matches, and say nothing.
        for proxy in map(str.strip, self.trusted_proxies.split(",")):
            if proxy and self.trusted_proxies != "*" and not _is_network(proxy):
                raise MalformedError("--trusted-proxies must be like 127.0.0.1,10.0.0.0/8")


def read_outside_bots(settings: Iterable[str]) -> dict[str, dict[str, Command]]:
    """From `GAME:NAME=COMMAND`."""
    bots: dict[str, dict[str, Command]] = {}
    for number, setting in enumerate(settings, 1):
        if number > MAX_OUTSIDE_BOTS:
            raise MalformedError(f"--bot may be given at most {MAX_OUTSIDE_BOTS} times")
        if not (parts := re.fullmatch(r"([^:=]*):([^=]*)=(?:exec:)?(.*\S.*)", setting)):
            raise MalformedError(f"--bot takes GAME:NAME=COMMAND, not {quote(setting)}")
        with located("--bot"):
            book, name = rulebook(parts[1]), fold(parts[2])
            known, command = bots.setdefault(book.name, {}), read_command(parts[3])
            if not book.bots:
                raise MalformedError(f"{book.title} has no bot to cover for one that fails")
            if not re.fullmatch(r"[a-z][a-z0-9-]{0,19}", name):
                raise MalformedError("a name is a letter, then up to 19 letters, digits or hyphens")
            if name in known or name in book.bots.levels:
                raise MalformedError(f"{book.title} already has a bot called {quote(name)}")
            if isinstance(words := command.arguments(), list) and not which(words[0]):
                raise MalformedError(f"there is no program {quote(words[0])}")
            known[name] = command
    return bots


def _is_network(text: str) -> bool:
    try:
        ip_network(text)
    except ValueError:
        return False
    return True


def _is_site(url: str) -> bool:
    try:
        parts = urlsplit(url)
        plain = parts.port != 0 and url.isprintable() and set(url).isdisjoint(" ?#@")
    except ValueError:
        return False
    return plain and parts.scheme in ("http", "https") and bool(parts.hostname) and len(url) <= 200
