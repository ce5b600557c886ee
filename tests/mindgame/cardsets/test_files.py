"""A set leaves as one file, and comes back whole."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from mindtable import MalformedError
from mindtable.core.workshop import SUFFIXES
from mindtable.mindgame import load_cards, read_cards
from mindtable.mindgame.cardsets.files import export, export_draft, open_source
from mindtable.mindgame.cardsets.reading import MAX_KINDS, MAX_PACKED_BYTES, read_sent_cards
from mindtable.printing import PrintOrder, deck_for
from mindtable.printing.photos import MAX_FRESH_BYTES
from tests.support.helpers import run_cli

SHEET = "kind,name,cost,picture,extends\nset,Mine,,,classic\nbeing,Owl,1,Art\\Chouétte.PNG\n"
Image.new("RGB", (30, 60), "green").save(_file := BytesIO(), "PNG")
PICTURE = _file.getvalue()


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Art").mkdir()
    Path("Art/Chouétte.PNG").write_bytes(PICTURE)
    Path("mine.csv").write_text(SHEET, encoding="utf-8")


@pytest.fixture(scope="module")
def wordiest():
    """As many kinds as there may be, each with all its words in letters of four bytes."""
    words = {"wording": "𠮷" * 300, "flavour": "𠮷" * 100}
    cards = [{"kind": "chi", "name": "Spark", "value": 1, "copies": 20}]
    odd = ["=1+1", "'=a", "-a", "'Tis", "<r>a</r>", "_x0041_", "007", "TRUE", "http://a.b", "Total"]
    names = [*odd, *(f"{'𠮷' * 36}{n}" for n in range(MAX_KINDS - len(odd) - 1))]
    cards += [
        {"kind": "affinity", "name": name, "id": f"c{n}"} | words for n, name in enumerate(names)
    ]
    return read_sent_cards({"name": "=Mine", "cards": cards})


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_wordiest_set_comes_back(suffix, wordiest):
    assert read_cards(export(wordiest, {}, suffix, {})) == wordiest
    assert MAX_KINDS * MAX_FRESH_BYTES + (1 << 20) < MAX_PACKED_BYTES


def test_an_exported_workbook_has_frozen_headings_and_no_formula(wordiest):
    with ZipFile(BytesIO(export(wordiest, {}, "xlsx", {}))) as parts:
        sheet = parts.read("xl/worksheets/sheet1.xml")
    assert (b'state="frozen"' in sheet, b"<f>" in sheet) == (True, False)


@pytest.mark.parametrize("name", ["out.xlsx", "out.zip"])
def test_an_export_may_be_repeated_but_never_goes_over_edits(name, folder):
    assert [run_cli("cards", "mine.csv", "--export", name).exit_code for _ in range(2)] == [0, 0]
    assert load_cards(name) == load_cards("mine.csv")
    assert "may hold your edits" in run_cli("cards", "--export", name).stderr


def test_an_export_says_when_it_leaves_the_pictures_behind(folder):
    def is_told(source, name):
        return "not beside it" in run_cli("cards", source, "--export", name).stderr

    assert [is_told("mine.csv", it) for it in ("a.toml", "Art/a.toml", "Art/a.zip")] == [0, 1, 0]
    assert is_told("Art/a.zip", "b.csv")


def test_a_zipped_folder_opens_in_the_workshop_and_comes_back_from_it():
    # As a Mac names it: in UTF-8 that is not marked so, with the accent apart.
    data = zipped(
        {
            "__MACOSX/My set/._cards.csv": "?",
            "My set/cards.csv": SHEET + "being,Fox,1,gone.png",
            "My set/old/cards.csv": "?",
            "My set/art/choue??tte.png": PICTURE,
        }
    ).replace(b"e??t", "e\u0301t".encode())
    opened = open_source({"file": data})
    assert [*opened.photos] == ["owl"]
    assert [it.split(": ")[0] for it in opened.warnings] == ['Being "Fox"']
    next(it for it in opened.draft.cards if it["id"] == "owl")["photo"] = "a" * 32
    files = {
        it: export_draft(opened.draft, it, {"a" * 32: opened.photos["owl"]}) for it in SUFFIXES
    }
    again = open_source({"file": files["zip"]})
    assert again.photos == opened.photos
    assert read_cards(files["zip"]) == read_cards(files["toml"]) == read_cards(data)
    assert b"gone.png" in files["csv"]


def test_a_server_opens_no_picture_that_a_sheet_names_and_says_so(folder):
    opened = open_source({"file": SHEET.encode()})
    assert (opened.photos, "one ZIP" in opened.warnings[0]) == ({}, True)
    assert "Art\\Chouétte.PNG" in [card.get("picture") for card in opened.draft.cards]
    with pytest.raises(MalformedError, match=r'Being "Owl".*did not come with'):
        deck_for(PrintOrder("mind-game", SHEET))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zipped({}), "no TOML"),
        (lambda: zipped({"a.csv": SHEET, "a.toml": ""}), "just one card file"),
        (lambda: zipped({"a.csv": SHEET})[:-30], "cut short"),
        (lambda: zipped({"a.csv": SHEET}, ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"a.csv": bytes(2 << 20)}), "limit is 1 MiB"),
        (lambda: zipped({"a.csv": bytes(65 << 20)}), "unpack to at most 64 MiB"),
        (lambda: zipped(dict.fromkeys(map(str, range(2001)), "")), "at most 2,000 files"),
        (lambda: zipped({}) + bytes(16 << 20), "limit is 16 MiB"),
    ],
    ids=range(8),
)
def test_a_zip_that_cannot_be_used_is_refused_with_its_cause(make, words):
    with pytest.raises(MalformedError, match=words):
        read_cards(make())
