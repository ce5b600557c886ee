"""Whatever set a designer writes, if it loads then every bot can play it."""

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from mindtable import mindgame
from mindtable.core.errors import MalformedError
from mindtable.games import rulebook
from mindtable.mindgame.bots import LEVELS
from mindtable.mindgame.cardsets.reading import read_sent_cards
from tests.mindgame.positions import everything, playing
from tests.mindgame.random_sets import any_set
from tests.support.effort import by_effort


@settings(max_examples=by_effort(15, 80))
@given(st.randoms(use_true_random=True), st.integers(2, 4))
def test_every_bot_plays_any_set_that_loads(chance, players):
    try:
        rules = mindgame.Rules(round_limit=15, cards=read_sent_cards(any_set(chance)))
        game = mindgame.deal(players, seed=chance.getrandbits(32), rules=rules)
    except MalformedError:
        reject()
    deck = everything(game)
    # `expert` is `master` with fewer steps.
    for _ in playing(game, *chance.sample([it for it in LEVELS if it != "master"], players)):
        assert everything(game) == deck
    assert rulebook("mind-game").summary(mindgame.replay(game.record())) == rulebook(
        "mind-game"
    ).summary(game)
    assert len(list(rulebook("mind-game").tell(game.record()))) > len(game.record().moves)
