"""A seat's odds, as a terminal shows them."""

from rich import box
from rich.table import Table
from rich.text import Text

from mindtable.mindwar.art.notebook import figure
from mindtable.mindwar.engine.cards import house_name, rank_name, team_of
from mindtable.mindwar.engine.record import Record
from mindtable.mindwar.engine.rules import preset_of
from mindtable.mindwar.engine.view import View
from mindtable.mindwar.inference.odds import Odds

_COLD, _HOT = (28, 26, 58), (250, 204, 92)


def heat_map(record: Record, view: View, known: Odds) -> Table:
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
    return figure(chance).removesuffix("%") or "."


def _cell(chance: float) -> Text:
    shade = ",".join(str(round(a + (b - a) * chance)) for a, b in zip(_COLD, _HOT, strict=True))
    return Text(
        f"{_percent(chance):>4}  ", f"{'black' if chance > 0.45 else 'white'} on rgb({shade})"
    )
