"""The files that the workshop opens and gives."""

from collections.abc import Mapping

from mindtable.core.workshop import Draft, Opened
from mindtable.mindgame.cardsets.drafts import design_of, draft_of
from mindtable.mindgame.cardsets.reading import examine, sound_cards
from mindtable.mindgame.cardsets.writing import as_csv, as_toml


def open_source(source: object) -> Opened:
    design = examine(source)
    draft = design.cards and draft_of(design.cards, design.pictures)
    return Opened(draft, design.faults, design.warnings, design.readings)


def export_draft(draft: Draft, suffix: str, photos: Mapping[str, bytes]) -> bytes:
    design = design_of(draft)
    return (as_csv if suffix == "csv" else as_toml)(sound_cards(design), design.pictures).encode()
