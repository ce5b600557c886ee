"""Games that are played in both copies of the rules at once."""

from itertools import cycle, islice
from random import Random

from mindtable import mindgame
from mindtable.core.errors import MalformedError
from mindtable.mindgame import Attack, Place
from mindtable.mindgame.bots.search.rules import layout, packing, piles, play, words
from mindtable.mindgame.cardsets.cards import PLAYER_COUNTS
from mindtable.mindgame.cardsets.checks import check_playable
from mindtable.mindgame.cardsets.reading import examine
from mindtable.mindgame.engine.luck import Luck
from tests.mindgame.positions import CARD_FILE, TELEPATHY, short_game
from tests.mindgame.random_sets import any_set

WISHES = mindgame.load_cards(CARD_FILE.with_name("wishes.toml"))


class SameLuck(Random):
    """The compiled rules' chance, for the engine. They keep a Hand in the set's order."""

    def __init__(self, game, state):
        self.game, self.state = game, state

    def sample(self, pile, count):
        is_hand = any(pile is hand for hand in self.game._table.hands)
        cards = list(self.game.rules.cards.in_order(pile) if is_hand else pile)
        for index in range(count):
            self.state = self.state * 48271 % piles.MODULUS
            other = index + int(self.state * (1 / piles.MODULUS) * (len(cards) - index))
            cards[index], cards[other] = cards[other], cards[index]
        return cards[:count]


def places_of(game):
    seats = [pile for pair in zip(game.hands, game.memories, strict=True) for pile in pair]
    return [game.inspiration_stack, game.chi_stack, *seats]


class Twins:
    """One game in both copies of the rules."""

    def __init__(self, game, seed):
        self.game, self.luck = game, SameLuck(game, 1 + seed * 7919 % 10**9)
        game._chance = Luck(self.luck)
        self.deck = packing.deck_of(game.rules.cards, game.players)
        self.ids = {number: card for card, number in packing.numbers(game.rules.cards).items()}
        self.repack()

    def repack(self):
        self.table = layout.blank(layout.TABLE)[0]
        view = self.game.view(self.game.turn, legal=False)
        packing.pack_table(self.table, view, places_of(self.game))
        self.table["chance"] = self.luck.state

    def play(self, move):
        packed = packing.pack_moves(self.game.view(move.seat, legal=False), [move])[0]
        self.game.play(move)
        play.begin(self.deck, self.table, packed)
        play.work(self.deck, self.table, packed)
        assert self.compiled() == self.readable(), move

    def cards(self, numbers):
        return tuple(self.ids[it] for it in numbers.tolist())

    def piles(self, table):
        sizes = table["sizes"][: 2 + 2 * self.game.players]
        return [self.cards(table["piles"][at, :size]) for at, size in enumerate(sizes)]

    def compiled(self):
        it, players = self.table, self.game.players
        is_asking, is_over = it["phase"] == words.PICK, it["phase"] == words.OVER
        return {
            "piles": self.piles(it),
            "beings": self.cards(it["beings"][:players]),
            "seats": [tuple(it[name][:players].tolist()) for name in ("placers", "owed")],
            "course": [it[name] for name in ("phase", "mover", "round", "extra_turn", "chance")],
            "turn": it["winner"] if is_over else it["turn"],
            "question": [it[name] for name in ("asking", "owner", "most", "depth", "acts")]
            if is_asking
            else None,
            "seen": self.cards(it["found"][: it["seen"]]) if self.game._table.seen else (),
        }

    def readable(self):
        it, asked = self.game._table, self.game._table.question
        placers = tuple(-1 if seat is None else seat for seat in it.placers)
        return {
            "piles": places_of(self.game),
            "beings": it.beings,
            "seats": [placers, it.owed],
            "course": [words.CODES[it.phase], it.mover, it.round, it.extra_turn, self.luck.state],
            "turn": {"draw": -1, None: it.turn}.get(it.winner, it.winner),
            "question": asked
            and [words.CODES[asked.do], asked.owner, asked.most, len(asked.agenda), asked.acts],
            "seen": it.seen,
        }


def any_move(view, chance):
    """Each type of move, and each card, is as likely as another, but Actions come first."""
    kinds = {}
    for move in islice(mindgame.legal_moves(view), 300):
        is_action = isinstance(move, Place | Attack)
        kinds.setdefault((type(move), is_action and move.card), []).append(move)
    odds = [0.1 if kind is mindgame.Reveal else 1 for kind, _ in kinds]
    return chance.choice(chance.choices([*kinds.values()], odds)[0])


def is_playable(cards, players):
    try:
        check_playable(cards, players)
    except MalformedError:
        return False
    return True


def games(count):
    """Every fourth is of a set that somebody wrote, and the others of random ones."""
    built_in = [mindgame.load_cards(name) for name in ("second-sight", "second-sight-1")]
    written = cycle([WISHES, *built_in, WISHES, TELEPATHY])
    for seed in range(count):
        chance = Random(seed)
        cards = examine(any_set(chance)).cards if seed % 4 else next(written)
        if sizes := cards and [it for it in PLAYER_COUNTS if is_playable(cards, it)]:
            yield Twins(short_game(chance.choice(sizes), seed, cards, 16), seed), chance
