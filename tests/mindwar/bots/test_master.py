"""`master`: its estimates, its manners, and the parts that it is made of."""

import json
import subprocess
import sys
from importlib.resources import files
from itertools import islice, product

import msgspec
import numpy as np
import pytest

from mindtable import OutOfTurnError, arena
from mindtable.mindwar import Ask, Claim, Lead, Odds, Rules, Sneak, bot, estimates
from mindtable.mindwar.bots.networks import network
from mindtable.mindwar.bots.networks.beliefs import CARDS, EACH, believe, level_tilts
from mindtable.mindwar.bots.networks.position import public_facts, read_tilts, trained_weights
from mindtable.mindwar.bots.networks.signs import MOVES_READ
from mindtable.mindwar.bots.warming import warm_up
from mindtable.mindwar.engine.cards import BIT, REALMS
from mindtable.mindwar.engine.race import certain_score
from mindtable.mindwar.inference.certainty import Sure
from tests.mindwar.positions import high, low, miss, sneak, started, take
from tests.mindwar.wild import positions

TABLES = [(4, Rules()), (8, Rules(declare="own-turn")), (6, Rules(preset="literature", deck=54))]


def views(players, rules, step=7):
    games = positions(players, 3, rules, ["master", "master", "wild", "regular"])
    return [game.view(game.turn) for game in games if not game.over][::step]


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_every_legal_lead_and_ask_has_an_estimate_and_the_bot_plays_the_first(players, rules):
    for view in views(players, rules):
        found, legal, game = estimates(view), view.legal, Odds(view).imagine(0)
        assert all(game.check(it.move) == it.move for it in found)
        assert all(0 <= it.win <= 1 and 0 <= it.success <= 1 for it in found)
        moves = [it.move for it in found]
        asks = product(legal.ask.targets, legal.ask.cards) if legal.ask else ()
        assert {it for it in moves if isinstance(it, Ask)} == {Ask(view.seat, *it) for it in asks}
        leads = legal.lead.targets if legal.lead else ()
        assert {it.target for it in moves if isinstance(it, Lead)} == set(leads)
        claims = legal.claim.houses if legal.claim else ()
        assert {it.house for it in moves if isinstance(it, Claim)} == set(claims)
        played = found[moves.index(bot("master", seed=0).choose(view))]
        assert played.win == pytest.approx(found[0].win, abs=1e-3)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_it_calls_nothing_certain_that_is_not(players, rules):
    for view in views(players, rules, 3)[1:]:
        odds = Odds(view)
        for it in estimates(view):
            if not isinstance(it.move, Lead) and it.success in (0, 1):
                assert odds.chance(it.move) == pytest.approx(it.success, abs=1e-6)


def test_estimates_need_the_seat_on_turn():
    with pytest.raises(OutOfTurnError):
        estimates(started("", "", "", "").view(1))


def test_it_takes_a_certain_win():
    game = started("gold silver", "", "copper iron", "")
    game.play(Claim(0, "gold"))
    game.play(Claim(0, "silver"))
    game.play(Claim(2, "copper"))
    assert estimates(game.view(2))[0] == (Claim(2, "iron"), 1, 1)
    assert bot("master").choose(game.view(2)) == Claim(2, "iron")


@pytest.mark.parametrize(
    "rules", [Rules(declare="own-turn"), Rules(preset="literature", declare="own-turn")]
)
def test_it_never_lets_a_win_of_several_moves_slip(rules):
    long_wins = 0
    for seed in range(12):
        for game in positions(4, seed, rules, ["regular"]):
            if game.over or len(game.houses) < 3 or game.legal.lead:
                continue
            view = game.view(game.turn)
            if houses := (sure := Sure(view)).win():
                long_wins += len(houses) > 1
                assert estimates(view)[0].win == 1
                assert sure.keeps_win(bot("master", seed=seed).choose(view))
    assert long_wins


def test_it_suspects_a_house_gathered_in_the_open():
    game = started("gold-king topaz-king", f"{high('ruby')} gold-queen", low("ruby"), "", lead=1)
    take(game, 2, low("ruby"))
    miss(game, 2, "gold-king")
    view = game.view(2)
    theft = next(
        it for it in estimates(view) if isinstance(it.move, Sneak) and it.move.house == "ruby"
    )
    assert theft.move == sneak(2, "ruby", 1)
    assert theft.success > Odds(view).chance(theft.move)


def tilts_of(view):
    return read_tilts(*public_facts(view), trained_weights(view.rules.preset))


def subject(card):
    return CARDS + BIT[card].bit_length() - 1


def test_a_partner_is_read_just_as_an_opponent_is():
    for game in islice(positions(6, 1, levels=["regular"]), 5, 80, 15):
        first, *others = [tilts_of(game.view(seat)).tolist() for seat in range(6)]
        assert first != level_tilts().tolist()
        assert others == [first] * 5


def test_a_choice_among_cards_that_nobody_has_named_carries_no_code():
    readings = []
    for card in ("ruby-queen", "ruby-prince"):
        game = started("ruby-king", "gold-queen", "", "ruby-queen ruby-prince")
        miss(game, 1, card)
        tilts = tilts_of(game.view(2))
        readings.append([*tilts[:CARDS].flat, *tilts[subject(card)].flat])
        assert (np.delete(tilts, subject(card), 0)[CARDS:] == 1).all()
    assert readings[0] == pytest.approx(readings[1])


def test_whoever_passes_over_a_cornered_card_is_thought_to_hold_it():
    """Seat 0 misses with it. Seat 2, its partner, then asks for another card of the House."""
    game = started("ruby-king", "gold-king", "ruby-queen", "ruby-prince gold-queen ruby-dragon")
    miss(game, 1, "ruby-prince")
    miss(game, 2, "gold-queen")
    miss(game, 1, "ruby-dragon")
    view = game.view(1)
    chances = believe(public_facts(view)[0], 1, tilts_of(view), np.full(8, -1)).chances
    assert chances[subject("ruby-prince") - CARDS, 2] > Odds(view).cards["ruby-prince"][2] + 0.1


def test_the_work_of_reading_a_long_game_has_a_bound():
    game = started(high("gold"), high("iron"), low("gold"), low("iron"), limit=1000)
    acts = []
    for _ in range(2):
        for _ in range(MOVES_READ):
            miss(game, 1 - game.turn, "iron-dragon" if game.turn else "gold-dragon")
        acts.append(public_facts(game.view(2))[2].used[0])
    assert acts[0] == acts[1] > 0


def test_it_reads_asking_as_holding_and_passing_as_lacking():
    game = started(
        "ruby-king gold-king", "gold-queen iron-king", "", "iron-dragon ruby-queen ruby-prince"
    )
    for card in ("ruby-queen", "ruby-prince"):
        miss(game, 1, card)
        miss(game, 0, "iron-dragon")
    ruby, topaz = tilts_of(game.view(2))[[6, 7], 0]
    assert ruby[EACH] > topaz[EACH]


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_with_no_reading_its_beliefs_are_near_the_exact_odds(players, rules):
    errors = []
    for view in views(players, rules):
        game, *_ = public_facts(view)
        chances = believe(game, view.seat, level_tilts(), np.full(8, -1)).chances
        rows = dict(zip(sum(rules.houses.values(), ()), chances[:, :players], strict=False))
        for card, exact in Odds(view).cards.items():
            assert all(rows[card][np.nonzero(exact)] > 0)
            errors.append(abs(rows[card] - exact).max())
    assert np.mean(errors) < 0.015


@pytest.mark.parametrize(
    ("dawn", "dusk", "score"),
    [
        (REALMS["stone"], ["ruby"], 1),
        (["gold", "silver", "copper", "ruby", "topaz"], [], 1),
        (["gold", "silver", "ruby", "topaz"], ["iron"], None),
        (["gold", "silver", "copper"], ["iron"], None),
        (["gold", "silver", "ruby", "topaz"], ["iron", "copper", "emerald", "sapphire"], 0.5),
    ],
)
def test_when_the_houses_won_decide_the_game(dawn, dusk, score):
    won = dict.fromkeys(dawn, "dawn") | dict.fromkeys(dusk, "dusk")
    assert certain_score(Rules(), won, 0) == score
    assert certain_score(Rules(), won, 1) == (None if score is None else 1 - score)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mind-war", "literature"])
def test_it_beats_the_expert(game):
    assert arena.play(game, "master", "expert", players=6, games=20, seed=5).score >= 0.75


def test_it_plays_without_the_training_library():
    warm_up("master")  # or the command would say that it is compiling
    lines = [msgspec.json.encode(view) for view in views(4, Rules(), 20)]
    code = "import sys; sys.modules.update(torch=None)\n"
    code += "from mindtable.cli import main; main()"
    played = subprocess.run(
        [sys.executable, "-c", code, "bot", "master", "--seed", "1"],
        input=b"\n".join(lines),
        capture_output=True,
        check=True,
    )
    player = bot("master", seed=1)
    expected = [msgspec.to_builtins(player.choose(view)) for view in views(4, Rules(), 20)]
    assert (list(map(json.loads, played.stdout.splitlines())), played.stderr) == (expected, b"")


def test_the_weights_are_small():
    weights = [it for it in files(network.__package__).iterdir() if it.name.endswith(".npz")]
    assert len(weights) == 2
    assert sum(len(it.read_bytes()) for it in weights) < 5_000_000
