"""A card set as files to edit, and what a lobby tells its designer."""

from collections.abc import Iterator
from typing import Any

import msgspec

from mindtable.core.parts import CardReport
from mindtable.mindgame.cardsets import csv_file, sheets, toml_file, workbook_file
from mindtable.mindgame.cardsets.building import Design, card_id
from mindtable.mindgame.cardsets.cards import DARK, LIGHT, CardSet
from mindtable.mindgame.cardsets.checks import cautions
from mindtable.mindgame.cardsets.reading import (
    BUILT_IN,
    built_in,
    built_in_text,
    examine,
)


def as_toml(cards: CardSet, pictures: dict[str, str]) -> str:
    for name in BUILT_IN:
        if cards == built_in(name) and not pictures:
            return built_in_text(name)  # with its comments
    return toml_file.write(cards.name, _entries(cards, pictures))


def as_csv(cards: CardSet, pictures: dict[str, str]) -> str:
    return csv_file.write(sheets.rows_of(cards.name, _entries(cards, pictures)))


def as_workbook(cards: CardSet, pictures: dict[str, str]) -> bytes:
    return workbook_file.write(sheets.rows_of(cards.name, _entries(cards, pictures)))


def picture_path(card: str) -> str:
    """Where a set's ZIP has that card's picture."""
    return f"pictures/{card}.jpg"


def _entries(cards: CardSet, pictures: dict[str, str]) -> Iterator[dict[str, Any]]:
    for card in cards.cards:
        entry = {"name": card.name} | msgspec.json.decode(msgspec.json.encode(card))
        has_photo = entry.pop("photo", None)  # whose id means nothing outside its server
        entry["picture"] = pictures.get(card.id) or (has_photo and picture_path(card.id))
        # The two that clash keep their ids, so that a new name does not end the clash.
        if card.id == card_id(card.name, card.kind) and card.id not in (DARK, LIGHT):
            del entry["id"]
        if card.kind == "being" and (steps := entry["effect"].pop("steps", None)):
            steps = [{"when": step["when"]} | step for step in steps]
            entry["effect"] = [*filter(None, [entry["effect"]]), *steps]
        if isinstance(entry.get("effect"), list) and len(entry["effect"]) == 1:
            entry["effect"] = entry["effect"][0]
        if entry.get("target") == "other":
            del entry["target"]
        yield {key: value for key, value in entry.items() if value or key == "value"}


def all_warnings(design: Design) -> list[str]:
    return [*design.warnings, *(cautions(design.cards) if design.cards else ())]


def report(source: object) -> CardReport:
    design = examine(source)
    warnings, cards, pictures = all_warnings(design), design.cards, design.pictures
    if pictures:
        warnings.append('a table shows a "picture" only if the set is uploaded to the workshop')
    files = {"toml": as_toml(cards, pictures), "csv": as_csv(cards, pictures)} if cards else {}
    return CardReport(design.faults, warnings, files, design.readings)
