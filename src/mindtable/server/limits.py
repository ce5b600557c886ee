"""Size and rate limits, each far above real use."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from mindtable.server.config import Rates
from mindtable.server.errors import RefusedError

MAX_HEAD_BYTES = 64 << 10
HEAD_SECONDS = 20.0
BODY_SECONDS = 60.0
IDLE_SECONDS = 130
"""Longer than clients and proxies keep a connection, or it could close just as they use it."""
MAX_BODY_BYTES = 256 << 10
MAX_UPLOAD_BYTES = 1 << 20
MAX_CARDS_BYTES = 1 << 20
"""For a request that may hold a card set, with the texts of its cards."""
MAX_FILE_BYTES = 16 << 20
FILE_SECONDS = 300.0
SMALL_JOB_BYTES = 48 << 20
LARGE_JOB_BYTES = 192 << 20
"""What a worker may add to its memory while it reads a designer's file."""
DECK_JOB_BYTES = 320 << 20
MAX_SETS = 20
MAX_KINDS = 150
MAX_DRAFT_BYTES = 256 << 10
MAX_NESTING = 16
MAX_EDITS = 500
MAX_CARD_ID_LENGTH = 40
MAX_SET_NAME_LENGTH = 40
MAX_PICTURES = 300
MAX_LOOSE_PICTURES = MAX_KINDS
"""Those on no card, which are kept so that a change can be undone."""
LOOSE_PICTURE_SECONDS = 86400
MAX_STUDIED_MOVES = 2000  # no more than any game's coach will review
MAX_SOCKET_MESSAGE_BYTES = 16 << 10
MAX_NAME_LETTERS = 24
MAX_CHAT_LENGTH = 300
MAX_KEY_LENGTH = 200
MAX_QR_LENGTH = 300
MAX_PUZZLE_MOVES = 60
MAX_CLUBS = 20
MAX_MEMBERS = 100
MAX_DEVICES = 20
CODE_SECONDS = 600
SEAT_LINK_SECONDS = 86400
MAX_CLAIMS = 20
MAX_WAITING = 12
KEPT_LINES = 100
KEPT_DEPARTURES = 100
KEPT_HOLDERS = 8
BURST_SECONDS = 10
UPLOADS_AN_HOUR = 120
REVIEWS_AN_HOUR = 60
DECKS_AN_HOUR = 60
SETS_AN_HOUR = 120
PICTURES_AN_HOUR = 900
SLICES_AN_HOUR = 1800
GUESSES_AN_HOUR = 60


class Allowance:
    """A bucket for each address, which holds `size` and refills in `seconds`."""

    def __init__(self, size: int, seconds: float, code: str, rule: str) -> None:
        self._size = size
        self._seconds = seconds
        self._code = code
        self._rule = rule
        self._full_at: dict[str, float] = {}

    def spend(self, address: str, count: int = 1) -> None:
        if not self._size:
            return
        now = time.monotonic()
        full_at = max(now, self._full_at.get(address, now)) + count * self._seconds / self._size
        if (wait := full_at - now - self._seconds) > 1e-6:
            retry = {"Retry-After": str(math.ceil(wait))}
            raise RefusedError(429, self._code, f"{self._rule} Try again shortly.", retry)
        self._full_at[address] = full_at

    def refund(self, address: str) -> None:
        if self._size:
            self._full_at[address] -= self._seconds / self._size

    def forget_full(self) -> None:
        now = time.monotonic()
        self._full_at = {address: at for address, at in self._full_at.items() if at > now}


class Limiter:
    def __init__(self, rates: Rates) -> None:
        tables, messages = rates.tables_an_hour, rates.messages_a_second

        def hourly(most: int, code: str, deed: str) -> Allowance:
            rule = f"One address may {deed.format(most)} an hour."
            return Allowance(most if tables else 0, 3600, code, rule)  # all are lifted together

        self.tables = hourly(tables, "too_many_tables", "make {} tables")
        self.uploads = hourly(UPLOADS_AN_HOUR, "too_many_uploads", "have {} uploads")
        self.reviews = hourly(REVIEWS_AN_HOUR, "too_many_reviews", "have {} new reviews")
        self.decks = hourly(DECKS_AN_HOUR, "too_many_decks", "download {} decks")
        self.sets = hourly(SETS_AN_HOUR, "too_many_sets", "start or upload {} card sets")
        self.slices = hourly(SLICES_AN_HOUR, "too_many_tests", "have {} seconds of play-tests")
        self.pictures = hourly(PICTURES_AN_HOUR, "too_many_pictures", "upload or copy {} pictures")
        rule = f"One address may try {GUESSES_AN_HOUR} wrong passwords an hour."
        self.guesses = Allowance(GUESSES_AN_HOUR, 3600, "too_many_guesses", rule)
        self.players = hourly(tables, "too_many_players", "make {} players and clubs")
        rule = f"One address may try {GUESSES_AN_HOUR} wrong phrases, codes and links an hour."
        self.secrets = Allowance(GUESSES_AN_HOUR, 3600, "too_many_guesses", rule)
        self.messages = Allowance(
            messages * BURST_SECONDS,
            BURST_SECONDS,
            "too_many_messages",
            f"One address may send {messages} requests and messages a second.",
        )
        self._most_sockets = rates.open_sockets
        self._sockets: Counter[str] = Counter()

    @property
    def open_sockets(self) -> int:
        return self._sockets.total()

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if 0 < self._most_sockets <= self._sockets[address]:
            rule = f"One address may have {self._most_sockets} sockets open. Close some tabs."
            raise RefusedError(429, "too_many_sockets", rule)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def tidy(self) -> None:
        for allowance in vars(self).values():
            if isinstance(allowance, Allowance):
                allowance.forget_full()
