"""Size and rate limits, each far above real use."""

import math
import time

from mindtable.server.errors import RefusedError

MAX_BODY_BYTES = 256 << 10
MAX_SOCKET_MESSAGE_BYTES = 4 << 10
MAX_NAME_LETTERS = 24
MAX_KEY_LENGTH = 200
TABLES_AN_HOUR = 600


class TableAllowance:
    """How many more tables each address may make this hour."""

    def __init__(self, an_hour: int = TABLES_AN_HOUR) -> None:
        self._an_hour = an_hour
        self._made: dict[str, int] = {}
        self._renews = 0.0

    def spend(self, address: str) -> None:
        now = time.monotonic()
        if now >= self._renews:
            self._made, self._renews = {}, now + 3600
        if self._made.get(address, 0) >= self._an_hour:
            raise RefusedError(
                429,
                "too_many_tables",
                f"One address may make {self._an_hour} tables an hour. Try again later.",
                {"Retry-After": str(math.ceil(self._renews - now))},
            )
        self._made[address] = self._made.get(address, 0) + 1
