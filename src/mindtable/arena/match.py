"""The plan of a match: who sits where in each game, and where its chance comes from."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from operator import index
from random import Random
from typing import Any, Literal

import msgspec

from mindtable.arena.outside import Command, read_command
from mindtable.core.errors import MalformedError, located
from mindtable.core.parts import Bot
from mindtable.core.reading import keyword, plain, whole_number
from mindtable.core.rulebook import check_players
from mindtable.games import GAMES, AnyRulebook, rulebook

MAX_GAMES = 1_000_000
MAX_MOVE_TIME = 3600
SEED_BITS = 128

Side = Literal["a", "b", "partners"]
BotMaker = Callable[[int], Bot]
Entrant = str | Command | BotMaker
"""A level, an outside program, or a class that takes a seed."""


@dataclass(frozen=True, kw_only=True)
class Match:
    """Game `number`, counted from 0, follows from this alone, so any process can play it."""

    game: str
    entrants: Mapping[Side, Entrant]
    players: int
    games: int
    seed: int
    rules: object
    move_time: float
    reuse_bots: bool

    @property
    def book(self) -> AnyRulebook:
        return rulebook(self.game)

    @property
    def games_a_deal(self) -> int:
        """One for each place that A can take: each team, or else each seat."""
        teams = len(self.book.teams)
        return teams if teams and "partners" not in self.entrants else self.players

    def seating(self, number: int) -> list[Side]:
        place, teams = number % self.games_a_deal, len(self.book.teams) or self.players
        beside: Side = "partners" if "partners" in self.entrants else "a"
        return [
            "a" if seat == place else beside if seat % teams == place % teams else "b"
            for seat in range(self.players)
        ]

    def chance(self, number: int) -> Random:
        """The same for every game on one deal."""
        return Random(self._derive("deal", number // self.games_a_deal))

    def bot_seed(self, number: int, seat: int) -> int:
        """New for each game, or a bot could tell by its seed that a deal has come round again."""
        return int.from_bytes(self._derive("bot", number, seat)[:4])  # NumPy's seeds have 32 bits

    def _derive(self, *purpose: object) -> bytes:
        # A hash, as a generator's outputs would give away its state.
        return sha256(repr((self.seed, *purpose)).encode()).digest()

    def warm_up(self) -> None:
        for entrant in self.entrants.values():
            if isinstance(entrant, str):
                self.book.bots.warm_up(entrant)

    def label(self, side: Side) -> str:
        return label_of(self.entrants[side])


def label_of(entrant: Entrant) -> str:
    if isinstance(entrant, Command):
        return f"exec{'+' * entrant.interjects}:{entrant.text}"
    if isinstance(entrant, str):
        return entrant
    return getattr(entrant, "__name__", type(entrant).__name__)


def read_match(
    game: str,
    bots: Mapping[Side, str | BotMaker],
    *,
    players: int | None,
    games: int,
    seed: int | None,
    rules: object,
    move_time: float,
    reuse_bots: bool,
) -> Match:
    book = rulebook(game)
    if players is None:
        players = book.player_counts[(len(book.player_counts) - 1) // 2]
    seed, move_time = plain(seed), plain(move_time)
    players = check_players(players, book.player_counts, book.title)
    if "partners" in bots and not book.teams:
        raise MalformedError(f"{book.title} has no teams, so there are no partners")
    games = whole_number(games, "the number of games", 1, MAX_GAMES)
    if seed is None:
        seed = secrets.randbits(SEED_BITS)  # too many to search for the one behind a bot's seed
    elif type(seed) is not int or seed.bit_length() > SEED_BITS:
        raise MalformedError(f"the seed must be a whole number of at most {SEED_BITS} bits")
    if not isinstance(move_time, int | float) or not 0 < move_time <= MAX_MOVE_TIME:
        raise MalformedError(
            f"the time for a move must be above 0 and at most {MAX_MOVE_TIME} seconds"
        )
    options = book.read_rules(as_json(rules), players)
    book.deal(players, options, Random(0), ())  # some options suit only some tables
    entrants = {}
    for side, bot in bots.items():
        with located(side.title()):
            entrants[side] = read_entrant(book, bot)
    return Match(
        game=keyword(game, GAMES, "game"),
        entrants=entrants,
        players=players,
        games=games,
        seed=seed,
        rules=options,
        move_time=move_time,
        reuse_bots=reuse_bots,
    )


def as_json(rules: object) -> Any:
    """A game's own `Rules` or a mapping, as a record would hold it."""
    try:
        return msgspec.json.decode(msgspec.json.encode(rules, enc_hook=index))
    except (TypeError, ValueError, OverflowError, RecursionError):
        raise MalformedError("rules: an option has a value that no game takes") from None


def read_entrant(book: AnyRulebook, bot: object) -> Entrant:
    if isinstance(bot, str):
        kind, colon, command = bot.partition(":")
        if colon and (kind := kind.strip().lower()) in ("exec", "exec+"):
            return read_command(command, interjects=kind == "exec+")
        try:
            return book.bots.read_level(bot)
        except MalformedError as error:
            raise MalformedError(f"{error}; for a program, exec:COMMAND") from None
    if not callable(bot):
        raise MalformedError("a bot is a level, exec:COMMAND, or a class that takes a seed")
    return bot
