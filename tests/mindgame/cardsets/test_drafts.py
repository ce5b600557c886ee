"""A set in the workshop: its menus, its faults at their fields, and a trial of one card."""

import re
from random import Random

import pytest
from fluent.runtime import FluentResource

from mindtable import mindgame
from mindtable.core import words
from mindtable.core.errors import MalformedError
from mindtable.core.workshop import Draft
from mindtable.mindgame.cardsets import drafts
from mindtable.mindgame.cardsets.menus import menus
from mindtable.mindgame.effects import operations
from mindtable.mindgame.engine.moves import Draw
from mindtable.mindgame.trial import deal_trial
from tests.mindgame.wild import WISHES
from tests.support.helpers import ROOT

CLASSIC = drafts.draft_of(mindgame.load_cards("classic"), {})


def checked(**card):
    mine = {"kind": "attack", "id": "mine", "name": "Mine", "cost": 1} | card
    return drafts.check(Draft("Mine", [mine, *CLASSIC.cards]))


def test_a_new_operation_is_offered_by_itself(monkeypatch):
    words._bundle("mindgame/cards").add_resource(FluentResource("do-banish = banish { cards }"))
    monkeypatch.setitem(operations.OPERATIONS, "banish", None)

    class Banish(operations.Bury, word="banish"):
        zones = ("memory",)

    verb = menus.__wrapped__().verbs["banish"]
    assert verb.ideas["attack"].text.startswith("Banish the top card")
    assert ([*verb.offers], verb.offers["memory"].sighted) == (["memory"], ["up_to", "only"])


def test_no_two_ideas_read_alike():
    texts = [idea.text for verb in menus().verbs.values() for idea in verb.ideas.values()]
    assert len(texts) == len(set(texts)) == 2 * len(operations.OPERATIONS) - 1


def test_a_fault_names_its_place_and_spares_the_other_cards():
    steps = [{"do": "take", "from": "hand", "up_to": 2}, {"do": "skip", "if": "result"}]
    check = checked(effect=steps)
    assert [(it.id, it.step, it.key, it.reason) for it in check.faults] == [
        ("mine", 1, "up_to", "unseen")
    ]
    assert (check.cards, check.faces["mine"].text) == (None, "")
    assert check.faces["snatch"].text == "Take a random card from a rival’s Hand."


def test_a_card_with_no_name_keeps_its_text():
    check = checked(name=" ", effect=[{"do": "again"}], target="self")
    assert [(it.field, it.reason) for it in check.faults] == [("name", "empty")]
    assert check.faces["mine"].text == "Gain an extra turn."


@pytest.mark.parametrize("kind", ["attack", "being"])
def test_a_card_that_has_only_wording_is_sound_but_is_not_dealt(kind):
    check = checked(kind=kind, wording="Everyone sings.")
    assert (check.faults, check.players, check.faces["mine"].text) == ([], [], "")
    assert '"Mine" has "wording" but no "effect"' in check.refusal
    with pytest.raises(MalformedError, match="not dealt"):
        mindgame.deal(2, rules=mindgame.Rules(cards=check.cards))


def test_each_reason_for_a_fault_has_words_for_a_file():
    package = ROOT / "src/mindtable/mindgame"
    code = "".join(
        (package / it).read_text() for it in ("effects/operations.py", "cardsets/effects.py")
    )
    reasons = set(re.findall(r'yield .*, "([a-z-]+)"\)?$', code, re.MULTILINE)) | {"aim"}
    assert reasons == set(re.findall(r"\[([a-z-]+)\]", words.source("mindgame/faults")))


@pytest.mark.parametrize("card", ["hypnosis", "twilight-sage", "dark", "zero-chi", "three-chi"])
def test_a_trial_deals_the_card_with_the_chi_to_play_it(card):
    game = deal_trial(4, mindgame.Rules(cards=WISHES), card, 2, Random(card))
    hand = game.hands[2]
    assert (game.turn, card in hand) == (2, True)
    assert sum(WISHES.chi.get(it, 0) for it in hand) >= 3


def test_a_trial_with_only_small_chi_leaves_the_rest_of_it_to_draw():
    small = [it for it in CLASSIC.cards if it.get("value", 0) < 2]
    rules = mindgame.Rules(cards=drafts.check(Draft("Small", small)).cards)
    for seed in range(20):
        game = deal_trial(3, rules, "rip", 0, Random(seed))
        game.play(Draw(seat=0, stack="chi"))
        assert game.hands[0].count("one-chi") == 3
