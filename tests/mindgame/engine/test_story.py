"""The sentences of `mindtable replay`, and the pauses that follow a move."""

import pytest

from mindtable.core.parts import QUIET, Audience
from mindtable.games import rulebook
from mindtable.mindgame import Attack, Draw, Meditate, Pick, Pickup, Place, Store
from mindtable.mindgame.bots.pace import beats
from tests.support.wishes import prepared

PAY = ("three-chi",)
REST = (Meditate(0), Pickup(0, "memory"))


def after(*moves):
    game = prepared("chi-leech hypnosis rip", "mirror-monk fire snatch")
    for move in (Draw(0, "chi"), Draw(1, "chi"), Store(0, "one-chi"), Store(1, "one-chi"), *moves):
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        (
            [Place(0, "chi-leech", 1, PAY), Meditate(1)],
            "Fox meditated. Chi Leech took effect. Owl drew Zero Chi.",
        ),
        (
            [Attack(0, "hypnosis", 1, PAY), Pick(1, ())],
            "Fox made a choice for Hypnosis. Fox showed Owl nothing in their own Hand. "
            "Fox lost a turn. Fox sat this turn out.",
        ),
        (
            [*REST, Place(1, "mirror-monk", 1, PAY), Attack(0, "hypnosis", 1, PAY), Pick(0, ())],
            "Owl made a choice for Hypnosis. Owl showed Fox nothing in their own Hand. "
            "Owl lost a turn. Fox’s Mirror Monk went into their own Hand.",
        ),
    ],
)
def test_a_move_is_told_with_every_card_face_up(moves, told):
    *_, line, _ = rulebook("mind-game").tell(after(*moves).record(["Owl", "Fox"]))
    assert line == f"{4 + len(moves)}. {told}"


def test_a_meditation_is_quiet_unless_a_card_acts_in_it():
    def pause(*moves):
        return beats(after(*moves).view(None).events[-1], Audience(people=(), has_log=True))

    assert pause(*REST, Meditate(1)) == QUIET
    assert pause(Place(0, "chi-leech", 1, PAY), Meditate(1)) > QUIET
