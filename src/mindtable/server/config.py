"""What the operator chose."""

from dataclasses import dataclass

from mindtable.core.errors import MalformedError


@dataclass(frozen=True)
class Config:
    database: str | None
    bot_delay: float
    rate_limits: bool = True

    def __post_init__(self) -> None:
        if not self.bot_delay >= 0:  # also NaN, which passes a plain range check
            raise MalformedError("the bot delay must be a number of seconds, from 0")
