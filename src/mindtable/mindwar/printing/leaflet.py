"""Mind War's rules, for a table with no computer at it."""

from pathlib import Path

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from mindtable.core.words import say
from mindtable.mindwar.art import GALLERY
from mindtable.mindwar.engine.cards import CARDS, PLAYER_COUNTS, RANKS, REALMS
from mindtable.mindwar.engine.rules import Rules
from mindtable.printing.deck import INK
from mindtable.printing.leaflet import Icon, grid, keep_together, opening, section, small_print
from mindtable.printing.pictures import glyph, picture


def _houses() -> Flowable:
    rows: list[list[str | Icon]] = []
    for realm, houses in REALMS.items():
        crests = [Icon(picture(GALLERY[f"crest-{house}"])) for house in houses]
        rows += [[f"<b>{realm.title()}</b>", *crests], ["", *map(str.title, houses)]]
    return grid(rows)


def _ranks() -> Flowable:
    glyphs = [Icon(glyph(GALLERY[f"rank-{rank}"], INK), 6 * mm) for rank in RANKS]
    return grid([glyphs, [rank.title() for rank in RANKS]])


def _deal() -> Flowable:
    players = [say("mindwar/leaflet:players"), *map(str, PLAYER_COUNTS)]
    shares = [str(len(CARDS) // count) for count in PLAYER_COUNTS]
    return grid([players, [say("mindwar/leaflet:cards-each"), *shares]])


def rules() -> list[Flowable]:
    repeat = say("mindwar/rules:repeat")
    return [
        opening(Path(__file__).parents[1] / "rules.md"),
        *section("mindwar/leaflet:goal"),
        _houses(),
        *section("mindwar/leaflet:ranks"),
        _ranks(),
        *section("mindwar/leaflet:set-up"),
        _deal(),
        *section("mindwar/leaflet:asking"),
        keep_together(),
        *section("mindwar/leaflet:declaring"),
        *section("mindwar/leaflet:out-of-cards"),
        *section("mindwar/leaflet:standoffs", repeat=repeat, standoff=Rules().standoff),
        *section("mindwar/leaflet:manners"),
        small_print(say("mindwar/leaflet:credit")),
    ]
