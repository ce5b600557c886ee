"""A designer's own pictures, and flavour."""

import pytest
from PIL import Image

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
    (card,) = faces([page])
    assert "Go away." in card.text
    face = page.image(card.box).convert("RGB")
    green = sum(count for count, colour in face.getcolors(1 << 20) if colour[1] - colour[0] > 240)
    assert green > 0.1 * face.width * face.height


@pytest.mark.parametrize(
    ("picture", "why"),
    [
        ("gone.png", "is not there"),
        ("set.toml", "the picture is not a PNG"),
        ("../up.png", "must be in"),
    ],
)
def test_a_picture_that_cannot_be_used_is_named_with_its_card(picture, why, tmp_path):
    result = printed(tmp_path, picture)
    assert result.exit_code == 2
    assert f'Being "Hermit": "picture" "{picture}" {why}' in result.stderr
