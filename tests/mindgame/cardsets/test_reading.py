"""Card files as designers write them, and the `cards` command."""

import json
import re
import runpy
import subprocess
import sys
import time

import pytest

from mindtable.core.errors import MalformedError
from mindtable.mindgame import load_cards, read_cards
from mindtable.mindgame.cardsets.checks import cautions
from mindtable.mindgame.cardsets.emblems import EMBLEMS
from mindtable.mindgame.cardsets.parts import parts
from mindtable.mindgame.cardsets.reading import built_in_text, examine
from mindtable.mindgame.effects.terms import MAX_ACTS, MAX_STEPS
from tests.mindgame.positions import CARD_FILE, CARDS
from tests.support.helpers import ROOT, run_cli

TEXT = built_in_text("classic")
PAGE = (ROOT / "docs/card-sets.md").read_text(encoding="utf-8")
BEING = '[[being]]\nname = "Odd One"\n'
ATTACK = '[[attack]]\nname = "Odd One"\ncost = 1\n'


def test_the_two_that_clash_name_each_other_as_the_set_does():
    cards = read_cards(TEXT.replace('"Dark"', '"Shadow"')).by_id
    assert cards["light"].text.endswith("while you also hold Shadow.")
    assert cards["dark"].text.endswith("while you also hold Light.")
    alone = read_cards(TEXT.replace('id = "dark"', 'id = "shadow"')).by_id
    assert "cannot win" not in alone["light"].text


def shouted(text):
    """Every key and keyword in capitals and padded with spaces. Names stay as they are."""
    text = re.sub(r'\b(do|from|see|up_to|only|target|when|emblem) = "(.*?)"', r'\1 = " \2 "', text)
    return "\n".join(
        line.replace("name", "Name", 1) if line.startswith("name") else line.upper()
        for line in text.splitlines()
    ).replace("TRUE", '"True"')


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "  \n\t"),
        TEXT.replace(" = ", "\xa0= "),
        TEXT.replace("[[being]]", "[[ Being ]]", 1).replace("[[being]]", "[[Being]]"),
        TEXT.replace("cost = 1", 'cost = "1"').replace("up_to", "up-to"),
        TEXT.replace('"Dark"', '"  Dark "'),
        shouted(TEXT),
    ],
    ids=range(11),
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read_cards(saved) == load_cards("classic")


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (BEING + "cost = 9", '"cost" must be a whole number from 1 to 3, not 9'),
        (BEING + "cost = 1.5", '"cost" must be a whole number'),
        (BEING + "cost = true", '"cost" must be a whole number'),
        (BEING, '"cost" is missing'),
        (BEING + "cots = 1", 'unknown key "cots": did you mean "cost"'),
        (BEING + "cost = 1\nCost = 2", '"cost" is given twice'),
        (BEING + "cost = 1\ncopies = 0", '"copies" must be'),
        (BEING + "cost = 1\neffect = { gaurd = 1 }", '"effect": unknown key "gaurd"'),
        (BEING + "cost = 1\neffect = { ward = 2 }", '"ward" must be true or false'),
        (BEING + "cost = 1\neffect = \"__import__('os')\"", '"effect": expected keys and values'),
        (BEING + 'cost = 1\nid = "rip"', None),
        (BEING + 'cost = 1\nid = "dark"', "kept for an Affinity"),
        (BEING + "cost = one", "words go in quotes"),
        (BEING + "emblem = “tower”", "straight quotes"),
        (ATTACK, '"effect" is missing'),
        (ATTACK + 'effect = { do = "explode" }', 'unknown "do" value "explode"'),
        (ATTACK + 'effect = { do = "take" }', '"from" is missing'),
        (ATTACK + 'effect = { do = "take", from = "hand", up_to = 2 }', '"up_to" has no meaning'),
        (ATTACK + 'effect = { do = "take", from = "hand", see = "most" }', '"see" .* "all"'),
        (ATTACK + 'effect = [{ do = "swap" }, { do = "swap", see = 1 }]', 'step 2: "see"'),
        (ATTACK + 'target = "self"\neffect = { do = "give" }', '"target" must be "other"'),
        (ATTACK + "effect = []", "from 1 to 4 steps"),
        *(
            (f"{ATTACK}effect = {{ {step} }}", words)
            for step, words in (
                ('do = "draw", from = "chi", see = 2, only = "chi"', '"only" has no meaning'),
                ('do = "draw", from = "inspiration", see = 2, only = "chi"', "holds no Chi"),
                (
                    'do = "draw", from = "chi", see = 2, pick = 2, rest_under = true',
                    "all the cards",
                ),
                ('do = "look", from = "memory", bottom = true', "the whole of a pile"),
                ('do = "move", from = "memory", to = "memory", top = true', "where they were"),
                ('do = "swap", by = "left", on = "target", with = "target"', "where they were"),
                ('do = "skip", if = "their-being", above = 1', "always gives the same"),
                ('do = "skip", unless = "beings", below = 0', "always gives the same"),
            )
        ),
        *(
            (f"{BEING}cost = 1\neffect = {{ {effect} }}", words)
            for effect, words in (
                ("returns = true", "never leaves"),
                ("counter = true, ward = true", '"counter" has no meaning'),
                ("no_pickup = true, pickup_cost = 1", '"pickup_cost" has no meaning'),
                ('ward = true, when = "attacked", do = "again"', 'never "attacked"'),
                ('when = "picked-up", do = "leave"', "has left already"),
                ('when = "placed", do = "skip", on = "left", if = "their-hand"', "no target"),
            )
        ),
        ('[[chi]]\nname = "Odd One"\nvalue = 1', 'already has the "value" 1'),
    ],
)
def test_a_fault_names_the_card_and_the_field(card, words):
    with pytest.raises(MalformedError, match=words or 'already has the id "rip"') as refusal:
        read_cards(f"{TEXT}\n{card}\n")
    assert '"Odd One"' in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "empty"),
        (b"name = '\xe9\xe9'", "not valid UTF-8"),
        (TEXT.replace("format = 1", "format = 2"), "upgrade Mindtable"),
        (TEXT.replace("[[being]]", "[[beings]]"), 'did you mean "being"'),
        ("[being]\nname = 'A'", "double brackets"),
        (TEXT + "[[being]]\ncost = 1", r'Being number \d+: "name" is missing'),
        (TEXT + f"[[being]]\ncost = 1\nname = '{'x' * 41}'", "from 1 to 40 characters"),
        (TEXT + "[[being]]\ncost = 1\nname = '!!'", 'add an "id"'),
        (TEXT[: TEXT.rindex("{")], "cut short"),
        (TEXT + "#\n" * 600_000, "the limit is 1 MiB"),
        ("a" + ".a" * 30_000 + " = 1", "over 1000 characters"),
        (("a" + ".a" * 400 + " = 1\n") * 1000, "over 2,000 dots"),
        ("a = " + "[\n" * 20_000, "nested too deeply"),
        (re.sub(r"copies = \d+", "copies = 50", TEXT), "the limit is 400"),
        (TEXT + "".join(f"[[affinity]]\nname = 'A{n}'\n" for n in range(150)), "150 kinds"),
        (
            "affinity = [{ name = 'Dark' }, { name = 'Light' }, { name = 'Ice', copies = 2 }]",
            r'cannot be won .* "copies" .*\(Dark, Light, Ice\) allow only 3',
        ),
        ("affinity = [{ name = 'Ice', copies = 9 }]", "cannot be dealt .* 4 Chi cards"),
    ],
    ids=range(17),
)
def test_a_bad_file_is_refused_quickly_with_its_cause(text, words):
    start = time.process_time()
    with pytest.raises(MalformedError, match=words):
        read_cards(text)
    assert time.process_time() - start < 1


def test_names_in_any_script_stay_text_and_give_safe_ids():
    names = {"<b>Ünï</b> 'x'": "b-ünï-b-x", "守り手": "守り手", "रक्षक": "रक्षक"}
    cards = read_cards(TEXT + "".join(f'[[being]]\nname = "{n}"\ncost = 1\n' for n in names))
    assert {card.name: card.id for card in cards.cards if card.name in names} == names


def test_dark_affinity_is_dark():
    assert (
        read_cards(TEXT.replace('"Dark"\nid = "dark"', '"Dark Affinity"')).by_id["dark"].emblem
        == "moon"
    )


def test_a_card_with_no_known_emblem_gets_one_that_fits_its_effect():
    assert {card.emblem for card in CARDS.cards} <= set(EMBLEMS)
    assert [CARDS.by_id[card].emblem for card in ("wall", "rip", "fire")] == [
        "shield",
        "claw",
        "gem",
    ]
    design = examine(TEXT.replace('"tower"', '"../castle"'))
    assert design.cards.by_id["fortress"].emblem == "shield"
    assert design.warnings == [
        'Being "Fortress": there is no "emblem" "../castle", so it gets "shield"'
    ]


def test_the_built_in_set_needs_no_caution_but_one_without_attacks_does():
    assert list(cautions(load_cards("classic"))) == []
    told = "\n".join(cautions(read_cards(TEXT[: TEXT.index("[[attack]]")])))
    for words in ("0 Attack cards", "rival's Hand", "rival's Memory", "shed Dark or Light"):
        assert words in told


def test_cards_lists_the_built_in_set_as_json():
    listed = json.loads(run_cli("cards", "--json").stdout)
    assert sum(card["copies"] for card in listed) == 100
    for card in listed:
        number = {"chi": {"value"}, "affinity": set()}.get(card["kind"], {"cost"})
        assert card.keys() >= {"id", "name", "kind", "copies", "text"} | number


def test_export_writes_a_set_to_start_from_but_never_over_edits(tmp_path):
    path = tmp_path / "mine.toml"
    assert [run_cli("cards", "--export", path).exit_code for _ in range(2)] == [0, 0]
    assert load_cards(path) == load_cards()
    path.write_text("# my work")
    assert run_cli("cards", "--export", path).exit_code == 2
    assert path.read_text() == "# my work"


def test_other_totals_warn_on_standard_error_and_names_are_not_markup(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT + '[[being]]\nname = "[/x]\\u001b"\ncost = 1')
    result = run_cli("cards", path)
    assert (result.exit_code, "[/x]\ufffd" in result.stdout) == (0, True)
    assert "28 Being cards; the published game has 27" in result.stderr
    assert run_cli("cards", CARD_FILE).stderr == ""


def test_cards_refuses_bad_files_with_status_2(tmp_path):
    (tmp_path / "bad.toml").write_text(TEXT.replace("cost = 3", "cost = 9"))
    for name in ("bad.toml", "missing.toml", "."):
        result = run_cli("cards", tmp_path / name, "--json")
        assert (result.exit_code, result.stdout) == (2, "")
        assert str(tmp_path) in result.stderr


def test_the_built_in_texts_and_the_manuals_tables_are_fresh():
    for path, text in runpy.run_path(ROOT / "scripts/card_texts.py")["fresh"]().items():
        assert path.read_text(encoding="utf-8") == text, "run: python scripts/card_texts.py"


def test_dealing_a_built_in_set_does_not_load_fluent():
    code = "import sys, mindtable.mindgame as it; it.deal(); print('fluent' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_designers_page_has_the_limits_and_the_emblems():
    for words in (
        f"at most {MAX_ACTS} times",
        f"| {MAX_STEPS} steps |",
        *map("`{}`".format, EMBLEMS),
    ):
        assert words in PAGE


def test_each_part_has_help_of_its_own():
    for name, described in parts().items():
        # `move` can do what `sink` does.
        assert len({it.help for it in described}) == len(described) - (name == "operations")


def test_the_examples_on_the_designers_page_say_what_they_do():
    for block in re.findall(r"```toml\n(.*?)```", PAGE, re.S):
        cards = read_cards(TEXT + block).cards
        assert len(cards) == len(load_cards("classic").cards) + block.count("[[")
        assert set(re.findall(r"^# (.*)", block, re.M)) <= {card.text for card in cards}
    (sheet,) = re.findall(r"```csv\n(.*?)```", PAGE, re.S)
    changed = read_cards(sheet).by_id.keys() ^ load_cards("classic").by_id.keys()
    assert changed == {"hermit", "lookout", "haggle", "skim"}


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("[[being]]", "[being]", "double brackets"),
        ("effect = { ", "effect = {\n", "on one line"),
        ('id = "dark"', 'id = "shadow"', "nothing clashes"),
    ],
)
def test_a_common_slip_gets_a_hint(tmp_path, old, new, hint):
    (tmp_path / "mine.toml").write_text(TEXT.replace(old, new, 1))
    assert hint in run_cli("cards", tmp_path / "mine.toml").stderr
