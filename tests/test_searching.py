"""What a search needs, alike in every game: copies, legal moves and imagined games."""

import pickle
from copy import deepcopy
from itertools import islice
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from mindtable import MalformedError, arena, mindgame, mindwar
from mindtable.mindgame.arrays.encoding import Encoding
from mindtable.mindgame.cardsets.reading import read_sent_cards
from mindtable.mindgame.engine.events import overheard
from tests.mindgame.positions import everything
from tests.mindgame.random_sets import any_set
from tests.support.effort import by_effort
from tests.support.helpers import ROOT
from tests.support.reach import reachable


def cards(source):
    return mindgame.Rules(cards=mindgame.load_cards(source), round_limit=12)


TABLES = {
    "mind-war": (mindwar, 4, None),
    "literature": (mindwar, 4, mindwar.Rules(preset="literature", declare="any-time", deck=54)),
    "classic": (mindgame, 3, cards("classic")),
    "second-sight": (mindgame, 4, cards("second-sight")),
    "telepathy": (mindgame, 3, cards(ROOT / "tests/mindgame/telepathy.toml")),
}


@pytest.fixture(params=TABLES)
def table(request):
    module, players, rules = TABLES[request.param]
    return module, module.deal(players, seed=5, rules=rules)


def positions(module, game, every=1, levels=("regular", "novice", "regular", "random")):
    """Yields before some of the moves, and at the end."""
    levels = levels[:3] if module is mindwar else levels  # whose `random` ends a game at once
    bots, chance = [module.bot(level, seed=1) for level in levels], Random(0)
    while not game.over:
        if chance.random() * every < 1:
            yield
        game.play(chance.choice(bots).choose(game.view(game.turn)))
    yield


def views(game):
    return [game.view(seat) for seat in (None, *range(game.players))]


@pytest.mark.parametrize(
    "copy", [lambda it: it.copy(), deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_is_independent_and_has_the_same_luck(table, copy):
    module, game = table
    list(islice(positions(module, game), 20))
    twin, before = copy(game), views(game)
    list(positions(module, twin))
    assert views(game) == before != views(twin)
    list(positions(module, game))
    assert (views(game), game.record()) == (views(twin), twin.record())


def test_unseeded_and_replayed_games_and_all_their_parts_can_be_pickled(table):
    module, seeded = table
    game = module.deal(seeded.players, rules=seeded.rules)
    list(islice(positions(module, game), 30))
    record = game.record()
    for copy in (deepcopy, lambda it: pickle.loads(pickle.dumps(it))):
        assert views(copy(game)) == views(copy(module.replay(record))) == views(game)
        assert copy((record, record.moves, game.view(0))) == (record, record.moves, game.view(0))
        list(positions(module, copy(game)))


def test_legal_moves_are_those_that_the_encoding_reaches(table):
    module, game = table
    encoding = (mindwar.Encoding if module is mindwar else Encoding)(game.players, game.rules)
    compared = 0
    for _ in positions(module, game, by_effort(12, 5)):
        if game.over:
            assert list(module.legal_moves(game.view(0))) == []
            break
        view = game.view(game.turn)
        moves = list(islice(module.legal_moves(view), 2000))
        assert len(set(moves)) == len(moves) > 0
        assert all(game.check(move) == move for move in moves[::7])
        if len(moves) < (700 if module is mindwar else 120) and compared < by_effort(3, 8):
            compared += 1
            assert {in_order(view, move) for move, _ in reachable(encoding, view)} == set(moves)
    assert compared > 1
    assert list(module.legal_moves(game.view(None))) == []


def in_order(view, move):
    if isinstance(move, mindwar.Move):
        return move
    order = view.rules.cards.in_order
    fields = {it: order(getattr(move, it)) for it in ("pay", "pick", "cards") if hasattr(move, it)}
    if "pick" in fields and view.rules.cards.attacks[move.card].effect[0].until_miss:
        del fields["pick"]
    return replace(move, **fields)


def test_moves_that_name_holders_come_last_and_some_are_open_out_of_turn():
    game = mindwar.deal(6, seed=1)
    game.play(mindwar.Lead(game.turn, game.turn))
    kinds = [type(move).__name__ for move in mindwar.legal_moves(game.view(game.turn))]
    assert (kinds == sorted(kinds), kinds.count("Sneak")) == (True, 8 * 3**6)
    game = mindwar.deal(4, seed=1, rules=TABLES["literature"][2])
    game.play(mindwar.Lead(game.turn, game.turn))
    assert len(set(mindwar.legal_moves(game.view(game.turn ^ 1)))) == 9 * 2**6


def assert_imagined(module, game, seed):
    for seat in range(game.players):
        view = game.view(seat)
        world = module.imagine(view, seed=seed)
        assert world.view(seat) == view
        assert world.view(None) == game.view(None)
        if module is mindgame:
            assert everything(world) == everything(game)
            assert len(world.view(world.turn).seen) == len(game.view(game.turn).seen)
        else:
            assert views(module.replay(world.record())) == views(world)
        if not world.over:
            world.play(module.bot("regular", seed=0).choose(world.view(world.turn)))


def test_an_imagined_game_gives_the_same_view_and_can_be_played_out(table):
    module, game = table
    for number, _ in enumerate(positions(module, game, by_effort(9, 3))):
        assert_imagined(module, game, number)
        if number == 3:
            worlds = [module.imagine(game.view(0), seed=seed) for seed in (1, 1, 2)]
            assert views(worlds[0]) == views(worlds[1]) != views(worlds[2])
            for world in worlds:
                list(positions(module, world))
            assert views(worlds[0]) == views(worlds[1])


@pytest.mark.parametrize("seed", range(by_effort(3, 12)))
def test_any_card_set_can_be_imagined_and_tells_rivals_no_more_than_they_saw(seed):
    try:
        rules = mindgame.Rules(round_limit=10, cards=read_sent_cards(any_set(Random(seed))))
        game = mindgame.deal(3, seed=seed, rules=rules)
    except MalformedError:
        game = mindgame.deal(3, seed=seed, rules=TABLES["telepathy"][2])
    for number, _ in enumerate(positions(mindgame, game, levels=("regular", "random"))):
        if number % 9 == 0 or game.view(None).phase == "pick":
            assert_imagined(mindgame, game, number)
    for mine, theirs in zip(game.view(0).events, game.view(1).events, strict=True):
        pairs = zip(overheard(mine, 1).facts, theirs.facts, strict=True)
        assert all(told == seen or told.cards is None for told, seen in pairs)


def test_imagining_needs_a_seats_whole_view(table):
    module, game = table
    list(islice(positions(module, game), 30))
    for view in (game.view(None), game.view(0, since=9), game):
        with pytest.raises(MalformedError):
            module.imagine(view)
    if module is mindgame:
        with pytest.raises(MalformedError, match="no record"):
            module.imagine(game.view(0)).record()


def test_numpy_integers_are_integers(table):
    module, game = table
    players, five = np.int64(game.players), np.uint8(5)
    twin = module.deal(players, seed=five, rules=game.rules)
    assert twin.record().to_json() == game.record().to_json()
    view = twin.view(np.int64(game.turn))
    assert module.bot(seed=five).choose(view) == module.bot(seed=5).choose(view)
    assert module.imagine(view, seed=five).hands == module.imagine(view, seed=5).hands
    option = "limit" if module is mindwar else "round_limit"
    assert type(getattr(module.Rules(**{option: five}), option)) is int
    name = "mind-war" if module is mindwar else "mind-game"
    counts = {"players": players, "games": five, "seed": five, "workers": np.int8(1)}
    result = arena.play(name, "random", "random", rules={option: five}, **counts)
    assert (result.games, type(result.seed)) == (5, int)


def test_a_field_of_the_wrong_shape_is_malformed():
    with pytest.raises(MalformedError, match="Rules"):
        mindgame.deal(rules={})
    game = mindgame.deal(2, seed=1)
    seat = game.turn
    for move in (
        mindgame.Place(seat, "muse", seat, pay=None),
        mindgame.Place(seat, "muse", seat, discount=[]),
        mindgame.Attack(seat, "rip", seat, pick=3),
        mindgame.Pick(seat, None),
    ):
        with pytest.raises(MalformedError):
            game.play(move)
    game = mindwar.deal(4, seed=1)
    game.play(mindwar.Lead(game.turn, game.turn))
    with pytest.raises(MalformedError, match="holders"):
        game.play(mindwar.Sneak(game.turn, "gold", None))


def test_a_terminal_gets_a_line_and_a_notebook_only_the_cards_that_may_be_seen(table):
    module, game = table
    list(islice(positions(module, game), 12))
    twin = module.imagine(game.view(0), seed=1)
    assert repr(game) == repr(twin)
    assert game._repr_html_() != twin._repr_html_()
    assert game.view(0)._repr_html_() == twin.view(0)._repr_html_() != game.view(1)._repr_html_()
    shown = [game, game.view(0), arena.play("mind-war", "random", "random", games=2, seed=1)]
    for thing in [*shown, mindwar.Odds(game.view(0))] if module is mindwar else shown:
        assert len(repr(thing)) < 100
        assert thing._repr_html_().startswith(("<div", "<svg"))
