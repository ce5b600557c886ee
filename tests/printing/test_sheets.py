"""The PDFs, read back."""

import re
from collections import Counter
from functools import cache

import pytest
from PIL import ImageChops, ImageStat

from mindtable import mindgame
from mindtable.mindwar.engine.cards import CARDS, card_name
from mindtable.printing import PrintOrder, deck_for, make
from tests.support.effort import slow
from tests.support.pdfs import faces, read, within

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
SIZES = {"mind-war": 48, "mind-game": 100}
EVERY = [case for game in SIZES for case in ((game, "a4"), slow(game, "letter"))]


@cache
def made(game, paper):
    return make(PrintOrder(game, paper=paper))


@cache
def printed(game, paper="a4"):
    return read(made(game, paper))


def sheets(game, paper):
    """Each page of faces, and the page after it."""
    pages = [page for page in printed(game, paper) if page.cards]
    return list(zip(pages[::2], pages[1::2], strict=True))


def centre(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def some(game, ids, **options):
    order = PrintOrder(game, **options)
    return read(make(order, deck_for(order).only(ids)))


def test_mind_war_has_each_of_its_48_faces_once():
    names = [card.text.rsplit(" ", 2)[0] for card in faces(printed("mind-war"))]
    assert names == [card_name(card) for card in CARDS]
    assert len(set(names)) == 48


def test_mind_game_has_100_faces_that_say_all_that_the_screen_does():
    expected = Counter()
    for card in mindgame.load_cards().cards:
        number = getattr(card, "cost", getattr(card, "value", ""))
        kind = f"{card.kind.title()} {card.copies} in the deck"
        expected[f"{number} {card.name} {kind} {card.text} {card.flavour}".strip()] = card.copies
    assert Counter(card.text for card in faces(printed("mind-game"))) == expected
    assert expected.total() == 100


@pytest.mark.parametrize(("game", "paper"), EVERY)
def test_every_front_lies_over_a_back_when_the_sheet_is_turned(game, paper):
    width, _ = PAPERS[paper]
    assert {page.size for page in printed(game, paper)} == {PAPERS[paper]}
    counts = []
    for front, back in sheets(game, paper):
        assert all(card.text for card in front.cards)
        assert back.text == ""
        for face, reverse, art in zip(front.cards, back.cards, back.forms, strict=True):
            left, bottom, right, top = face.box
            assert reverse.box == pytest.approx(
                (width - right, bottom, width - left, top), abs=0.02
            )
            assert centre(art) == pytest.approx(centre(reverse.box), abs=0.02)
        counts.append(len(front.cards))
    assert counts == [9] * (SIZES[game] // 9) + [SIZES[game] % 9]


@pytest.mark.parametrize(("game", "paper"), EVERY)
def test_cards_have_cut_marks_and_stay_where_a_printer_reaches(game, paper):
    for front, _ in sheets(game, paper):
        marks = [box for box in front.paths if min(box[2] - box[0], box[3] - box[1]) < 0.5]
        for card in front.cards:
            assert within(card.box, (0, 0, *PAPERS[paper]), margin=7.5)
            for side, edge in enumerate(card.box):
                axis = side % 2
                assert any(
                    abs((mark[axis] + mark[axis + 2]) / 2 - edge) < 0.02
                    and mark[3 - axis] - mark[1 - axis] > 5
                    for mark in marks
                )
        outside = [it for it in front.texts if not any(within(it, c.box, 3) for c in front.cards)]
        assert len(outside) == 2, "only the caption is not well inside a card"
        assert all(within(it, (0, 0, *PAPERS[paper]), margin=6) for it in outside)


@pytest.mark.parametrize("game", SIZES)
def test_a_deck_is_vector_art_and_embedded_fonts(game):
    data = made(game, "a4")
    assert all(len(front.paths) > 30 * len(front.cards) for front, _ in sheets(game, "a4")[4:])
    assert b"/Subtype /Image" not in data
    fonts = re.findall(rb"/BaseFont /(\S+)", data)
    assert len(fonts) == data.count(b"/FontFile2") == 3
    assert len(data) < 400_000


@pytest.mark.parametrize("game", SIZES)
def test_all_backs_are_one_drawing_with_room_for_a_printers_drift(game):
    assert made(game, "a4").count(b"/Subtype /Form") == 1
    # ReportLab leaves a form's transparency undefined.
    assert "opacity" not in deck_for(PrintOrder(game)).back
    _, last = sheets(game, "a4")[-1]
    left, bottom, right, top = last.cards[0].box
    for strip in ((left - 2, bottom, left + 2, top), (left, top - 2, right, top + 2)):
        assert max(high - low for low, high in last.image(strip).getextrema()) == 0


@pytest.mark.parametrize(
    ("game", "ids"),
    [("mind-war", ["iron-king", "ruby-dragon"]), ("mind-game", ["dark", "seer", "rip"])],
)
def test_saving_ink_keeps_every_word_on_about_a_third_of_the_ink(game, ids):
    full, light = (some(game, ids, ink_saving=saving) for saving in (False, True))
    assert [page.text for page in light] == [page.text for page in full]
    for dark, pale in zip(full, light, strict=True):
        inks = [ImageChops.invert(page.image(grayscale=True)) for page in (dark, pale)]
        assert ImageStat.Stat(inks[1]).sum[0] < 0.4 * ImageStat.Stat(inks[0]).sum[0]


def test_without_backs_every_page_is_a_front():
    pages = some("mind-game", ["one-chi"], backs=False)
    assert [len(faces([page])) for page in pages] == [9, 3]
    assert "on one side" in pages[0].text


@pytest.mark.parametrize("paper", ["a4", slow("letter")])
def test_the_rules_fill_one_more_sheet(paper):
    (war,) = printed("mind-war", paper)[12:]
    for rule in ("Sapphire", "Sneak Attack", "Cards each 12 8 6", "After 20 repeats"):
        assert rule in war.text
    rules, listing = printed("mind-game", paper)[24:]
    for rule in ("33 Chi cards", "other 67", "Affinities 4 5 6 7 8 9", "Dark and Light clash"):
        assert rule in rules.text
    assert "the Being in front of you" in rules.text
    for card in mindgame.load_cards().cards:
        assert f"{card.name} ×{card.copies}" in listing.text
        assert card.text in listing.text
