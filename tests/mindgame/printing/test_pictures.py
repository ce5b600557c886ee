"""A designer's own pictures, and flavour."""

import pytest
from PIL import Image

from mindtable.printing import PrintOrder, make
from tests.support.helpers import run_cli
from tests.support.pdfs import faces, read, small_set


def printed(folder, picture):
    card = f"being = [{{ name = 'Hermit', cost = 1, flavour = 'Go away.', picture = '{picture}' }}]"
    (folder / "set.toml").write_text(small_set(card))
    options = "--cards", folder / "set.toml", "--only", "hermit", "-o", folder / "deck.pdf"
    return run_cli("print", "mind-game", *options)


def test_a_card_prints_its_flavour_and_the_picture_beside_its_set(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (90, 60), "#00ff00").save(tmp_path / "art" / "hermit.png")
    assert printed(tmp_path, "art\\hermit.png").exit_code == 0
    page = read((tmp_path / "deck.pdf").read_bytes())[0]
    assert "Go away." in faces([page])[0].text
    assert green_cards([page]) == 1


def green_cards(pages):
    shown = (page.image(card.box).convert("RGB") for page in pages for card in page.cards)
    colours = (it.getpixel((it.width // 2, it.height // 3)) for it in shown)
    return sum(green > 250 and red < 150 for red, green, _ in colours)


def test_a_picture_prints_from_a_zip_and_from_a_servers_store(tmp_path):
    Image.new("RGB", (640, 640), "#00ff00").save(tmp_path / "a.jpg")
    printed(tmp_path, "a.jpg")
    run_cli("cards", tmp_path / "set.toml", "--export", tmp_path / "set.zip")
    sent = {"file": (tmp_path / "set.zip").read_bytes()}
    assert green_cards(read(make(PrintOrder("mind-game", sent, backs=False)))) == 1
    cards = small_set(f"being = [{{ name = 'Hermit', cost = 1, photo = '{'a' * 32}' }}]")
    order = PrintOrder("mind-game", cards, backs=False, ink_saving=True)
    assert green_cards(read(make(order, photos={"a" * 32: (tmp_path / "a.jpg").read_bytes()}))) == 1


@pytest.mark.parametrize(
    ("picture", "why"),
    [
        ("gone.png", "it is not there"),
        ("set.toml", "the picture is not a PNG"),
        ("../up.png", "it must be in"),
    ],
)
def test_a_picture_that_cannot_be_used_is_named_with_its_card(picture, why, tmp_path):
    result = printed(tmp_path, picture)
    assert result.exit_code == 2
    assert f'Being "Hermit": "picture" "{picture}": {why}' in result.stderr
