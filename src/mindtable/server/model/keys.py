"""The secrets that people carry: a player's phrase, a code that works once, and a club's link."""

import hmac
import re
import secrets
from base64 import b32encode
from functools import cache

from xkcdpass import xkcd_password

from mindtable.server.model.tokens import digest, new_id

WORDS = 8  # about 82 bits
CODE_LETTERS = 8  # about 39 bits, for minutes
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
    for _ in range(WORDS):
        number, place = divmod(number, len(words))
        spelt.append(words[place])
    return "-".join(spelt)


def new_link(secret: str, request_key: str | None) -> str:
    return b32encode(_chance(f"club {secret}", request_key)[:10]).decode().lower()


def new_device_secret(site_secret: str, nonce: str | None) -> str:
    return _chance(f"device {site_secret}", nonce).hex()


def new_code() -> str:
    return new_id(CODE_LETTERS)


def words_in(typed: str) -> list[str]:
    return re.findall("[a-z]+", typed.lower())


def key_hash(typed: str) -> str:
    """However it is spaced, numbered or capitalised."""
    return digest("-".join(words_in(typed)))


def plain_code(typed: str) -> str:
    """However it is spaced or capitalised."""
    return re.sub("[^a-z0-9]", "", typed.lower())
