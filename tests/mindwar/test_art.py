import re
from importlib.resources import files
from xml.etree.ElementTree import fromstring

import pytest

from mindtable.mindwar.art import GALLERY
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF, RANKS, SUITS
from tests.support.svg import check_plain_svg

CARDS, HOUSES = tuple(HOUSE_OF), tuple(HOUSE_CARDS)
GLYPHS = [*(f"rank-{rank}" for rank in RANKS), *(f"pip-{pip}" for pip in (*SUITS, "joker"))]

SIZES = {
    **dict.fromkeys([*CARDS, "back"], "252 352"),
    **{f"{card}-tile": "96 96" for card in CARDS},
    **{f"crest-{house}": "96 96" for house in HOUSES},
    **dict.fromkeys(GLYPHS, "48 48"),
    **dict.fromkeys(["dawn", "dusk"], "48 48"),
    **dict.fromkeys(["coin-dawn", "coin-dusk"], "96 96"),
}


def test_names_cover_the_decks_and_their_emblems():
    assert sorted(GALLERY.names) == sorted(SIZES)


@pytest.mark.parametrize("name", GALLERY.names)
def test_drawing_is_plain_standalone_svg(name):
    assert check_plain_svg(GALLERY.draw(name)).get("viewBox") == f"0 0 {SIZES[name]}"


def test_icon_is_plain_standalone_svg():
    check_plain_svg((files("mindtable") / "web" / "icon.svg").read_text(encoding="utf-8"))


@pytest.mark.parametrize("suffix", ["", "-tile"])
def test_all_faces_differ(suffix):
    assert len({GALLERY.draw(card + suffix) for card in CARDS}) == 48 + 54


@pytest.mark.parametrize("number", range(2, 11))
def test_a_number_card_has_that_many_pips_and_two_in_its_corners(number):
    for suit in SUITS:
        pip = fromstring(GALLERY.draw(f"pip-{suit}"))[0].get("d")
        assert GALLERY.draw(f"{number}-{suit}").count(pip) == number + 2


def test_crests_differ_in_shape_and_not_only_in_colour():
    outlines = {re.sub(r"#[0-9a-f]+", "", GALLERY.draw(f"crest-{house}")) for house in HOUSES}
    assert len(outlines) == len(HOUSES)


@pytest.mark.parametrize("name", GLYPHS)
def test_glyphs_are_plain_black_so_that_they_work_as_masks(name):
    for element in fromstring(GALLERY.draw(name)).iter():
        assert not {"fill", "stroke", "opacity"} & set(element.attrib)


@pytest.mark.parametrize(
    "name", ["", "ruby", "ruby-jester", "Ruby-King", "back.svg", "card", "eyes", "../palette.py"]
)
def test_unknown_names_give_none(name):
    assert GALLERY.draw(name) is None


def test_drawings_are_cached():
    assert GALLERY.draw("ruby-king") is GALLERY.draw("ruby-king")
