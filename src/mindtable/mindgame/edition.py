"""The sources of Mind Game's compiled code, which is `master`'s search."""

from pathlib import Path

from mindtable.core.edition import Edition

EDITION = Edition(
    Path(__file__).parent,
    (
        "cardsets/cards.py",
        "cardsets/effects.py",
        "cardsets/reading.py",
        "engine/table.py",
        "bots/foresight/*.py",
    ),
)
