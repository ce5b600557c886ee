"""Table ids and seat tokens. Only a token's hash is ever stored."""

import base64
import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass

import msgspec

from mindtable.core.errors import MalformedError
from mindtable.server.limits import MAX_KEY_LENGTH

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily misread
TABLE_ID_LENGTH = 10
REPLAY_ID_LENGTH = 12


def new_table_id() -> str:
    return new_id(TABLE_ID_LENGTH)


def new_replay_id() -> str:
    return new_id(REPLAY_ID_LENGTH)


def new_id(length: int = 16) -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(length))


def is_id(text: str) -> bool:
    """Whether it is fit to look up."""
    return bool(re.fullmatch("[a-z0-9]{1,40}", text))


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Receipt(msgspec.Struct, frozen=True):
    """Proof that a request with an `Idempotency-Key` was carried out."""

    key_hash: str
    body_hash: str
    salt: str
    table_id: str


@dataclass(frozen=True)
class Ticket:
    """A request for a seat, and the token that it earns.

    The token is drawn from a random salt and the request's key. A receipt keeps the salt, so a
    repeated request gets the same token, while the database alone yields none.
    """

    route: str
    key: str | None
    body: bytes
    salt: str

    @classmethod
    def issue(cls, route: str, key: str | None, body: bytes) -> "Ticket":
        return cls(route, key or None, body, secrets.token_hex(32))

    @property
    def key_hash(self) -> str | None:
        if self.key and len(self.key) > MAX_KEY_LENGTH:
            raise MalformedError(f"an Idempotency-Key has at most {MAX_KEY_LENGTH} characters")
        return self.key and digest(f"{self.route} {self.key}")

    @property
    def token(self) -> str:
        raw = hmac.digest(self.salt.encode(), (self.key or "").encode(), "sha256")
        return base64.urlsafe_b64encode(raw[:24]).decode()

    def receipt(self, table_id: str) -> Receipt | None:
        if not self.key_hash:
            return None
        return Receipt(self.key_hash, hashlib.sha256(self.body).hexdigest(), self.salt, table_id)

    def redeem(self, receipt: Receipt) -> str:
        """The token that the first request with this key earned."""
        first = Ticket(self.route, self.key, self.body, receipt.salt)
        if first.receipt(receipt.table_id) != receipt:
            raise MalformedError("that Idempotency-Key was already used for a different request")
        return first.token
