"""A short bot for Mind War and Literature. It needs nothing but Python.

    mindtable arena mind-war "exec:python examples/simple_bot.py" novice

It reads a view a line, and prints a move a line. To improve it, start with what an ask proves:
the asker holds another card of that House.
"""

import json
import os
import random
import sys
from collections import defaultdict
from typing import Any

JSON = dict[str, Any]

RANKS = ["king", "queen", "prince", "princess", "wizard", "dragon"]
LOW, HIGH = ["2", "3", "4", "5", "6", "7"], ["9", "10", "jack", "queen", "king", "ace"]
EIGHTS = ["8-clubs", "8-diamonds", "8-hearts", "8-spades", "red-joker", "black-joker"]
PATIENCE = 30  # repeats in a row, after which it guesses rather than stall


def cards_of(house: str) -> list[str]:
    half, _, suit = house.partition("-")
    if suit:
        return [f"{rank}-{suit}" for rank in (LOW if half == "low" else HIGH)]
    return EIGHTS if house == "eights" else [f"{house}-{rank}" for rank in RANKS]


def suspects(view: JSON) -> dict[str, set[int]]:
    """The seats that may hold each card."""
    others = {seat for seat, count in enumerate(view["counts"]) if count and seat != view["seat"]}
    seats: dict[str, set[int]] = defaultdict(others.copy)
    for ask in view["events"]:
        if ask["type"] == "ask" and ask["hit"]:
            seats[ask["card"]] = {ask["seat"]}
        elif ask["type"] == "ask":
            seats[ask["card"]] -= {ask["seat"], ask["target"]}
    seats.update({card: {view["seat"]} for card in view["hand"]})
    return seats


def choose(view: JSON, chance: random.Random) -> JSON:
    me, legal, seats = view["seat"], view["legal"], suspects(view)
    team = set(range(me % 2, view["players"], 2))
    if legal["lead"]:
        return {"type": "lead", "seat": me, "target": legal["lead"]["targets"][0]}

    def doubt(house: str) -> float:
        """How many of its cards the opponents are likely to hold."""
        return sum(len(seats[card] - team) / len(seats[card]) for card in cards_of(house))

    if legal["claim"]:
        house = min(legal["claim"]["houses"], key=doubt)
        if doubt(house) == 0 or not legal["ask"] or view["repeats"] >= PATIENCE:
            claim = {"type": "claim", "seat": me, "house": house}
            if view["rules"]["preset"] == "literature":
                claim["holders"] = {c: min(seats[c] & team, default=me) for c in cards_of(house)}
            return claim

    asks = [(card, seat) for card in legal["ask"]["cards"] for seat in legal["ask"]["targets"]]
    chance.shuffle(asks)
    card, target = max(asks, key=lambda ask: (ask[1] in seats[ask[0]]) / len(seats[ask[0]]))
    return {"type": "ask", "seat": me, "target": target, "card": card}


if __name__ == "__main__":
    chance = random.Random(os.environ.get("MINDTABLE_BOT_SEED"))  # so that a match repeats
    for line in sys.stdin:
        print(json.dumps(choose(json.loads(line), chance)), flush=True)
