"""What one address can do to another, by asking for all the long work that it may."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from functools import cache, partial
from itertools import count, cycle, product
from random import Random
from statistics import median
from typing import Any

import msgspec

from mindtable import mindgame, mindwar
from mindtable.games import rulebook
from mindtable.server.limits import MAX_STUDIED_MOVES

from .servers import mindtable
from .tables import MasterTable
from .wire import Http, LoadError

HOG = "192.0.2.1"
RULES = mindwar.Rules(standoff=0, limit=1000)
LONGEST = 20_000
ROUNDS, SECONDS, SETTLE_SECONDS = 3, 12, 4
RETRY_SECONDS = 0.25
QUESTIONS, REPLAYS, REVIEWS = 48, 16, 3
HINT_EVERY = 11

SUMMARIES: dict[str, Callable[[list[float]], float]] = {
    "median": median,
    "95th percentile": lambda seconds: sorted(seconds)[len(seconds) * 95 // 100],
    "worst": max,
}

Asking = Callable[[Http], Awaitable[str]]


@cache
def long_mind_war() -> mindwar.Record:
    """Eight players who only ask, and so never finish."""
    for seed in count():
        chance, game = Random(seed), mindwar.deal(8, seed=seed, rules=RULES)
        game.play(mindwar.Lead(game.turn or 0, 0))
        for _ in range(MAX_STUDIED_MOVES - 1):
            if (seat := game.turn) is None or not (ask := game.view(seat).legal.ask):
                break
            game.play(mindwar.Ask(seat, chance.choice(ask.targets), chance.choice(ask.cards)))
        else:
            if not game.over:
                return game.record()
    raise AssertionError


@cache
def long_mind_game() -> mindgame.Record:
    """Nobody does anything, for nearly as long as an upload may be."""
    rules = mindgame.Rules(round_limit=0, cards=mindgame.load_cards("classic"))
    game = mindgame.deal(4, seed=0, rules=rules)
    for made in range(LONGEST):
        view = game.view(seat := game.turn or 0, since=made)
        if view.legal.meditate:
            game.play(mindgame.Meditate(seat))
        elif view.legal.pickup:
            game.play(mindgame.Pickup(seat, view.legal.pickup[-1].source))
        elif view.legal.store:
            game.play(mindgame.Store(seat, view.hand[0] if view.hand else None))
        else:
            game.play(mindgame.Draw(seat, "chi"))
    return game.record()


async def upload(http: Http, record: object) -> str:
    return f"/api/replays/{(await http.post('/api/replays', record))['replay']}"


class Hog:
    def __init__(self, port: int) -> None:
        self.port = port
        self.answers: Counter[str] = Counter()
        self._asked = count()

    async def prepare(self) -> None:
        http, record = await Http.open(self.port, HOG), long_mind_war()
        self._long, self._longest = await upload(http, record), await upload(http, long_mind_game())
        self._games = [
            await upload(http, msgspec.structs.replace(record, moves=record.moves[:-cut]))
            for cut in range(1, 1 + 4 * REVIEWS)
        ]
        self._turn, self._at = mindwar.replay(record).turn, len(record.moves)
        # Several tables, so that a question seldom comes twice, since answers are kept.
        tables = [await self._sit(http) for _ in range(24)]
        self._cells = cycle(product(mindwar.CARDS[:48], range(8), tables))
        http.close()

    def askings(self) -> Iterator[Asking]:
        yield from [self.coach] * QUESTIONS
        yield from [self.replay] * REPLAYS
        yield from [self.review] * REVIEWS

    async def keep_asking(self, asking: Asking) -> None:
        http = await Http.open(self.port, HOG)
        try:
            while True:
                try:
                    answered = await asking(http)
                    self.answers[answered] += 1
                except LoadError:
                    self.answers["refusals"] += 1
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            http.close()

    async def coach(self, http: Http) -> str:
        """Hints and explanations share one allowance."""
        card, seat, table = next(self._cells)
        path, token = f"/api/tables/{table['table']}", table["token"]
        if next(self._asked) % HINT_EVERY == 0:
            await http.post(f"{path}/hint", {}, token)
            return "hints"
        path += f"/explanation?card={card}&seat={seat}"
        await http.request("GET", path, f"Authorization: Bearer {token}\r\n")
        return "explanations"

    async def replay(self, http: Http) -> str:
        await http.request("GET", self._longest)
        return "replays"

    async def review(self, http: Http) -> str:
        self._games.append(game := self._games.pop(0))
        while (await http.post(f"{game}/review", {}))["stage"] != "done":  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)
        return "reviews"

    async def _sit(self, http: Http) -> Any:
        wish = {"at": self._at, "seat": self._turn, "name": "Hog", "memory": "assisted"}
        return await http.post(f"{self._long}/tables", wish)


async def _waits(port: int, replay: str) -> dict[str, list[float]]:
    """Of someone who plays against `master`, and opens a replay after each game."""
    found: dict[str, list[float]] = {"A master move": [], "A replay": []}
    end = time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        table = MasterTable(port)
        await table.sit_down()
        await table.play()
        table.leave()
        found["A master move"] += table.bot_seconds
        http, began = await Http.open(port), time.perf_counter()
        await http.request("GET", f"{replay}?seat=0")
        found["A replay"].append(time.perf_counter() - began)
        http.close()
    return found


async def fairness() -> None:
    book, game = rulebook("mind-war"), mindwar.deal(6, seed=1)
    long_mind_war(), long_mind_game()  # or the server would close an idle connection meanwhile
    bot = book.bots.make("regular", 1)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    rounds: dict[str, list[dict[str, list[float]]]] = {"quiet": [], "loaded": []}
    for _ in range(ROUNDS):
        with mindtable(limited=True) as server:
            replay = await upload(await Http.open(server.port), game.record())
            waits, hog = partial(_waits, server.port, replay), Hog(server.port)
            await hog.prepare()
            await waits()  # by the end of which the workers have started
            rounds["quiet"].append(await waits())
            asking = [asyncio.create_task(hog.keep_asking(it)) for it in hog.askings()]
            await asyncio.sleep(SETTLE_SECONDS)
            rounds["loaded"].append(await waits())
            for task in asking:
                if task.done():
                    task.result()
                task.cancel()
            print(f"The other address got: {dict(hog.answers)}", flush=True)
    for name in rounds["quiet"][0]:
        quiet, loaded = ([it[name] for it in rounds[load]] for load in rounds)
        for kind, measure in SUMMARIES.items():
            ratios = [measure(b) / measure(a) for a, b in zip(quiet, loaded, strict=True)]
            calm, busy = (1000 * median(map(measure, it)) for it in (quiet, loaded))
            print(
                f"{name}, {kind}: {calm:.1f} ms quiet, {busy:.1f} ms loaded, "
                f"{median(ratios):.1f}× ({min(ratios):.1f} to {max(ratios):.1f})"
            )
