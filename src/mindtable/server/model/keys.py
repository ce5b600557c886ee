"""Clubs' links, and players' keys. A key is eight words, and so its own recovery phrase."""

import hmac
import re
import secrets
from base64 import b32encode
from functools import cache

from xkcdpass import xkcd_password

from mindtable.server.model.tokens import digest

_WORDS = 8  # about 82 bits
_RANDOM_ENOUGH = 16


@cache
def _vocabulary() -> list[str]:
    words = xkcd_password.generate_wordlist("eff-short", min_length=3, valid_chars="[a-z]")
    return sorted(words)


def _chance(secret: str, request_key: str | None) -> bytes:
    """The same for a repeated request, or a lost reply would lock its sender out."""
    if not request_key or len(request_key) < _RANDOM_ENOUGH:
        return secrets.token_bytes(32)
    return hmac.digest(digest(request_key).encode(), secret.encode(errors="replace"), "sha256")


def new_key(old: str = "", request_key: str | None = None) -> str:
    words, number, spelt = _vocabulary(), int.from_bytes(_chance(old, request_key)), []
    for _ in range(_WORDS):
        number, place = divmod(number, len(words))
        spelt.append(words[place])
    return "-".join(spelt)


def new_link(secret: str, request_key: str | None) -> str:
    return b32encode(_chance(f"club {secret}", request_key)[:10]).decode().lower()


def key_hash(typed: str) -> str:
    """However it is spaced, numbered or capitalised."""
    return digest("-".join(re.findall("[a-z]+", typed.lower())))
