"""How each level plays, and that no view can make one fail."""

import json
from itertools import cycle, islice, product
from random import Random
from statistics import fmean

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mindtable.core.errors import OutOfTurnError
from mindtable.mindwar import CARDS, Ask, AskEvent, Claim, Lead, Odds, Rules, bot, deal, read_view
from mindtable.mindwar.bots import LEVELS
from mindtable.mindwar.bots.novice import RECALL
from mindtable.mindwar.bots.regular import PATIENCE
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF
from mindtable.mindwar.inference.notes import NoteTaker
from tests.mindwar.positions import court, dealt, high, low, miss, play_out, sneak, started, take
from tests.mindwar.wild import positions
from tests.support.effort import by_effort

# The other two differ from `keen` and `sharp` only in how long they remember.
KINDS = ["random", "novice", "regular", "expert", "master"]
KINDS += [pytest.param(level, marks=pytest.mark.slow) for level in ("keen", "sharp")]
THINKERS = ["novice", "regular"]
OPTIONS = [
    Rules(),
    Rules(declare="own-turn"),
    Rules(standoff=0, limit=1000),
    Rules(standoff=1, limit=1),
    Rules(standoff=1000, limit=7),
    Rules(preset="literature", declare="own-turn"),
]
SETUPS = list(by_effort(zip(OPTIONS, cycle([4, 6, 8])), product(OPTIONS, [4, 6, 8])))
# Seats 0 and 1 share Ruby. Each can always pass the turn by asking for a card of their teammate's.
TABLE = (
    f"{high('gold')} {high('ruby')} {high('topaz')} {high('silver')}",
    f"{high('iron')} {low('ruby')} {high('emerald')} {high('copper')}",
    f"{low('gold')} {low('copper')} {high('sapphire')} {low('emerald')}",
    f"{low('iron')} {low('silver')} {low('sapphire')} {low('topaz')}",
)


def choices(level, game, **changes):
    """What the level plays here under several seeds."""
    view = msgspec.structs.replace(game.view(game.turn), **changes)
    return [bot(level, seed=seed).choose(view) for seed in range(12)]


def idle(game, moves):
    """Seats 0 and 1 of TABLE pass the turn to and fro."""
    for _ in range(moves):
        miss(game, *{0: (1, "silver-dragon"), 1: (0, "copper-dragon")}[game.turn])


def ruby_in_the_open(**options):
    """Seat 0 is to move, with five Rubies that all have seen. Seat 1 is known to have the sixth."""
    game = started(*TABLE, lead=1, **options)
    take(game, 0, "ruby-king ruby-queen")
    idle(game, 1)
    take(game, 1, "ruby-king ruby-queen ruby-princess ruby-wizard")
    idle(game, 1)
    miss(game, 2, "ruby-king")
    miss(game, 1, "gold-king")
    idle(game, 1)
    return game


@pytest.mark.parametrize("level", KINDS)
class TestEveryLevel:
    def test_it_finishes_games_under_every_option(self, level):
        for seed, (rules, players) in enumerate(SETUPS):
            bots = [bot(level, seed=seat) for seat in range(players)]
            assert play_out(deal(players, seed=seed, rules=rules), bots).winner

    def test_it_has_a_legal_move_however_oddly_others_have_played(self, level):
        player = bot(level, seed=1)
        for seed, (rules, players) in enumerate(SETUPS):
            for game in positions(players, seed, rules):
                if not game.over:
                    move = player.choose(game.view(game.turn))
                    assert game.check(move) == move

    def test_it_plays_the_same_from_a_view_alone_as_after_following_other_games(self, level):
        views = [g.view(g.turn) for n in (4, 6, 8) for g in positions(n, n) if not g.over]
        veteran = bot(level)
        for view in views + Random(0).sample(views, 50):
            veteran._chance.seed(5)
            assert veteran.choose(view) == bot(level, seed=5).choose(view)

    def test_it_names_itself_to_lead(self, level):
        assert bot(level).choose(dealt(*TABLE, toss=3).view(3)) == Lead(3, 3)

    @pytest.mark.parametrize("seat", [1, None])
    def test_it_refuses_the_view_of_a_seat_that_is_not_on_turn(self, level, seat):
        with pytest.raises(OutOfTurnError):
            bot(level).choose(started(*TABLE).view(seat))

    def test_it_claims_a_house_that_is_all_in_its_hand(self, level):
        assert set(choices(level, started("ruby", *[""] * 5))) == {Claim(0, "ruby")}


@given(st.sampled_from([4, 6, 8]), st.integers(0, 2**32), st.sampled_from([1, 5, 60, 600]))
def test_events_that_contradict_each_other_still_get_a_legal_move_and_notes(players, seed, lies):
    chance = Random(seed)
    bots = [bot(level, seed=seed) for level in LEVELS if level not in ("casual", "veteran")]
    for game in positions(players, seed):
        if game.over or chance.random() < 0.85:
            continue
        fields = json.loads(msgspec.json.encode(game.view(game.turn)))
        events = fields["events"][chance.choice([0, 0, 9]) :]
        for _ in range(lies):
            seat, target = chance.randrange(players), chance.randrange(players)
            lie = AskEvent(seat, target, chance.choice(CARDS), chance.random() < 0.3)
            events.insert(chance.randint(0, len(events)), msgspec.to_builtins(lie))
        view = read_view(fields | {"events": events, "repeats": chance.choice([0, -1, 10**400])})
        for player in bots:
            move = player.choose(view)
            assert game.check(move) == move
        assert set(view.hand) <= msgspec.json.decode(NoteTaker()(view))["cards"].keys()


@pytest.mark.parametrize("level", THINKERS)
class TestNoviceAndRegular:
    def test_it_takes_back_a_card_that_it_has_just_lost(self, level):
        game = started(*TABLE, lead=1)
        take(game, 0, "ruby-king")
        idle(game, 1)
        assert set(choices(level, game)) == {Ask(0, 1, "ruby-king")}

    def test_it_claims_once_no_opponent_can_have_the_missing_card(self, level):
        game = started(court("ruby"), "gold-king", "ruby-dragon gold-dragon", "gold-queen")
        for opponent in (1, 3):
            miss(game, opponent, "ruby-dragon")
            miss(game, 0, "gold-dragon")
        assert set(choices(level, game)) == {Claim(0, "ruby")}

    def test_it_steals_a_house_that_it_has_just_watched_being_gathered(self, level):
        game = started(f"{court('ruby')} gold-dragon", "ruby-dragon gold-king", "gold-queen", "")
        miss(game, 1, "gold-queen")
        take(game, 0, court("ruby"))
        miss(game, 0, "gold-queen")
        assert all(move == sneak(0, "ruby", 1) for move in choices(level, game))


class TestNovice:
    def test_it_forgets_who_took_its_card(self):
        game = started(*TABLE, lead=1)
        take(game, 0, "ruby-king")
        idle(game, RECALL.own - 1)
        assert set(choices("novice", game)) == {Ask(0, 1, "ruby-king")}
        idle(game, 2)
        assert Ask(0, 1, "ruby-king") not in choices("novice", game)
        assert set(choices("regular", game)) == {Ask(0, 1, "ruby-king")}

    def test_old_asks_and_older_ones_in_other_houses_make_no_difference_to_it(self):
        for game in positions(6, 2, levels=("novice",)):
            if not game.over:
                view = game.view(game.turn)
                own = {HOUSE_OF[card] for card in view.hand}
                older = view.events[-RECALL.own : -RECALL.other]
                kept = [e for e in older if isinstance(e, Ask) and HOUSE_OF[e.card] in own]
                blank = msgspec.structs.replace(view, events=(*kept, *view.events[-RECALL.other :]))
                assert bot("novice", seed=1).choose(blank) == bot("novice", seed=1).choose(view)

    def test_it_completes_a_house_in_full_view(self):
        assert set(choices("novice", ruby_in_the_open())) == {Ask(0, 1, "ruby-dragon")}


class TestRegular:
    LAST_RUBY = Ask(0, 1, "ruby-dragon")

    def test_it_does_not_complete_a_house_that_the_opponents_could_then_steal(self):
        assert self.LAST_RUBY not in choices("regular", ruby_in_the_open())

    @pytest.mark.parametrize("options", [{"declare": "own-turn"}, {"standoff": 2}])
    def test_it_completes_and_claims_that_house_when_it_may_declare_after_asking(self, options):
        game = ruby_in_the_open(**options)
        assert set(choices("regular", game)) == {self.LAST_RUBY}
        game.play(self.LAST_RUBY)
        assert set(choices("regular", game)) == {Claim(0, "ruby")}

    def test_it_completes_that_house_with_the_repeat_that_begins_a_standoff(self):
        game = ruby_in_the_open()
        asked_before = (AskEvent(0, 1, "ruby-dragon", True), AskEvent(1, 0, "ruby-dragon", True))
        events = game.view(0).events + asked_before
        assert self.LAST_RUBY not in choices("regular", game, events=events, repeats=18)
        assert set(choices("regular", game, events=events, repeats=19)) == {self.LAST_RUBY}

    def test_with_no_standoff_to_come_it_stops_waiting_in_the_end(self):
        game = ruby_in_the_open(standoff=0)
        assert self.LAST_RUBY not in choices("regular", game, repeats=PATIENCE - 1)
        assert set(choices("regular", game, repeats=PATIENCE)) == {self.LAST_RUBY}

    def test_it_steals_a_house_however_long_ago_it_was_gathered(self):
        game = started(*TABLE)
        take(game, 1, "ruby-princess ruby-wizard")
        idle(game, 1)
        take(game, 0, court("ruby"))
        idle(game, 31)
        assert all(move == sneak(0, "ruby", 1) for move in choices("regular", game))
        assert sneak(0, "ruby", 1) not in choices("novice", game)

    @pytest.mark.parametrize("owner", ["dawn", "dusk"], ids=["races for", "defends"])
    def test_it_goes_after_the_last_house_of_a_realm(self, owner):
        game = started(
            f"gold {high('iron')} {high('ruby')}",
            f"{low('iron')} {low('ruby')} emerald",
            "silver copper",
            "",
        )
        for house in ("gold", "silver", "copper"):
            game.play(Claim(0, house))
        moves = choices("regular", game, houses=dict.fromkeys(game.houses, owner))
        assert {HOUSE_OF[move.card] for move in moves} == {"iron"}

    @pytest.mark.parametrize(("house", "ends"), [("gold", True), ("sapphire", False)])
    def test_it_runs_into_the_limit_only_when_it_is_ahead(self, house, ends):
        game = started(*TABLE, limit=3)
        game.play(Claim(0, house))
        while game.turn != 0 or game.view(0).repeats < 1:
            idle(game, 1)
        view = msgspec.structs.replace(game.view(0), repeats=2)
        game.play(bot("regular", seed=1).choose(view))
        assert (game.view(0).repeats > 0) == ends


class TestExpert:
    def test_it_asks_by_the_chance_of_a_hit_and_its_teams_share(self):
        for game in islice(positions(6, 1, Rules(declare="own-turn"), ["regular"]), 1, 25):
            view, move = game.view(game.turn), choices("expert", game)[0]
            odds, team = Odds(view), slice(view.seat % 2, None, 2)
            scores = {}
            for card, target in product(view.legal.ask.cards, view.legal.ask.targets):
                share = fmean(sum(odds.cards[it][team]) for it in HOUSE_CARDS[HOUSE_OF[card]])
                scores[Ask(view.seat, target, card)] = odds.cards[card][target] * (1 + share)
            if isinstance(move, Ask):
                assert scores[move] == pytest.approx(max(scores.values()))
            else:
                assert odds.chance(move) >= 0.9

    def test_it_leaves_the_last_card_of_an_open_house_until_it_could_declare(self):
        take_it = Ask(0, 1, "ruby-dragon")
        assert take_it not in choices("expert", ruby_in_the_open())
        assert set(choices("expert", ruby_in_the_open(), standoff=True)) == {take_it}
        assert set(choices("expert", ruby_in_the_open(declare="own-turn"))) == {take_it}

    def test_it_declares_at_90_percent_or_after_40_repeats_at_50(self):
        seen = set()
        for seed in range(4):
            for game in islice(positions(4, seed, levels=["regular"]), 1, None):
                if game.over or not (game.legal.claim and game.legal.ask):
                    continue
                view = game.view(game.turn)
                odds = Odds(view)
                best = max([*odds.claim.values(), *(it.chance for it in odds.sneak.values())])
                for repeats, nerve in ((39, 0.9), (40, 0.5)):
                    move = bot("expert").choose(msgspec.structs.replace(view, repeats=repeats))
                    declares = not isinstance(move, Ask)
                    assert declares == (best >= nerve - 1e-9)
                    assert not declares or odds.chance(move) == pytest.approx(best)
                    seen.add((repeats, declares, best < 0.9))
        assert len(seen) == 5
