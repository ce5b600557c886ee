import re
from xml.etree.ElementTree import fromstring

import pytest

from mindtable.games import rulebook
from mindtable.mindgame import load_cards
from mindtable.mindgame.art import GALLERY
from mindtable.mindgame.cardsets.emblems import EMBLEMS
from tests.support.svg import check_plain_svg

GLYPHS = [f"kind-{kind}" for kind in ("chi", "affinity", "being", "attack")]
SIZES = {**dict.fromkeys(EMBLEMS, "96 96"), **dict.fromkeys(GLYPHS, "48 48"), "back": "252 352"}


def outline(name):
    return re.sub(r"#[0-9a-f]+", "", GALLERY.draw(name))


def test_names_cover_the_emblems_the_glyphs_and_the_back():
    assert sorted(GALLERY.names) == sorted(SIZES)


@pytest.mark.parametrize("name", GALLERY.names)
def test_drawing_is_small_plain_standalone_svg(name):
    document = GALLERY.draw(name)
    assert check_plain_svg(document).get("viewBox") == f"0 0 {SIZES[name]}"
    assert len(document.encode()) < 8_000


def test_drawings_differ_in_shape_and_not_only_in_colour():
    assert len({outline(name) for name in GALLERY.names}) == len(GALLERY.names)


def test_no_two_built_in_cards_share_a_picture():
    pictures = [GALLERY.draw(card.emblem) for card in load_cards("classic").cards]
    assert None not in pictures
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("name", GLYPHS)
def test_glyphs_are_plain_black_so_that_they_work_as_masks(name):
    for element in fromstring(GALLERY.draw(name)).iter():
        assert not {"fill", "stroke", "opacity"} & set(element.attrib)


@pytest.mark.parametrize(
    "name", ["", "chi-4", "Moon", "moon.svg", "emblem", "ring", "ruby-king", "../palette.py"]
)
def test_unknown_names_give_none(name):
    assert GALLERY.draw(name) is None


def test_the_rulebook_serves_the_cached_drawing():
    assert rulebook("mind-game").art.draw("moon") is GALLERY.draw("moon")
