"""Keeps the counting of deals within a budget of memory.

Past it, some of what asks have shown is left out. That admits more deals and never fewer, so a
chance of 0 or 1 is still certain.
"""

import numpy as np

from mindtable.mindwar.compiling import Ints
from mindtable.mindwar.inference.counting import Plan, plan_deals, tally_bytes

BUDGET_BYTES = 64 << 20

Clue = tuple[int, int]
"""A seat, and the cards of which it must hold one."""


def plan_within_budget(unseen: int, rooms: Ints, may: Ints, shown: Ints) -> tuple[Plan, list[Clue]]:
    """Also gives the clues that it leaves out."""
    plan, left_out = plan_deals(unseen, rooms, may, shown), []

    def without(clue: Clue) -> Ints:
        return np.where(np.arange(len(shown)) == clue[0], shown & ~clue[1], shown)

    while tally_bytes(plan) > BUDGET_BYTES and shown.any():
        plans = {
            (seat, cards): plan_deals(unseen, rooms, may, without((seat, cards)))
            for seat, houses in enumerate(shown.tolist())
            for house in range(9)
            if (cards := houses & 63 << 6 * house)
        }
        left_out.append(clue := min(plans, key=lambda it: tally_bytes(plans[it])))
        plan, shown = plans[clue], without(clue)
    return plan, left_out
