"""`expert` and `master`, and the policy by which they play on."""

import os
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pkgutil import walk_packages

import msgspec
import pytest

from mindtable import mindgame
from mindtable.games import rulebook
from mindtable.mindgame import Attack, Pick, Pickup, Place, Rules
from mindtable.mindgame.bots import master, search
from mindtable.mindgame.bots.search import dealing, instinct, lore, reading
from mindtable.mindgame.bots.search.rules import layout, packing, words
from mindtable.mindgame.engine.costs import opens_with_own_pick
from mindtable.mindgame.engine.legal import legal_for
from mindtable.mindgame.engine.view_reader import unpack_view
from tests.mindgame.bots.twins import WISHES, any_move, games, places_of
from tests.mindgame.positions import CARDS, played, position, short_game
from tests.support.effort import by_effort

FIRST_EDITION = mindgame.load_cards("second-sight-1")


def searched(view):
    bot = mindgame.bot("expert", seed=0)
    return bot._imagine(bot._judge(view, view.seat))


def test_in_any_set_an_imagined_deal_fits_the_view_and_the_search_moves_legally():
    bot, met = mindgame.bot("expert", seed=0), Counter()
    for twins, chance in games(by_effort(12, 30)):
        game = twins.game
        while not game.over:
            view = game.view(game.turn, legal=False)
            if chance.random() < (0.6 if view.question else 0.1):
                assert unpack_view(msgspec.json.encode(view)) == view
                game.check(bot.choose(view))
                deck, _, tables, *_, unseen = searched(view)._kit
                dealing.deal(deck, tables, unseen)
                found, real = twins.piles(tables[1]), places_of(game)
                pinned = unseen["pinned_at"][: unseen["pinned_left"]]
                assert all(found[0][depth] == real[0][depth] for depth in pinned)
                met["pinned"] += len(pinned)
                assert [*map(len, found)] == [*map(len, real)]
                assert Counter(sum(found, ())) == Counter(sum(real, ()))
                assert found[2 + 2 * view.seat : 4 + 2 * view.seat] == [view.hand, view.memory]
                assert set(found[1]) <= set(view.rules.cards.chi)
                assert set(found[0]).isdisjoint(view.rules.cards.chi)
                met[view.turn == view.mover, view.phase] += 1
            game.play(any_move(view, chance))
    assert min(met[True, "turn"], met[True, "pick"], met[False, "pick"], met["pinned"]) >= 3


def unpacked(twins, move):
    """An Attack comes without the pick that it may open with."""
    seat, card, kind = twins.game.turn, twins.ids.get(move["card"]), move["type"]
    if kind == words.PICK:
        picks = move["pick"][: move["picks"]]
        if twins.game.view(seat).legal.pick.seats:
            return Pick(seat, target=int(picks[0])) if len(picks) else Pick(seat)
        return Pick(seat, twins.cards(picks))
    if kind in (words.PLACE, words.ATTACK):
        paid = twins.cards(move["pay"][: move["pays"]]), twins.ids[move["shown"]]
        return (Place if kind == words.PLACE else Attack)(seat, card, int(move["target"]), *paid)
    if kind == words.PICKUP:
        return Pickup(seat, {code: it for it, code in words.CODES.items()}[move["source"]], card)
    if kind == words.STORE:
        return mindgame.Store(seat, card)
    return mindgame.Meditate(seat) if kind == words.MEDITATE else mindgame.Reveal(seat)


def test_in_any_set_instinct_makes_only_legal_moves():
    mind, packed, met = layout.blank(reading.MIND)[0], layout.blank(layout.MOVE)[0], Counter()
    for twins, chance in games(by_effort(12, 30)):
        game, cards = twins.game, twins.game.rules.cards
        kit, mind["source"] = (twins.deck, lore.lore_of(cards, game.players)), 0
        while not game.over:
            view = game.view(game.turn, legal=False)
            move = any_move(view, chance)
            if view.phase != "draw":
                instinct.decide(
                    *kit,
                    twins.table.copy(),
                    mind,
                    instinct.learned(master.MasterBot.weights),
                    packed,
                )
                own = unpacked(twins, packed)
                if isinstance(own, Attack) and opens_with_own_pick(cards.attacks[own.card], None):
                    action = next(it for it in legal_for(view).actions if it.card == own.card)
                    assert own.target in [it.seat for it in action.targets]
                else:
                    game.check(own)
                    move = own if chance.random() < 0.5 else move
                met[type(own)] += 1
            twins.play(move)
    assert min(met[it] for it in (Attack, Place, Pick, Pickup, mindgame.Store)) > 10


def test_instinct_tells_its_two_best_turns_apart():
    """Scores that are clipped, not scaled, tie at the top, and training makes that worse."""
    game, ties = short_game(2, 0, FIRST_EDITION, 12), []
    while not game.over:
        view = game.view(game.turn)
        move = mindgame.bot("regular", seed=0).choose(view)
        if view.phase == "turn" and not isinstance(move, mindgame.Reveal):
            found = searched(view)
            found.likings([move])
            mind = found._kit[3]
            second, best = sorted([0, *mind["chances"][: mind["count"]]])[-2:]
            ties.append(second == best)
        game.play(move)
    assert sum(ties) < len(ties) / 5


def wished(*seats, **stacks):
    return position(*seats, rules=Rules(cards=WISHES), **stacks)


def choice(game):
    return mindgame.bot("master", seed=0).choose(game.view(game.turn))


def test_master_shows_an_affinity_to_hypnosis_rather_than_put_off_its_win():
    game = wished("hypnosis three-chi pickpocket one-chi", "fire water | earth air")
    game.play(Attack(0, "hypnosis", 1, ("three-chi",)))
    assert choice(game).cards in (("fire",), ("water",))


@pytest.mark.parametrize("burden", ["chi-leech", "chatterbox"])
def test_instinct_would_rather_put_a_burden_on_a_rival_than_on_itself(burden):
    view = wished(f"{burden} one-chi fire | water", "one-chi earth | air").view(0)
    moves = [Place(0, burden, seat, (), "fire") for seat in (1, 0)]
    on_rival, on_itself = searched(view).likings(moves)
    assert on_rival > on_itself


def test_a_card_is_known_by_what_it_does_on_sample_tables():
    known, number = lore.lore_of(WISHES, 2), packing.numbers(WISHES)
    worth = {card: known["worth"][number[card]] for card in WISHES.attacks}
    assert worth["rip"] > worth["pickpocket"] > worth["total-recall"]
    burdens = {card for card in WISHES.beings if known["burden"][number[card]]}
    assert burdens >= {"chi-leech", "chatterbox"}
    assert burdens.isdisjoint({"oracle", "twilight-sage", "mirror-monk"})


def test_after_warming_up_no_move_waits_for_the_compiler():
    def compiled():
        modules = [
            import_module(it.name) for it in walk_packages(search.__path__, f"{search.__name__}.")
        ]
        return {
            it: len(it.signatures)
            for module in modules
            for it in vars(module).values()
            if hasattr(it, "signatures")
        }

    bots = rulebook("mind-game").bots
    bots.warm_up("expert")
    assert bots.is_warm("master")
    ready = compiled()
    mindgame.review(played(short_game(5, 1, CARDS, 3), "regular").record(), seat=0)
    played(short_game(3, 1, WISHES, 6), "expert")
    assert compiled() == ready


@pytest.mark.slow
def test_without_the_compiler_regular_stands_in():
    code = """if 1:
        import sys
        from mindtable import mindgame
        game, bot = mindgame.deal(3, seed=1), mindgame.bot("master", seed=0)
        while game.round < 3:
            game.play(bot.choose(game.view(game.turn)))
        print(mindgame.hint(game.view(game.turn)).move.seat == game.turn, "numpy" in sys.modules)"""
    plain = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    said = subprocess.run([sys.executable, "-c", code], env=plain, capture_output=True, text=True)
    assert said.stdout == "True False\n", said.stderr


@pytest.mark.slow
def test_master_beats_regular_and_uses_beings(monkeypatch):
    monkeypatch.setattr(master.MasterBot, "budget", 2000)
    monkeypatch.setattr(master.MasterBot, "minor_budget", 500)
    wins, kinds = 0, Counter()
    for number in range(60):
        levels = ("master", "regular")[:: -1 if number % 2 else 1]
        game = played(short_game(2, number // 2, FIRST_EDITION, 200), *levels, seed=number)
        wins += game.winner == number % 2
        kinds.update(type(move) for move in game.record().moves if move.seat == number % 2)
    assert wins >= 40
    assert min(kinds[Place], kinds[Attack]) > 60
