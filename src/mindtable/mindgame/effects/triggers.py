"""The moments at which a Being acts."""

from typing import Literal

Trigger = Literal[
    "placed", "picked-up", "turn-start", "turn-end", "meditation-start", "meditation-end",
    "attack", "revelation", "strike", "attacked", "robbed",
    "rival-meditation", "rival-attack", "rival-being", "rival-revelation",
]  # fmt: skip
Cue = Trigger | Literal["played", "insight", "countered"]
"""What sets off a run of steps. An Attack's are `played`."""

WATCHING: frozenset[Trigger] = frozenset(
    ["rival-meditation", "rival-attack", "rival-being", "rival-revelation"]
)
"""These set off the Being of every player but the mover."""
WITH_RIVAL: frozenset[Trigger] = WATCHING | {"strike", "attacked", "robbed"}
"""In these the target is the rival concerned. In the others it is the Being's own player."""
