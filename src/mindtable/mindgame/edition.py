"""The sources of Mind Game's compiled code, which is the search of `expert` and `master`."""

from pathlib import Path

from mindtable.core.edition import Edition

EDITION = Edition(
    Path(__file__).parent,
    (
        "compiling.py",
        "cardsets/cards.py",
        "cardsets/reading.py",
        "effects/*.py",
        "engine/pending.py",
        "engine/table.py",
        "inference/imagine.py",
        "bots/search/**/*.py",
    ),
)
