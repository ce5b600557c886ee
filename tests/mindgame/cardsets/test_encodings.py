"""A card file is Unicode, or its designer names its encoding. None is guessed."""

from base64 import b64encode

import pytest

from mindtable import MalformedError
from mindtable.mindgame import load_cards, read_cards
from mindtable.mindgame.cardsets.csv_file import LIKELY_ENCODINGS, readings
from tests.support.helpers import run_cli

SHEET = "kind;name;cost;flavour;extends\r\nset;Las;;;second-sight\r\nbeing;{};1;{};\r\n"
POLISH = SHEET.format("Mały Wąż", "")


def names(cards):
    return [card.name for card in cards.cards]


@pytest.fixture
def polish(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "mine.csv").write_bytes(POLISH.encode("cp1250"))
    return path


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Ombré", "windows-1252"),
        ("Mały Wąż", "windows-1250"),
        ("Крепость", "windows-1251"),
        ("Ağaç", "windows-1254"),
        ("ソードの表", "cp932"),
        ("Größe", "mac-roman"),
    ],
)
def test_a_code_page_is_offered_but_never_guessed(name, encoding):
    data = SHEET.format(name, "").encode(encoding)
    with pytest.raises(MalformedError, match=r"not Unicode.*CSV UTF-8.*--encoding"):
        read_cards(data)
    assert [it.encoding for it in readings(data) if it.sample == [name]] == [encoding]
    assert name in names(read_cards(data, encoding=encoding))


def test_a_sample_shows_other_words_where_the_names_cannot_tell():
    found = readings(SHEET.format("Ból", "Ból to mały wąż").encode("cp1250"))
    assert [it.sample for it in found[:2]] == [["Ból", "ma³y", "w¹¿"], ["Ból", "mały", "wąż"]]


@pytest.mark.parametrize("encoding", LIKELY_ENCODINGS)
def test_a_unicode_file_is_read_as_such_whatever_is_named(encoding):
    for form in ("utf-8", "utf-8-sig", "utf-16"):
        assert "Mały Wąż" in names(read_cards(POLISH.encode(form), encoding=encoding))


@pytest.mark.parametrize(
    "name", ["klingon", "", "base64", "rot13", "punycode", "unicode_escape", "undefined", "a\0", 5]
)
def test_a_name_that_is_no_encoding_is_refused(name, polish):
    with pytest.raises(MalformedError, match="is not an encoding of text"):
        load_cards(polish, encoding=name)


def test_a_byte_that_the_named_encoding_lacks_is_placed(polish):
    with pytest.raises(MalformedError, match="byte 65 is not valid ASCII"):
        load_cards(polish, encoding="ascii")


@pytest.mark.parametrize(
    "command",
    [
        "cards mine.csv",
        "balance --against mine.csv --players 2 --games 1 --bot random",
        "print mind-game --cards mine.csv --only mały-wąż --no-backs -o mine.pdf",
        "arena mind-game random novice --cards mine.csv --games 1 --rule round_limit=1",
        "league mind-game random novice --cards mine.csv --games 1 --rule round_limit=1",
    ],
)
def test_every_command_that_takes_a_card_file_takes_its_encoding(command, polish):
    refused = run_cli(*command.split())
    assert (refused.exit_code, "--encoding" in refused.stderr) == (2, True)
    assert run_cli(*command.split(), "--encoding", "Windows-1250").exit_code == 0


def test_the_server_takes_a_files_bytes(site):
    def report(**cards):
        return site.http.post("/api/cards", json={"game": "mind-game", "cards": cards}).json()

    file = b64encode(POLISH.encode("cp1250")).decode()
    asked, answered = report(file=file), report(file=file, encoding="windows-1250")
    assert "not Unicode" in asked["faults"][0]["message"]
    assert asked["readings"][1] == {"encoding": "windows-1250", "sample": ["Mały Wąż"]}
    assert (answered["readings"], "Mały Wąż" in answered["files"]["csv"]) == ([], True)
    assert "base64" in report(file="?")["faults"][0]["message"]
    table = site.create("mind-game", 2, rules={"cards": {"file": file, "encoding": "cp1250"}})
    assert "Mały Wąż" in [card["name"] for card in table.look()["rules"]["cards"]["cards"]]
