"""A match's result in words."""

from collections.abc import Iterator
from dataclasses import fields

from mindtable.arena.result import Result
from mindtable.core.reading import counted, printable
from mindtable.games import rulebook


def as_json(result: Result) -> dict[str, object]:
    """All that the seed decides, so that two runs can be compared as text."""
    return {field.name: getattr(result, field.name) for field in fields(result) if field.compare}


def tell(result: Result) -> Iterator[str]:
    bots, (low, high) = result.bots, result.interval
    partners = f" with {bots['partners']} partners" if "partners" in bots else ""
    yield printable(f"A: {bots['a']}{partners}")
    yield printable(f"B: {bots['b']}")
    yield (
        f"{rulebook(result.game).title}, {result.players} players, "
        f"{counted(result.games, 'game')} on {counted(result.deals, 'deal')}, seed {result.seed}"
    )
    yield ""
    verdict = (
        "above" if low > result.par else "below" if high < result.par else "not clearly apart from"
    )
    yield (
        f"A scores {result.score:.1%} (95% interval {100 * low:.1f} to {100 * high:.1f}), "
        f"{verdict} an even {result.par:.0%}."
    )
    yield f"Won {result.wins:,}, drew {result.draws:,}, lost {result.losses:,}."
    endings = ", ".join(f"{reason} {count:,}" for reason, count in result.reasons.items())
    yield f"Endings: {endings}. Median length: {counted(result.median_moves, 'move')}."
    if faulty := [f"{side.title()} {count:,}" for side, count in result.forfeits.items() if count]:
        yield f"Forfeits: {', '.join(faulty)}."


def tell_timings(result: Result) -> Iterator[str]:
    for side, timing in result.timings.items():
        yield (
            f"Time a move for {side.title()}: median {_duration(timing.median)}, "
            f"99th percentile {_duration(timing.p99)}."
        )


def tell_unpaired(result: Result) -> Iterator[str]:
    """A caution, if the games do not fill their deals."""
    if left := result.games % result.games_a_deal:
        whole = result.games - left + result.games_a_deal
        yield (
            f"the last deal had only {left} of its {result.games_a_deal} games: "
            f"--games {whole} would complete it"
        )


def _duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"
