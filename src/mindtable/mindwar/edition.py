"""The sources of Mind War's compiled code."""

from pathlib import Path

from mindtable.core.edition import Edition

EDITION = Edition(
    Path(__file__).parent,
    (
        "compiling.py",
        "engine/*.py",
        "inference/*.py",
        "arrays/*.py",
        "bots/networks/*.py",
        "bots/hunches.py",
        "bots/regular.py",
        "coach/appraisal.py",
        "coach/habits.py",
        "coach/playouts.py",
        "../core/encoding.py",
    ),
)
