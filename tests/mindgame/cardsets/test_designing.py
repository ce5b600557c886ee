"""Built-in names, spreadsheets, sets that extend another, and the list of faults."""

import csv
import io
from random import Random

import pytest

from mindtable.mindgame import load_cards, read_cards
from mindtable.mindgame.cardsets.checks import cautions
from mindtable.mindgame.cardsets.reading import BUILT_IN, built_in_text, examine
from mindtable.mindgame.cardsets.writing import as_csv, as_toml
from tests.mindgame.positions import CARDS, TELEPATHY
from tests.mindgame.random_sets import any_set
from tests.support.helpers import run_cli

EXTENDS = 'extends = "classic"\n'
ACCENTED = read_cards(f'{EXTENDS}[[being]]\nname = "Café, “noir”"\ncost = 1\nflavour = "Ah; é"')
SHEET = as_csv(ACCENTED, {}).lstrip("\ufeff")
ROWS = list(csv.reader(io.StringIO(SHEET)))


def saved(rows, **style):
    out = io.StringIO()
    csv.writer(out, **style).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_set_keeps_the_published_counts_and_has_its_own_pictures(name):
    cards = load_cards(name)
    assert list(cautions(cards)) == []
    assert len({card.emblem for card in cards.cards}) == len(cards.cards)
    assert len(cards.beings) + len(cards.attacks) >= 22
    assert examine(built_in_text(name)).warnings == []


def test_a_file_wins_over_a_built_in_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert load_cards("second-sight") == load_cards() != load_cards("classic")
    (tmp_path / "second-sight").write_text(f'name = "Mine"\n{EXTENDS}')
    assert load_cards("second-sight").name == "Mine"
    assert "second-sight and classic" in run_cli("cards", "third-sight").stderr


@pytest.mark.parametrize("write", [as_csv, as_toml])
def test_any_set_comes_back_from_its_file(write):
    made = [examine(any_set(Random(seed))).cards for seed in range(15)]
    for cards in filter(None, [*map(load_cards, BUILT_IN), CARDS, TELEPATHY, ACCENTED, *made]):
        assert read_cards(write(cards, {})) == cards


@pytest.mark.parametrize(
    "file",
    [
        SHEET.encode(),
        saved(ROWS, delimiter=";").encode("utf-8-sig"),
        saved(ROWS, delimiter="\t").encode("utf-16"),
        saved(ROWS, quoting=csv.QUOTE_ALL, lineterminator="\r"),
        "sep=;\n" + saved(ROWS, delimiter=";"),
        saved([["Table 1"], [], *([*row, "", ""] for row in ROWS), [""] * 18]),
        saved(row[::-1] for row in [[it.upper() for it in ROWS[0]], *ROWS[1:]]),
        SHEET.replace(",yes,", ",TRUE,").replace(",12,", ",12.0,").replace(",3,", ",3.00E+00,"),
    ],
    ids=range(8),
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(file):
    assert read_cards(file) == ACCENTED


@pytest.mark.parametrize("name", ["=1+1 a", "+a", "-a", "@a", "'=a", "'Tis"])
def test_no_cell_is_a_formula(name):
    cards = read_cards(f'name = "{name}"\n{EXTENDS}[[being]]\nname = "{name}"\ncost = 1')
    cells = [cell for row in csv.reader(io.StringIO(as_csv(cards, {}))) for cell in row]
    assert f"'{name}" in cells
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    assert read_cards(as_csv(cards, {})) == cards


@pytest.mark.parametrize("suffix", ["csv", "toml"])
def test_an_exported_dark_still_clashes_under_a_new_name(suffix, tmp_path):
    path = tmp_path / f"mine.{suffix}"
    run_cli("cards", "second-sight", "--export", path)
    text = path.read_text(encoding="utf-8-sig")
    assert text.startswith("kind,name") == (suffix == "csv")
    renamed = read_cards(text.replace("Dark", "Shadow"))
    assert renamed.by_id["light"].text.endswith("also hold Shadow.")


def test_a_set_lists_only_its_changes():
    toml = f"""{EXTENDS}
        attack = [{{ name = "Rip", cost = 2 }}, {{ id = "skim", name = "Graze" }}]
        being = [{{ name = "Muse", copies = 0 }}, {{ name = "Idler", cost = 1 }}]"""
    sheet = """kind,name,id,cost,copies,extends
        set,,,,,classic
        attack,Rip,,2
        attack,Graze,skim
        being,Muse,,,0.0
        being,Idler,,1"""
    cards, classic = read_cards(toml), load_cards("classic")
    assert cards == read_cards(sheet)
    assert (cards.attacks["rip"].cost, cards.attacks["rip"].text) == (
        2,
        classic.attacks["rip"].text,
    )
    assert cards.by_id["skim"].name == "Graze"
    assert cards.by_id.keys() ^ classic.by_id.keys() == {"muse", "idler"}


def test_a_check_lists_every_fault_with_its_card_and_field(tmp_path):
    text = f"""{EXTENDS}
        being = [{{ name = "Odd", cost = 9, copies = 0, effect = {{ guard = 7, spy = "sock" }} }}]
        attack = [{{ name = "Rip", target = "us" }}, {{ cost = 1, effect = {{ do = "fly" }} }}]"""
    assert [(fault.card, fault.field) for fault in examine(text).faults] == [
        *(('Being "Odd"', field) for field in ("copies", "cost", "effect", "effect")),
        ('Attack "Rip"', "target"),
        ("Attack number 18", "name"),
        ("Attack number 18", "effect"),
    ]
    (tmp_path / "bad.toml").write_text(text)
    assert len(run_cli("cards", tmp_path / "bad.toml").stderr.splitlines()) == 8


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("kind,name\nbeeing,Odd", 'row 2, "Odd": unknown "kind" value'),
        ("kind,name,cost\nbeing,,1", 'Being in row 2: "name" is missing'),
        ("kind,name\nbeing,Odd,One", "row 2 has more cells"),
        ("kind,name,Name", 'two columns are headed "name"'),
        ("sort,label\nbeing,Odd", '"kind" and "name" among them'),
        ('extends = "clasic"', 'unknown "extends" value'),
        (f'{EXTENDS}[[being]]\nname = "Fine"\ncost = 1\n[attack]\nname = "Odd"', "line 5: each"),
        ("".join(f"a{n} = 1\n" for n in range(5000)), "stops at 50 faults"),
    ],
    ids=range(8),
)
def test_a_slip_is_placed_and_explained(text, words):
    assert words in "\n".join(fault.message for fault in examine(text).faults)


@pytest.mark.parametrize("block", ["ward", "reflect"])
def test_a_being_that_blocks_promises_nothing_that_would_come_after(block):
    effect = f"{{ {block} = true, solace = 2, grip = 1, veil = 1 }}"
    cards = read_cards(f'{EXTENDS}being = [{{ name = "Double", effect = {effect} }}]')
    assert cards.by_id["double"].text.count("Attack") == 1
    assert not {"draw", "takes"} & {*cards.by_id["double"].text.split()}
    assert sum("never acts" in warning for warning in cautions(cards)) == 3


def test_the_server_reports_on_a_set_and_takes_one_by_name(site):
    def report(cards):
        return site.http.post("/api/cards", json={"game": "mind-game", "cards": cards}).json()

    assert (
        report(f'{EXTENDS}being = [{{ name = "Muse", cost = 0 }}]')["faults"][0]["field"] == "cost"
    )
    sound = report(SHEET)
    assert sound["warnings"] == ["the set has 28 Being cards; the published game has 27"]
    assert {read_cards(text) for text in sound["files"].values()} == {ACCENTED}
    for rules, name in (({"cards": "classic"}, "Mindtable"), ({}, "Second Sight")):
        assert site.create("mind-game", 2, rules=rules).look()["rules"]["cards"]["name"] == name


def one_card(kind, effect, target=""):
    """A spreadsheet with only three kinds of Affinity, and that card."""
    return f"""kind,name,copies,value,cost,effect,target
        chi,One,9,1
        affinity,Dark,3
        affinity,Light,3
        affinity,Ice,1
        {kind},Odd,1,,1,"{effect}",{target}"""


@pytest.mark.parametrize(
    ("card", "spared"),
    [
        (("attack", "do = name, from = hand"), {"Hand"}),
        (("attack", "do = swap, from = hand, to = memory"), {"Hand", "shed"}),
        (("attack", "do = take, from = hand, see = 2, only = chi"), set()),
        (("attack", "do = take, from = memory", "self"), set()),
        (("attack", "by = everyone, do = give, on = left", "self"), {"Hand", "shed"}),
        (("attack", "do = move, from = memory, to = stack", "any"), {"shed"}),
        (
            ("attack", "do = move, from = memory, to = hand; do = take, from = hand"),
            {"Hand", "Memory"},
        ),
        (("being", "when = attacked, do = take, from = memory"), {"Memory"}),
        (("being", "no_clash"), {"shed"}),
    ],
)
def test_a_caution_goes_by_what_the_cards_can_do(card, spared):
    told = "\n".join(cautions(read_cards(one_card(*card))))
    assert {it for it in ("Hand", "Memory", "shed") if f" {it}" not in told} == spared


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (("being", "no_attack; when = strike, do = again"), '"strike" never happens'),
        (("being", "ward, reflect"), '"ward" never acts'),
        (("attack", "do = choose; do = skip"), 'no later step names "chosen"'),
    ],
)
def test_a_part_that_can_never_act_gets_a_caution(card, words):
    assert words in "\n".join(cautions(read_cards(one_card(*card))))


@pytest.mark.parametrize(("trait", "wins"), [("ward", 0), ("needed = -1", 1), ("no_clash", 1)])
def test_a_being_can_make_a_set_winnable(trait, wins):
    sheet = one_card("being", trait).replace("affinity,Ice,1", "")
    assert len(examine(sheet).faults) == 1 - wins
