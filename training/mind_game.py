"""Learn the two networks of Mind Game's `expert` and `master` by self-play.

python -m training.mind_game [--rounds 20000] [--start FILE] [--out weights/mind-game.npy]
"""

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np
from msgspec.structs import replace

from mindtable.mindgame import CardSet, load_cards
from mindtable.mindgame.bots.search.instinct import WEIGHTS, decide, strength
from mindtable.mindgame.bots.search.lore import lore_of
from mindtable.mindgame.bots.search.reading import HIDDEN, MIND, POSITION
from mindtable.mindgame.bots.search.rules import piles, play, words
from mindtable.mindgame.bots.search.rules.layout import (
    CHI_STACK,
    INSPIRATION,
    MOVE,
    NOTHING,
    SEATS,
    TABLE,
    UNSET,
    Record,
    blank,
    record,
)
from mindtable.mindgame.bots.search.rules.packing import deck_of, numbers
from mindtable.mindgame.cardsets.cards import AttackCard, BeingCard
from mindtable.mindgame.cardsets.checks import DEALT_CHI, DEALT_INSPIRATION
from mindtable.mindgame.cardsets.reading import examine
from mindtable.mindgame.compiling import kernel
from tests.mindgame.random_sets import any_set

WISHES = Path(__file__).parent.parent / "tests" / "mindgame" / "wishes.toml"
TABLE_SIZES = (2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 7)
MOST_TURNS = 300
TURNS_A_DECK, DECKS_A_ROUND = 350, 8
PATIENCE = 0.992
"""What a win is worth for each round that it is put off."""
TRACE, CURIOSITY, RATE = 0.75, 0.004, 0.004

STORY = record(
    np.float64,
    "curiosity",
    ("movers", np.int64, MOST_TURNS),
    ("chances", np.float64, (MOST_TURNS + 1, SEATS)),
    ("target", np.float64, SEATS),
    ("positions", np.float32, (MOST_TURNS + 1, SEATS, POSITION)),
    ("moods", np.float32, (MOST_TURNS + 1, SEATS, HIDDEN)),
    ("blame", np.float32, HIDDEN),
    ("blames", np.float32, HIDDEN),
    ("move", MOVE),
)


@kernel
def _deal(deck: Record, table: Record, cards: Record) -> None:
    piles.sample(table, cards, len(cards), len(cards))
    for card in cards:
        stack = CHI_STACK if deck.cards[card].kind == words.CHI else INSPIRATION
        piles.put(deck, table, stack, card, False)
    for seat in range(deck.players):
        piles.stand(table, seat, NOTHING, UNSET)
        piles.draw(deck, table, seat, CHI_STACK, DEALT_CHI)
        piles.draw(deck, table, seat, INSPIRATION, DEALT_INSPIRATION + 1)
    table.phase, table.answered = words.START, UNSET


@kernel
def _appraise(
    deck: Record, lore: Record, table: Record, mind: Record, weights: Record, story: Record
) -> None:
    total, turn = 1.0, table.turns - 1
    for seat in range(deck.players):
        story.chances[turn, seat] = strength(deck, lore, table, mind, weights, seat)
        total += story.chances[turn, seat]
        for index in range(POSITION):
            story.positions[turn, seat, index] = mind.position[index]
        for unit in range(HIDDEN):
            story.moods[turn, seat, unit] = mind.mood[unit]
    for seat in range(deck.players):
        story.chances[turn, seat] /= total


@kernel
def _blame(story: Record, layer: Record, out: Record, out_slope: Record, push: float) -> None:
    """From an output's slope to its hidden layer's."""
    for unit in range(HIDDEN):
        out_slope[unit] += np.float32(push) * max(layer[unit], np.float32(0))
        story.blame[unit] = np.float32(push) * out[unit] * np.float32(layer[unit] > 0)


@kernel
def _spread(blame: Record, inputs: Record, slope: Record) -> None:
    for index in range(len(inputs)):
        value = inputs[index]
        if value:
            for unit in range(HIDDEN):
                slope[index, unit] += value * blame[unit]


@kernel
def _favour(mind: Record, weights: Record, slopes: Record, story: Record, gain: float) -> None:
    """The policy gradient of one turn, and a little entropy."""
    entropy = 0.0
    for row in range(mind.count):
        entropy -= mind.chances[row] * np.log(mind.chances[row])
    for unit in range(HIDDEN):
        story.blames[unit] = 0.0
    for row in range(mind.count):
        chance = mind.chances[row]
        push = gain * ((row == mind.row) - chance)
        push -= story.curiosity * chance * (np.log(chance) + entropy)
        if abs(push) > 1e-5:
            _blame(story, mind.hidden[row], weights.liking, slopes.liking, push)
            _spread(story.blame, mind.turns[row], slopes.turn)
            for unit in range(HIDDEN):
                story.blames[unit] += story.blame[unit]
    _spread(story.blames, mind.position, slopes.position)


@kernel
def learn_from_game(
    deck: Record, lore: Record, cards: Record, table: Record, minds: Record, story: Record,
    weights: Record, slopes: Record,
) -> int:  # fmt: skip
    """Play one game, and add what it teaches to `slopes`. Returns its length in turns."""
    players, turns, mind = deck.players, 0, minds[-1]
    _deal(deck, table, cards)
    while True:
        if table.phase == words.TURN:
            turns = table.turns - 1
            mind = minds[turns]
            _appraise(deck, lore, table, mind, weights, story)
            if piles.wins(deck, table, table.turn):
                for seat in range(players):
                    story.chances[turns, seat] = seat == table.turn
                break
            if turns == min(MOST_TURNS, 50 * players):
                break
            story.movers[turns] = table.turn
        elif table.phase == words.START:
            mind.source = 0
        decide(deck, lore, table, mind, weights, story.move)
        play.begin(deck, table, story.move)
        play.work(deck, table, story.move)
    for seat in range(players):
        story.target[seat] = story.chances[turns, seat]
    for turn in range(turns - 1, -1, -1):
        for seat in range(players):
            later = TRACE * story.target[seat] + (1 - TRACE) * story.chances[turn + 1, seat]
            story.target[seat] = PATIENCE ** (1 / players) * later
            gain = story.target[seat] - story.chances[turn, seat]
            _blame(story, story.moods[turn, seat], weights.strength, slopes.strength, gain)
            _spread(story.blame, story.positions[turn, seat], slopes.standing)
            if seat == story.movers[turn]:
                _favour(minds[turn], weights, slopes, story, gain * players / 2)
    return int(turns)


def blend(chance: Random, sources: list[CardSet]) -> CardSet:
    """Some cards of each set, at other prices, so that it learns effects and not sets."""
    cards = [card for card in sources[0].cards if card.kind in ("chi", "affinity")]
    share, made_up = chance.random(), examine(any_set(chance)).cards
    shares = (0.3 + 0.6 * share, 0.7 - 0.6 * share, 0.6)
    for number, (source, kept) in enumerate(zip([*sources, made_up], shares, strict=True)):
        playable: list[BeingCard | AttackCard] = []
        playable += [*source.beings.values(), *source.attacks.values()] if source else []
        cards += [
            replace(
                card,
                id=f"{number} {card.id}",
                cost=chance.choice([card.cost] * 3 + [2, 3]),
                copies=chance.choice([card.copies, 2]),
            )
            for card in playable
            if chance.random() < kept
        ]
    return CardSet(name="Blend", cards=tuple(cards))


def card_sets(chance: Random) -> list[CardSet]:
    usual, wishes = load_cards(), load_cards(WISHES)
    sets = [usual, load_cards("classic")] * 72 + [load_cards("second-sight-1")] * 48 + [wishes] * 12
    return sets + [blend(chance, [usual, wishes]) for _ in range(36)]


def train(rounds: int, start: Path | None, out: Path, *, only_appraisal: bool = False) -> None:
    chance, began = Random(0), time.process_time()
    decks = []
    for cards in card_sets(chance):
        players = chance.choice(TABLE_SIZES)
        listed = np.array([numbers(cards)[it] for stack in cards.stacks() for it in stack])
        decks.append((deck_of(cards, players), lore_of(cards, players), listed))

    weights, slopes, tables = (
        np.load(start) if start else blank(WEIGHTS),
        blank(WEIGHTS),
        blank(TABLE),
    )
    values, slope = weights.view(np.float32), slopes.view(np.float32)
    if not start:
        values[:] = np.random.default_rng(0).normal(0, 0.15, len(values))
    rate = RATE / 2 if start else RATE
    mean, square = np.zeros_like(values), np.zeros_like(values)
    minds, story = blank(MIND, MOST_TURNS + 1), blank(STORY)[0]
    empty, games = tables.view(np.uint8), 0
    table, learning = tables[0], (minds, story, weights[0], slopes[0])
    out.parent.mkdir(exist_ok=True)
    for number in range(1, rounds + 1):
        slope[:], story["curiosity"] = 0, CURIOSITY * (1.2 - number / rounds)
        for deck in chance.choices(decks, k=DECKS_A_ROUND):
            turns = 0
            while turns < TURNS_A_DECK:
                empty[:] = 0
                table["chance"] = chance.randrange(1, piles.MODULUS)
                turns += 1 + learn_from_game(*deck, table, *learning)
                games += 1
        for name in ("position", "turn", "liking") if only_appraisal else ():
            slopes[name] = 0
        mean += 0.1 * (slope - mean)  # Adam
        square += max(0.01, 1 / number) * (slope * slope - square)
        values += rate * (1.02 - number / rounds) * mean / (np.sqrt(square) + 1e-8)
        if number % 500 == 0 or number == rounds:
            print(f"round {number}: {games} games, {time.process_time() - began:.0f} s", flush=True)
            np.save(out, weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--start", type=Path, help="go on from these weights")
    parser.add_argument("--out", type=Path, default=Path("weights", "mind-game.npy"))
    options = parser.parse_args()
    train(options.rounds, options.start, options.out)
