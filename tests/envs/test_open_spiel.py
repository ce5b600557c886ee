from random import Random

import numpy as np
import pytest

from mindtable import MindtableError, arena

pyspiel = pytest.importorskip("pyspiel", reason="needs OpenSpiel: pip install open_spiel")

from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

from mindtable.envs import open_spiel  # noqa: E402

GAMES = [
    "python_mind_war(players=4)",
    "python_literature(players=4,deck=54)",
    "python_mind_game(players=2,round_limit=3)",
    "python_mind_game(players=3,round_limit=3,cards=classic)",
]


def searcher(game, player, seed):
    chance = np.random.RandomState(seed)
    return ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, chance), 2, 3, random_state=chance)


def states(game, chance):
    state = game.new_initial_state()
    while not state.is_terminal():
        yield state
        state.apply_action(chance.choice(state.legal_actions()))


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_open_spiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), 1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_a_resampled_state_is_the_same_to_its_player_alone(name):
    game, chance, differed = pyspiel.load_game(name), Random(1), 0
    for state in states(game, chance):
        if state.game and len(state.history()) % 2:
            player = chance.randrange(game.num_players())
            twin = state.resample_from_infostate(player, chance.random)
            assert twin.information_state_string(player) == state.information_state_string(player)
            assert twin.observation_tensor(player) == state.observation_tensor(player)
            if player == state.current_player():
                assert twin.legal_actions() == state.legal_actions()
            differed += str(twin) != str(state)
    assert differed
    assert sum(state.returns()) == pytest.approx(0)


def test_an_illegal_action_changes_nothing():
    state = next(it for it in states(pyspiel.load_game(GAMES[0]), Random(1)) if it.game)
    before = str(state), state.history()
    with pytest.raises(MindtableError):
        state.apply_action(0)
    assert (str(state), state.history()) == before


@pytest.mark.parametrize(
    ("game", "rules"), [("mind-war", {}), ("literature", {}), ("mind-game", {"round_limit": 2})]
)
def test_its_search_plays_in_the_arena(game, rules):
    bot = open_spiel.entrant(searcher)
    result = arena.play(game, bot, "random", players=4, games=1, seed=1, rules=rules)
    assert (result.faults, result.bots["a"]) == ((), "searcher")


def test_a_serialised_game_names_its_cards_and_nobody_claims_out_of_turn():
    game = pyspiel.load_game("python_mind_game")
    assert (game.rules.cards.name, "cards=second-sight" in str(game)) == ("Second Sight", True)
    assert pyspiel.load_game("python_literature").rules.declare == "own-turn"
