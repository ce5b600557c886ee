"""What the story, the coach and the referee call things."""

import pytest

from mindtable import IllegalMoveError, MalformedError, mindgame
from mindtable.games import rulebook
from mindtable.mindgame import Attack, Meditate, Pick, Pickup, Place, Reveal
from mindtable.mindgame.cardsets.checks import cautions
from mindtable.mindgame.coach.words import deed
from mindtable.mindgame.engine.story import Teller
from tests.mindgame.positions import CARD_FILE, attack, position

NAMES = ("Owl", "Fox")
RENAMED = (
    CARD_FILE.read_text(encoding="utf-8")
    .replace('name = "Dark"', 'name = "Yin", id = "dark"')
    .replace('name = "Light"', 'name = "Yang", id = "light"')
)
RULES = mindgame.Rules(cards=mindgame.read_cards(RENAMED))


def told(game, move):
    return Teller(NAMES, game.rules.cards).event(game.play(move))


def reason(game, move):
    return rulebook("mind-game").coach.judge()(game.view(0), move, NAMES).reasons[0].text


def test_a_failed_revelation_names_the_clash_as_the_set_does():
    game = position("fire water dark | light", "two | zero", rules=RULES)
    assert "both Yin and Yang" in reason(game, Reveal(0))
    assert told(game, Reveal(0)).startswith("Owl revealed 4 Affinities, but Yin and Yang clash.")


def test_the_coach_names_the_clash_as_the_set_does():
    game = position("three rip | dark", "light two | zero", rules=RULES)
    attack(game, "rip", pay="three")
    takes, leaves = Pick(0, ("light",)), Pick(0, ("two",))
    assert "brings Yin and Yang together" in reason(game, takes)
    assert "keeps Yin and Yang apart" in reason(game, leaves)


def test_a_designer_is_told_of_the_clash_by_their_own_names():
    pair = "".join(
        f'[[affinity]]\nname = "{name}"\nid = "{card}"\ncopies = 4\n'
        for name, card in (("Yin", "dark"), ("Yang", "light"))
    )
    text = f'[[chi]]\nname = "One"\nvalue = 1\ncopies = 30\n{pair}'
    assert "no card lets a player shed Yin or Yang" in cautions(mindgame.read_cards(text))
    with pytest.raises(MalformedError, match="as Yin and Yang clash"):
        mindgame.read_cards(text.replace("copies = 4", "copies = 3"))


def test_a_being_goes_in_front_of_a_player():
    game = position("one leech | zero", "two wall three | zero")
    move = Place(0, "leech", 1, ("one",))
    assert deed(game.view(0), move, NAMES) == "place Leech in front of Fox for 1 Chi"
    assert told(game, move) == "Owl placed Leech in front of Fox. Owl paid One."
    with pytest.raises(IllegalMoveError, match="already stands in front of seat 1"):
        game.play(Place(1, "wall", 1, ("three",)))


def test_a_payment_does_not_stammer():
    game = position("one one life rip | zero", "two | zero")
    move = Attack(0, "rip", 1, ("one", "one"), "life")
    assert deed(game.view(0), move, NAMES) == "play Rip on Fox for 2 Chi, showing Life"
    assert told(game, move).startswith(
        "Owl played Rip on Fox. Owl showed Life for a discount. Owl paid One ×2."
    )


@pytest.mark.parametrize("memory", ["zero", "zero fire"])
def test_a_card_that_goes_straight_back_into_memory_is_named_once(memory):
    game = position(f"one | {memory}", "two | zero")
    game.play(Meditate(0))
    move = Pickup(0, "memory", "zero")
    assert deed(game.view(0), move, NAMES) == "pick up Zero from Memory and store it again"
    assert reason(game, move).count("Zero") == 1
