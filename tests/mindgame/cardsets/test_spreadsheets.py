"""Spreadsheets as people type and save them. The workbooks in `saved/` are LibreOffice 7.4's."""

import datetime
import subprocess
import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from xlsxwriter import Workbook

from mindtable import MalformedError
from mindtable.core import workbook
from mindtable.mindgame import load_cards, read_cards
from mindtable.mindgame.cardsets.reading import examine
from mindtable.mindgame.cardsets.writing import as_csv
from tests.support.helpers import run_cli

SAVED = Path(__file__).with_name("saved")
TOP = "kind,name,copies,cost,effect,flavour,text,extends\nset,Mine,,,,,,classic\n"
ROWS = [["kind", "name", "cost", "extends"], ["set", "Mine", "", "classic"]]
MESSY = """name = "Las"
    extends = "classic"
    being = [
      { name = "Mały Wąż", copies = 2, cost = 1, effect = { guard = -1 } },
      { name = "1984", cost = 3, wording = "Sing a song." },
    ]
    [[attack]]
    name = "Haggle"
    cost = 2
    piercing = true
    effect = [{ do = "take", from = "hand" }, { do = "give" }]"""


def book(more=lambda sheet: None, **sheets):
    with Workbook(file := BytesIO(), {"default_date_format": "d-mmm"}) as made:
        for name, rows in sheets.items():
            sheet = made.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        more(sheet)
    return file.getvalue()


def altered(data, part, change):
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(part) else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize("suffix", ["xlsx", "xlsm", "xls", "ods"])
def test_a_workbook_is_read_with_its_notes_titles_formulas_and_total(suffix):
    design = examine({"file": (SAVED / f"libreoffice.{suffix}").read_bytes()})
    assert design.cards == read_cards(MESSY)
    assert design.warnings == [
        'the column "Changed" is not one that is read',
        "row 7 names no card, so it is skipped",
    ]


def test_cards_may_be_on_several_sheets_but_a_spare_copy_is_left_out():
    data = book(
        lambda sheet: sheet.merge_range("B2:B3", "being"),
        Set=ROWS,
        Copy=[*ROWS, ["being", "Old", 1]],
        Beings=[["name", "kind", "cost"], ["Owl", "", 1], ["Fox", "", 2]],
    )
    design = examine({"file": data})
    assert design.cards.by_id.keys() - load_cards("classic").by_id.keys() == {"owl", "fox"}
    assert [it.split(",")[0].split(":")[0] for it in design.warnings] == [
        'sheet "Copy" is not read',
        'sheet "Beings" is read too',
    ]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: book(A=[*ROWS, ["being", datetime.date(2027, 3, 1), 1]]), 'row 3: "name" .* date'),
        (
            lambda: book(
                lambda it: it.write_formula("C3", "=1/0", None, "#DIV/0!"),
                A=[*ROWS, ["being", "Owl"]],
            ),
            '"cost" holds the error #DIV/0!',
        ),
        (lambda: book(A=[["Shopping"]]), "no sheet .* headings"),
        (lambda: book(lambda it: it.write("XFD1048576", "x"), A=ROWS), "stray cell"),
        (lambda: book(lambda it: it.write("Z30000", "x"), A=ROWS), "stray cell"),
        (lambda: book(A=[*ROWS, *[["x" * 30_000] * 10] * 20]), "too large"),
        (lambda: book(A=ROWS)[:-900], "cut short"),
        (lambda: altered(book(A=ROWS), "sheet1.xml", lambda xml: xml[:-300]), "damaged"),
        (lambda: (SAVED / "libreoffice.xls").read_bytes()[:3000], "damaged"),
    ],
    ids=range(9),
)
def test_a_workbook_that_cannot_be_used_is_refused_with_its_cause(make, words):
    with pytest.raises(MalformedError, match=words):
        read_cards(make())


def test_a_workbook_cannot_keep_its_reader_waiting(monkeypatch):
    monkeypatch.setattr(workbook, "MAX_SECONDS", 0.001)
    with pytest.raises(MalformedError, match="seconds to read"):
        load_cards(SAVED / "libreoffice.ods")


def test_memory_is_watched_where_the_system_sets_no_limit():
    code = f"import {workbook.__name__} as it; it.MAX_MEMORY = 1 << 20; it.watch_memory()"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 2


def test_a_formula_that_was_never_worked_out_gets_a_warning():
    data = book(lambda it: it.write_formula("C2", "=1+1", None, ""), A=ROWS)
    assert "no stored result" in examine({"file": data}).warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        (SAVED / "open-quote.csv").read_text(),
        TOP + 'being,Owl,1,1,,"Halt',
        TOP + 'being,Owl,1,1,,"Halt\nbeing,Fox,1,1,,"Go"\n',
        TOP + 'being,Owl,1,1,,"Halt\r\nbeing,Fox,1,1,,Go"\r\n',
        TOP + 'being,Owl,1,1,,"Halt\n' + "being,Fox,1,1\n" * 10_000,
        'name,flavour,kind\nMine,,set\nOwl,"Halt,affinity\nFox,Go",affinity\n',
    ],
    ids=range(6),
)
def test_a_quote_left_open_is_a_fault_that_names_its_row(text):
    with pytest.raises(MalformedError, match=r"^row 3 opens a quote"):
        read_cards(text)


def test_a_cell_may_run_over_lines_and_hold_quotes():
    rows = 'being,Owl,1,1,,"Choose:\nAttack, or\nbeing, ""now"""\nbeing,Fox,1,1,,A 5" nail'
    flavours = [read_cards(TOP + rows).by_id[card].flavour for card in ("owl", "fox")]
    assert flavours == ['Choose: Attack, or being, "now"', 'A 5" nail']


def test_a_code_page_is_asked_for():
    with pytest.raises(MalformedError, match="not Unicode"):
        load_cards(SAVED / "windows-1250.csv")
    assert "mały-wąż" in load_cards(SAVED / "windows-1250.csv", encoding="cp1250").by_id


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Total,,100", ""),
        (",Total:,100,42", ""),
        ("TOTAL CARDS,,100\n,,100", ""),
        ("being,Owl,1E+00,1", "being,Owl,1,1"),
        ("being,Owl,1.20E+01,1", "being,Owl,12,1"),
        *((f"being,Owl,1,1,guard = {it}1", "being,Owl,1,1,guard=-1") for it in ("–", "\u2014 ")),
        ('attack,Owl,1,1,"do = give\nunless = result, do = skip"', None),
        ('attack,Owl,1,1,"do = give\r\n\r\nDo = skip\r\nunless = result"', None),
    ],
)
def test_a_row_is_read_as_it_was_meant(typed, meant):
    steps = 'attack,Owl,1,1,"do = give; unless = result, do = skip"'
    assert read_cards(TOP + typed) == read_cards(TOP + (steps if meant is None else meant))


def test_a_card_is_not_taken_for_a_total():
    with pytest.raises(MalformedError, match='"Total Recall": "kind" is missing'):
        read_cards(TOP + ",Total Recall,1,1")


def test_toml_takes_a_word_processors_minus_but_keeps_a_dash_in_words():
    card = 'name = "Owl –1"\ncost = 1E+00\neffect = { guard = –1 }'
    owl = read_cards(f'extends = "classic"\n[[being]]\n{card}').by_id["owl-1"]
    assert (owl.name, owl.cost, owl.effect.guard) == ("Owl –1", 1, -1)


def test_type_will_do_for_kind_and_other_headings_get_the_cause_first():
    assert read_cards(TOP.replace("kind,name", "Type,Card name")) == read_cards(TOP)
    assert examine(TOP.replace("flavour", "Type")).warnings[0].startswith('the column "Type"')
    with pytest.raises(MalformedError, match=r"^a spreadsheet needs a row of headings"):
        read_cards("My cards\n" + TOP.replace("kind", "Sort"))


def test_a_rule_typed_as_a_cards_text_is_its_wording(tmp_path):
    (path := tmp_path / "mine.csv").write_text(
        TOP + "being,Owl,1,1,,,Hoot.\nattack,Fox,1,1,,,Bark."
    )
    result = run_cli("cards", path)
    assert (result.exit_code, result.stdout.count("Only on paper")) == (0, 2)
    assert "Hoot." in result.stdout
    for words in ('"Fox" has a "text" but no "effect"', "printed, but not dealt"):
        assert words in result.stderr


def test_a_text_beside_an_effect_gets_a_word_unless_an_export_left_it():
    sheet = as_csv(read_cards(TOP + "being,Idler,1,1"), {})
    assert "guard = 2" in sheet
    design = examine(sheet.replace("guard = 2", "guard = 3").replace("Dark,", "Dusk,"))
    assert (design.warnings, design.cards.paper_only) == ([], ())
    (warning,) = examine(TOP + "being,Owl,1,1,ward,,Hoot.").warnings
    assert warning.startswith('the "text" of "Owl" is not used')


def test_the_server_takes_a_workbook_wherever_it_takes_a_file(site):
    cards = {"file": b64encode(book(A=[*ROWS, ["being", "Owl", 1]])).decode()}
    report = site.http.post("/api/cards", json={"game": "mind-game", "cards": cards}).json()
    assert "Owl" in report["files"]["csv"]
    table = site.create("mind-game", 2, rules={"cards": cards})
    assert table.look()["rules"]["cards"]["name"] == "Mine"
