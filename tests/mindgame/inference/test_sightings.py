"""Where a seat last saw each card."""

import pytest

from mindtable import mindgame
from mindtable.mindgame import Rules
from mindtable.mindgame.inference.sightings import Sightings
from tests.mindgame.positions import CARDS, attack, meditate, position, scene


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize(
    "cards", [mindgame.load_cards("classic"), CARDS], ids=["classic", "every effect"]
)
def test_notes_are_true_unless_doubted_and_need_no_earlier_view(players, cards):
    game = mindgame.deal(players, seed=players, rules=Rules(cards=cards, round_limit=15))
    bots = [mindgame.bot(("regular", "random")[seat % 2], seed=seat) for seat in range(players)]
    kept, sure, doubted = Sightings(), 0, 0
    while not game.over:
        game.play(bots[game.turn].choose(game.view(game.turn)))
        view = game.view(0, legal=False)
        notes = kept.notes(view)
        assert notes[0] == []
        for seat, page in enumerate(notes):
            for note in page:
                assert note.doubted or note.card in game.hands[seat] + game.memories[seat]
                assert note.round <= view.round
                sure, doubted = sure + (not note.doubted), doubted + note.doubted
    assert notes == Sightings().notes(view)
    assert sure > doubted


def test_a_sighting_is_doubted_after_an_unseen_loss_and_dropped_when_seen_elsewhere():
    game = position("peek one one", "fire water", "snatch one", inspiration="air")

    def noted(seat):
        return {it.card: (it.pile, it.doubted) for it in Sightings().notes(game.view(0))[seat]}

    attack(game, "peek", pay="one")
    assert noted(1) == {"fire": ("hand", False), "water": ("hand", False)}
    meditate(game, store="air")
    game._table.hands[1] = ["fire", "water"]  # without the Chi just drawn
    attack(game, "snatch", pay="one")
    assert noted(1) == {"fire": ("hand", True), "water": ("hand", True)}
    assert noted(2) == {"snatch": ("hand", False)}
    attack(game, "peek", target=2, pay="one")
    assert set(noted(1)) == set(game.hands[1])
    assert set(noted(2)) == set(game.hands[2])


def test_a_rival_who_recalls_from_their_own_memory_has_lost_nothing():
    game = position("peek one", "recall one fire | water earth")
    attack(game, "peek", pay="one")
    attack(game, "recall", target=1, pay="one", pick="water")
    game.play(mindgame.Pick(1, ("fire",)))
    notes = Sightings().notes(game.view(0))[1]
    assert {it.card for it in notes if not it.doubted} == {"recall", "fire", "water"}


def test_a_look_at_a_memory_beside_a_face_up_hand_does_not_confuse_the_two():
    steps = '[{ do = "give" }, { do = "take", from = "memory", see = "all" }]'
    seats = "trick one-chi air", "fire | water earth | odd"
    game = scene(*seats, being='{ face_up = "hand" }', card=steps)
    attack(game, "trick", pay="one-chi", pick="air")
    piles = {it.card: it.pile for it in Sightings().notes(game.view(0))[1]}
    assert piles == {"fire": "hand", "air": "hand", "water": "memory", "earth": "memory"}
