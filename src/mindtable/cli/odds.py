"""`mindtable odds`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mindtable.cli.output import AsJSON, print_json, refusing_bad_input
from mindtable.cli.waiting import warm_up
from mindtable.core.errors import MalformedError, located

if TYPE_CHECKING:
    from rich.table import Table
    from rich.text import Text

    from mindtable.mindwar import Odds, Record, View

_COLD, _HOT = (28, 26, 58), (250, 204, 92)


def odds(
    file: Annotated[Path, typer.Argument(help="A record of Mind War or Literature.")],
    seat: Annotated[int, typer.Option(help="Whose knowledge to use.")],
    at: Annotated[int | None, typer.Option(help="Stop after this many moves.")] = None,
    as_json: AsJSON = False,
) -> None:
    """Show where each card may be, and each House's odds, as one seat can know them."""
    from mindtable import mindwar
    from mindtable.games import load_record

    with refusing_bad_input(), located(str(file)):
        book, record = load_record(file)
        if not isinstance(record, mindwar.Record):
            raise MalformedError("odds are for Mind War and Literature, and this is another game")
        view = mindwar.replay(record, at).view(seat)
        warm_up(book.bots, "expert")  # which needs only the odds
        known = mindwar.Odds(view)
    if as_json:
        print_json(known.report())
    else:
        from rich.console import Console

        Console().print(_heat_map(record, view, known))


def _heat_map(record: "Record", view: "View", known: "Odds") -> "Table":
    from rich import box
    from rich.table import Table
    from rich.text import Text

    from mindtable.mindwar.engine.cards import house_name, rank_name, team_of
    from mindtable.mindwar.engine.rules import preset_of

    whose = record.names[view.seat or 0]
    key = "A dot is impossible. In brackets: cards in hand."
    if not known.exact:
        key += " These odds are approximate, but a dot or 100 is certain."
    table = Table(
        title=Text(f"What {whose} knows after move {len(view.events)}, in percent"),
        caption=key if known.cards else "No cards.",
        box=box.SIMPLE_HEAD,
        padding=0,
    )
    table.add_column(no_wrap=True)
    for seat, name in enumerate(record.names):
        heading = Text(f"{name}\n{team_of(seat).title()}\n({view.counts[seat]})")
        table.add_column(heading, justify="center", width=6, no_wrap=True)
    table.add_column()
    declarations = {"Claim": known.claim}
    if preset_of(view.rules).claims_name_holders:
        declarations = {"Ours": known.claim, "Claim": {h: n.chance for h, n in known.split.items()}}
    else:
        declarations["Sneak"] = {house: naming.chance for house, naming in known.sneak.items()}
    for house in known.claim:
        table.add_row(Text(house_name(house), "bold"))
        notes = [f" {deed} {_percent(odds.get(house, 0))}" for deed, odds in declarations.items()]
        for card, note in zip(view.rules.houses[house], [*notes, *[""] * 6], strict=False):
            table.add_row(f" {rank_name(card)}", *map(_cell, known.cards[card]), note)
    return table


def _percent(chance: float) -> str:
    """Never 0 or 100 unless it is certain."""
    if chance in (0, 1):
        return "100" if chance else "."
    return "<1" if chance < 0.01 else ">99" if chance > 0.99 else f"{chance * 100:.0f}"


def _cell(chance: float) -> "Text":
    from rich.text import Text

    shade = ",".join(str(round(a + (b - a) * chance)) for a, b in zip(_COLD, _HOT, strict=True))
    return Text(
        f"{_percent(chance):>4}  ", f"{'black' if chance > 0.45 else 'white'} on rgb({shade})"
    )
