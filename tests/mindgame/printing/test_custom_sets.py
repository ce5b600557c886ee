"""A designer's set prints whole, or is refused by name."""

import pytest

from mindtable import MindtableError, mindgame
from mindtable.printing import PrintOrder, deck_for, make
from tests.support.pdfs import faces, read, small_set, within

WORDIEST_ATTACK = """
    [[attack]]
    name = "Epic"
    cost = 3
    when = "inspiration-stack-empty"
    target = "all"
    effect = [
      { do = "swap", from = "hand", with = "left", may = true, if = "beings", above = 2 },
      { do = "bury", from = "hand", see = 9, up_to = "players", only = "affinity" },
      { do = "bury", from = "memory", see = 9, up_to = "players", only = "affinity" },
      { do = "bury", from = "hand", see = 9, up_to = "players", only = "affinity" },
    ]
"""
WORDIEST_BEING = """
    [[being]]
    name = "Epic"
    cost = 3
    [being.effect]
    spy = "memory"
    voice = -9
    no_discount = true
    guard = 3
    guard_hand = 3
    guard_memory = 3
    veil = 9
    grip = 9
    solace = 3
    attack_cost = 3
    sight = -9
    reach = -9
    chi_draw = 3
    insight = 9
"""


def being(name):
    return f"[[being]]\nid = 'epic'\nname = '{name}'\ncost = 1"


def printed(more="", **options):
    return read(make(PrintOrder("mind-game", small_set(more, **options), backs=False)))


def the_card(more):
    order = PrintOrder("mind-game", small_set(more), backs=False)
    (page,) = read(make(order, deck_for(order).only(["epic"])))
    (card,) = page.cards
    lines = [box for box in page.texts if within(box, card.box, margin=3)]
    assert len(page.texts) - len(lines) == 2, "all but the caption is well inside the card"
    for line in lines:
        crossed = [
            it for it in lines if all(it[n] < line[n + 2] and line[n] < it[n + 2] for n in (0, 1))
        ]
        assert crossed == [line]
    return card


@pytest.mark.parametrize(
    "name",
    [
        "Žluťoučký Łoś, Éowyn og Ærø",
        "Người Gác Đền",
        "Ἀθηνᾶ η Σοφή",
        "Стражник Їжак",
        "The Most Serene and Ancient Lord of Mist",
        "Donaudampfschifffahrtsgesellschaftsherr",
        "Knight-Commander-of-the-Inner-Eye-and-Ea",
        "W" * 40,
        "Щ" * 40,
        "(a) \\ 50% “b” №1",
    ],
)
def test_a_name_prints_whole(name):
    assert name.replace(" ", "") in the_card(being(name)).text.replace(" ", "")


def test_a_separately_typed_accent_joins_its_letter():
    assert "Café" in the_card(being("Cafe\u0301")).text


@pytest.mark.parametrize("card", [WORDIEST_ATTACK, WORDIEST_BEING], ids=["attack", "being"])
def test_a_very_long_text_fits(card):
    text = mindgame.read_cards(small_set(card)).by_id["epic"].text
    assert len(text) > 650
    assert text in the_card(card).text


@pytest.mark.parametrize("wording", ["Sing of <b>wolves</b>. " * 13, "W" * 300])
def test_a_designers_wording_prints_whole_in_place_of_the_text(wording):
    text = the_card(f"{being('Epic')}\nflavour = '{'Hm, ' * 25}'\nwording = '{wording}'").text
    assert wording.replace(" ", "") in text.replace(" ", "")


def test_a_wordings_letters_are_checked():
    with pytest.raises(MindtableError, match=r'Being "Epic".*U\+57CE'):
        printed(f"{being('Epic')}\nwording = '城'")


def test_the_leaflet_holds_for_a_card_that_is_only_on_paper():
    *_, rules, listing = printed("attack = [{ name = 'Hum', cost = 1, wording = 'Hum <i>.' }]")
    assert "Players 2 Affinities 4" in rules.text
    assert "Hum <i>." in listing.text


def test_a_text_that_cannot_fit_is_refused_by_name():
    step = '{ when = "robbed", do = "bury", from = "memory", on = "left", see = 9, pick = "half" }'
    with pytest.raises(MindtableError, match='Being "Epic": its text is too long'):
        printed(f"{WORDIEST_BEING}\nsteps = [{step}, {step}, {step}]")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("城の番人", "U+57CE"),
        ("Fire 🔥", "U+1F525"),
        ("रक्षक", "only Latin, Greek and Cyrillic"),
        ("حارس", "right-to-left"),
        ("שומר", "right-to-left"),
        ("Q\u0323\u0301", "accent"),
        ("Soft\u00adhyphen", "invisible"),
        ("\u2e3b" * 40, "too wide"),
    ],
)
def test_a_name_that_cannot_print_correctly_is_refused_by_name(name, why):
    with pytest.raises(MindtableError) as refusal:
        printed(being(name))
    assert str(refusal.value).startswith(f'Being "{name[:39]}')
    assert why in str(refusal.value)


def test_the_sets_own_name_is_checked_too():
    with pytest.raises(MindtableError, match='the set\'s name "城"'):
        printed(name="城")


def test_markup_in_a_name_stays_text():
    dark, light, attack, title = "<b>&amp;", '<img src="x.png"/>', "</para><br/>", "<i>Mine"
    more = f"""
        [[attack]]
        name = '{attack}'
        cost = 1
        target = "self"
        effect = {{ do = "shuffle" }}
    """
    cards = small_set(more, title).replace(
        "copies = 6 }",
        f"copies = 6 }}, {{ id = 'dark', name = '{dark}' }}, {{ id = 'light', name = '{light}' }}",
    )
    *fronts, rules, listing = read(make(PrintOrder("mind-game", cards, backs=False)))
    assert f"{dark} and {light} clash" in rules.text
    assert f"yourself only with {attack}." in rules.text
    assert f"The set {title} has 16 cards" in listing.text
    for name in (dark, light, attack):
        assert name in listing.text
        assert any(name in card.text for card in faces(fronts))


def test_the_rules_name_every_attack_on_yourself_however_many():
    names = [f"A very long look into my own mind, {n}" for n in range(10, 70)]
    attack = '[[attack]]\nname = "{}"\ncost = 1\ntarget = "self"\neffect = {{ do = "shuffle" }}\n'
    deck = deck_for(PrintOrder("mind-game", small_set("".join(map(attack.format, names)))))
    (point,) = [it.text for it in deck.rules() if "yourself only" in getattr(it, "text", "")]
    assert [name for name in names if name not in point] == []


def test_the_rules_follow_the_set():
    *fronts, rules, listing = printed()
    assert len(faces(fronts)) == 13
    for rule in ("Shuffle the 7 Chi cards", "the other 6 cards", "Players 2 Affinities 4 The"):
        assert rule in rules.text
    for needless in ("clash", "blocked", "random cards", "attack yourself"):
        assert needless not in rules.text
    assert "Spark ×7" in listing.text
    assert "Beings" not in listing.text
