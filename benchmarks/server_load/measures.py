"""Measures of tables in play. Each starts its own servers, and prints what it found."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from random import random
from statistics import median, quantiles

from .servers import Server, boardgame_io, mindtable
from .tables import PLAYERS, LoneTable, OurHttpTable, OurTable, PeerTable, Table
from .wire import Http, LoadError

Kind = Callable[[int], Table]

PEER = "boardgame.io"
CONTENDERS: dict[str, Kind] = {
    PEER: PeerTable,
    "Mindtable": OurTable,
    "Mindtable, moves by HTTP": OurHttpTable,
    "Mindtable, assisted": partial(OurTable, memory="assisted"),
    "Mindtable, Play now": LoneTable,
}
SEATING_AT_ONCE = 20
CROWD_TABLES = 1000
CROWD_MOVES_A_SECOND = 500
CROWD_SECONDS = 60


@asynccontextmanager
async def seated(server: Server, kind: Kind, count: int) -> AsyncIterator[list[Table]]:
    tables = [kind(server.port) for _ in range(count)]
    for first in range(0, count, SEATING_AT_ONCE):
        await asyncio.gather(*(table.sit_down() for table in tables[first:][:SEATING_AT_ONCE]))
    yield tables
    for table in tables:
        table.leave()


async def cpu_to_play(server: Server, tables: list[Table], until: float = float("inf")) -> float:
    before = server.cpu_seconds()
    await asyncio.gather(*(table.play(until) for table in tables))
    return server.cpu_seconds() - before


async def throughput(tables: int = 50, rounds: int = 5, against: Path | None = None) -> None:
    """Moves per server CPU-second, over whole games played with no pauses."""
    rates: defaultdict[tuple[str, Server], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        peer, ours = stack.enter_context(boardgame_io()), stack.enter_context(mindtable())
        others = [stack.enter_context(mindtable(clone=against))] if against else []
        # Taking turns spreads the machine's noise evenly. The first round only warms up.
        for _ in range(1 + rounds):
            for name, kind in CONTENDERS.items():
                for server in [peer] if name == PEER else [ours, *others]:
                    async with seated(server, kind, tables) as playing:
                        seconds = await cpu_to_play(server, playing)
                        rates[name, server].append(sum(table.seq for table in playing) / seconds)
    for name in CONTENDERS:
        _, *rate = rates[name, peer if name == PEER else ours]
        print(f"{name}: {median(rate):,.0f} moves per CPU-second")
        if name != PEER:
            _compare(rate, rates[PEER, peer][1:], PEER)
            for other in others:
                _compare(rate, rates[name, other][1:], "the other clone")


def _compare(mine: list[float], theirs: list[float], whose: str) -> None:
    ratios = [a / b for a, b in zip(mine, theirs, strict=True)]
    print(f"  {median(ratios):.2f}× {whose} ({min(ratios):.2f} to {max(ratios):.2f})")


async def crowd() -> None:
    """How soon a move reaches all six players, at many tables that play at a steady pace."""
    for name, started in (("Mindtable", mindtable), (PEER, boardgame_io)):
        with started() as server:
            async with seated(server, CONTENDERS[name], CROWD_TABLES) as playing:
                start, before = time.perf_counter(), server.cpu_seconds()
                each = await asyncio.gather(*(_keep_pace(table, start + 1) for table in playing))
                took, cpu = time.perf_counter() - start - 1, server.cpu_seconds() - before
                peak = server.resident_mb(peak=True)
        delays = [1000 * delay for delays in each for delay in delays]
        print(
            f"{name}: {CROWD_TABLES * PLAYERS:,} sockets, {len(delays) / took:.0f} moves/s, "
            f"{sum(delay <= 100 for delay in delays) / len(delays):.2%} within 100 ms; "
            f"median {median(delays):.1f}, 99th percentile {quantiles(delays, n=100)[-1]:.1f}, "
            f"worst {max(delays):.0f} ms; {cpu / took:.0%} of a core; {peak:.0f} MB at the peak"
        )


async def _keep_pace(table: Table, start: float) -> list[float]:
    """Each move's delay from when it was due, so a stall counts against every move it held up."""
    gap = CROWD_TABLES / CROWD_MOVES_A_SECOND
    delays = []
    for turn in range(round(CROWD_SECONDS / gap)):
        due = start + (turn + random()) * gap
        await asyncio.sleep(due - time.perf_counter())
        delays.append(await table.move() - due)
    return delays


async def memory(games: int = 300, at_once: int = 50) -> None:
    """Resident memory after some finished games, and after ten times as many."""
    with mindtable() as server:
        for played in range(at_once, 10 * games + 1, at_once):
            async with seated(server, OurTable, at_once) as playing:
                await cpu_to_play(server, playing)
            if played in (at_once, games, 5 * games, 10 * games):
                await _until_empty(server)
                print(f"After {played:,} games: {server.resident_mb():.1f} MB")


async def _until_empty(server: Server) -> None:
    http = await Http.open(server.port)
    for _ in range(60):
        if b"mindtable_tables_loaded 0" in await http.request("GET", "/metrics"):
            return http.close()
        await asyncio.sleep(0.5)
    raise LoadError("finished tables have stayed in memory")


async def long_game(tables: int = 30, length: int = 1000, sample: int = 100) -> None:
    """The cost of a long game's first moves and of its last."""
    with mindtable() as server:
        async with seated(server, OurTable, tables) as warming_up:
            await cpu_to_play(server, warming_up)
        for level in ("log", "assisted"):
            # With no claims, only the limit on repeats can end a game.
            kind = partial(OurTable, memory=level, rules={"limit": length})
            async with seated(server, kind, tables) as playing:
                for table in playing:
                    table.asks_between_claims = length
                for first in (0, length - sample):
                    await cpu_to_play(server, playing, first)
                    moves = -sum(table.seq for table in playing)
                    size = -sum(table.bytes_in for table in playing)
                    seconds = await cpu_to_play(server, playing, first + sample)
                    moves += sum(table.seq for table in playing)
                    size += sum(table.bytes_in for table in playing)
                    print(
                        f"Moves {first + 1} to {first + sample}, {level}: "
                        f"{1e6 * seconds / moves:.0f} µs of CPU, "
                        f"{size / moves / PLAYERS:.0f} bytes a socket"
                    )
