"""What holds for every environment."""

import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, seed_test

from mindtable import IllegalMoveError, MalformedError, mindgame, mindwar
from mindtable.envs import literature_v0, mind_game_v0, mind_war_v0, second_sight_v0
from tests.mindgame.wild import WISHES
from tests.support.effort import by_effort

MODULES = [mind_war_v0, literature_v0, mind_game_v0, second_sight_v0]
SHORT = mindgame.Rules(round_limit=6)
SETUPS = {
    "mind-war-4": (mind_war_v0, {"players": 4}),
    "mind-war-8": (mind_war_v0, {"players": 8, "rules": mindwar.Rules(limit=1000)}),
    "literature": (literature_v0, {}),
    "literature-54": (literature_v0, {"rules": mindwar.Rules(preset="literature", deck=54)}),
    "mind-game-2": (mind_game_v0, {"players": 2, "rules": SHORT}),
    "mind-game-7": (mind_game_v0, {"players": 7, "rules": SHORT}),
    "second-sight": (second_sight_v0, {"players": 3, "round_limit": 6}),
}
each_module = pytest.mark.parametrize("module", MODULES, ids=lambda it: it.__name__)
each_setup = pytest.mark.parametrize(("module", "options"), SETUPS.values(), ids=SETUPS)


def steps(env, seed=0):
    """Play at random, yielding before each action of a live agent."""
    chance = Random(seed)
    env.reset(seed=seed)
    while not env.unwrapped.game.over:
        yield env.agent_selection
        env.step(chance.choice(np.flatnonzero(env.last()[0]["action_mask"])))


def sight(env):
    return {agent: [it.tolist() for it in env.observe(agent).values()] for agent in env.agents}


# PettingZoo warns of any observation that has a mask in it, unless the game is one of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@each_setup
def test_pettingzoos_own_tests_pass(module, options):
    api_test(module.env(**options), num_cycles=100)
    seed_test(lambda: module.env(**options), num_cycles=30)


@each_module
def test_pettingzoo_makes_it_by_name(module):
    name = module.__name__.rpartition(".")[2]
    env = pettingzoo.make("aec", f"mindtable/{name}", players=4)
    assert (str(env), env.max_num_agents) == (name, 4)
    assert type(env.unwrapped) is module.raw_env


@each_setup
def test_only_the_agent_on_turn_has_a_mask(module, options):
    env = module.env(**options)
    for mover in steps(env):
        for agent in env.agents:
            seen = env.observe(agent)
            assert env.observation_space(agent).contains(seen)
            assert seen["action_mask"].dtype == np.int8
            assert seen["action_mask"].any() == (agent == mover)
    assert not any(env.observe(agent)["action_mask"].any() for agent in env.agents)


@each_setup
def test_a_half_made_move_shows_to_its_maker_alone(module, options):
    env, before, halves = module.env(**options), None, 0
    for seed in range(by_effort(1, 3)):
        moves = None
        for mover in steps(env, seed):
            now = sight(env)
            if moves == (moves := len(env.unwrapped.game.record().moves)):
                halves += 1
                assert [agent for agent in now if now[agent] != before[agent]] == [mover]
            before = now
    assert halves


@each_module
def test_an_illegal_action_raises_and_changes_nothing(module):
    env = module.env()
    for number, _ in zip(range(25), steps(env), strict=False):
        before = sight(env)
        closed = np.flatnonzero(env.last()[0]["action_mask"] == 0)
        with pytest.raises(IllegalMoveError, match="is not legal now"):
            env.step(closed[7 * number % len(closed)])
        for nonsense in (None, -1, 10**30, 1.0, True, "3", np.array([1, 2])):
            with pytest.raises(MalformedError, match="an action must be a whole number from 0 to"):
                env.step(nonsense)
        assert sight(env) == before


@pytest.mark.parametrize(
    ("module", "package", "options", "expected"),
    [
        (mind_war_v0, mindwar, {}, None),
        (literature_v0, mindwar, {}, None),
        (mind_war_v0, mindwar, {"rules": mindwar.Rules(limit=1)}, [0] * 6),
        (mind_game_v0, mindgame, {"players": 3}, None),
        (mind_game_v0, mindgame, {"rules": mindgame.Rules(round_limit=1)}, [0] * 4),
    ],
)
def test_a_bot_plays_through_it_and_the_winners_are_rewarded(module, package, options, expected):
    env = module.env(**options)
    env.reset(seed=3)
    game, bot = env.unwrapped.game, package.bot("random" if expected else "regular", seed=0)
    assert game.hands == package.deal(game.players, seed=3, rules=game.rules).hands
    while not game.over:
        assert not any(env.rewards.values())
        view = game.view(game.turn)
        for action in env.encoding.actions(view, bot.choose(view)):
            env.step(action)
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        assert (terminated, truncated) == (True, False)
        env.step(None)
    if expected is None and package is mindwar:
        expected = {"dawn": [1, -1], "dusk": [-1, 1]}[game.winner] * 3
    expected = expected or [1 if seat == game.winner else -0.5 for seat in range(3)]
    assert [rewards[agent] for agent in env.possible_agents] == expected


@each_module
def test_a_copy_plays_on_by_itself(module):
    env = module.env()
    list(zip(range(9), steps(env), strict=False))
    before = sight(env)
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert sight(twin) == before
        twin.step(twin.last()[0]["action_mask"].argmax())
        assert sight(twin) != before == sight(env)


@each_module
def test_one_seed_fixes_a_run_of_different_deals(module):
    def deals(env):
        for seed in (np.int64(5), None, None):
            env.reset(seed=seed)
            yield env.unwrapped.game.hands

    first = list(deals(module.env()))
    assert first == list(deals(module.env()))
    assert len(set(first)) == 3


@pytest.mark.parametrize("name", ["mind-war-4", "mind-game-2"])
def test_it_renders_as_text(name, capsys):
    module, options = SETUPS[name]
    told, printed = (module.env(**options, render_mode=mode) for mode in ("ansi", "human"))
    for env in (told, printed):
        list(steps(env))
    assert capsys.readouterr().out == told.render() + "\n"
    assert "\n1. player_" in told.render()


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: mind_war_v0.env(players=5), "4, 6 or 8 players"),
        (lambda: mind_game_v0.env(players=8), "not 8"),
        (lambda: mind_war_v0.env(rules=mindwar.Rules(preset="literature")), "mind_war_v0 takes"),
        (lambda: literature_v0.env(rules=mindwar.Rules()), '"preset" is "literature"'),
        (lambda: mind_game_v0.env(rules=mindwar.Rules()), "Mind Game's `Rules`"),
        (lambda: mind_war_v0.env(render_mode="rgb_array"), "ansi or human"),
        (lambda: mind_war_v0.env().reset(seed="7"), "a seed is a whole number"),
    ],
)
def test_bad_options_are_refused(attempt, message):
    with pytest.raises(MalformedError, match=message):
        attempt()


def test_without_the_extra_the_error_says_what_to_install():
    script = "import sys; sys.modules['pettingzoo'] = None; import mindtable.envs.mind_war_v0"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.strip().endswith("pip install 'pettingzoo>=1.27'")


def test_a_card_may_put_its_question_to_an_agent_whose_turn_it_is_not():
    env = mind_game_v0.env(3, rules=mindgame.Rules(round_limit=40, cards=WISHES))
    chance, asked = np.random.default_rng(0), set()
    for seed in range(3):
        env.reset(seed=seed)
        for agent in env.agent_iter():
            seen, _, is_over, _, _ = env.last()
            assert env.observation_space(agent).contains(seen)
            view = env.unwrapped.game.view(None)
            if not is_over and agent != f"player_{view.mover}":
                asked.add(view.question.card)
            env.step(None if is_over else chance.choice(np.flatnonzero(seen["action_mask"])))
    assert "psychic-storm" in asked
