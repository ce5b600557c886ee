"""The sheets for Tabletop Simulator."""

from io import BytesIO
from zipfile import ZipFile

from PIL import Image, ImageChops, ImageStat

from mindtable import mindgame
from mindtable.printing import PrintOrder, make
from tests.support.pdfs import read


def places(sheet):
    width, height = sheet.width // 10, sheet.height // 7
    corners = [(slot % 10 * width, slot // 10 * height) for slot in range(70)]
    return [sheet.crop((x, y, x + width, y + height)) for x, y in corners]


def alike(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0] < 3


def test_a_hundred_cards_fill_two_sheets_in_order_with_the_hidden_card_last():
    archive = ZipFile(BytesIO(make(PrintOrder("mind-game", tabletop=True))))
    first, second, back = (
        Image.open(archive.open(f"{name}.jpg")) for name in ("faces-1", "faces-2", "back")
    )
    assert first.size == second.size == (10 * back.width, 7 * back.height)
    assert max(first.size) <= 4096
    assert abs(back.width / back.height - 63 / 88) < 0.001
    (*full, hidden), (*rest, hidden_too) = places(first), places(second)
    assert alike(hidden, back)
    assert alike(hidden_too, back)
    cards = full + rest[:31]
    ids = [card.id for card in mindgame.load_cards().cards for _ in range(card.copies)]
    assert list(map(alike, cards, cards[1:])) == list(map(str.__eq__, ids, ids[1:]))
    assert all(ImageStat.Stat(place).mean[0] < 1 for place in rest[31:])
    assert "69 for faces-1.jpg, 31 for faces-2.jpg" in archive.read("README.txt").decode()
    assert "How to play Mind Game" in read(archive.read("rules.pdf"))[0].text
