"""A balance report for programs."""

import msgspec

from mindtable.core.estimates import Estimate
from mindtable.mindgame.balance.changes import MEASURES, compare
from mindtable.mindgame.balance.findings import findings
from mindtable.mindgame.balance.report import Balance


def as_json(report: Balance, old: Balance | None = None) -> dict[str, object]:
    """Plain figures at the top, and their intervals beside them."""
    plain: dict[str, Estimate] = {it: getattr(report, it) for it in MEASURES}
    finisher, plain["last_attack_share"] = report.finisher
    fields = msgspec.structs.asdict(report) | {
        **{name: figure.value for name, figure in plain.items()},
        "last_attack": finisher,
        "seat_wins": [wins.value for wins in report.seat_wins],
        "seat_gap": report.seat_gap,
        "plays_per_game": {card: figures.plays.value for card, figures in report.cards.items()},
        "intervals": {
            **{name: (figure.low, figure.high) for name, figure in plain.items()},
            "seat_wins": [(wins.low, wins.high) for wins in report.seat_wins],
        },
        "findings": findings(report),
    }
    del fields["card_set"], fields["abandoned"]
    if old:
        fields |= {"against": as_json(old), "changes": compare(report, old)}
    return fields
