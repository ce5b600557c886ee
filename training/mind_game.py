"""Learn the two networks of Mind Game's `master` by self-play, and write them over its weights.

python -m training.mind_game [--rounds 20000] [--out FILE]
"""

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np
from msgspec.structs import replace

from mindtable.mindgame import CardSet, load_cards
from mindtable.mindgame.bots.foresight.instinct import WEIGHTS, WEIGHTS_FILE, strength, take_turn
from mindtable.mindgame.bots.foresight.layout import (
    CHI,
    CHI_STACK,
    INSPIRATION,
    NOTHING,
    SEATS,
    TABLE,
    Record,
    blank,
    deck_of,
    numbers,
)
from mindtable.mindgame.bots.foresight.piles import carry, draw, hand_of, put, shuffle, wins
from mindtable.mindgame.bots.foresight.reading import HIDDEN, MIND, POSITION
from mindtable.mindgame.bots.foresight.rules import to_store
from mindtable.mindgame.cardsets.cards import AttackCard, BeingCard
from mindtable.mindgame.cardsets.checks import DEALT_CHI, DEALT_INSPIRATION
from mindtable.mindgame.compiling import kernel
from mindtable.mindgame.effects.terms import WHOLE

TABLE_SIZES = (2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6, 7)
MOST_TURNS = 300
TURNS_A_DECK, DECKS_A_ROUND = 350, 8
PATIENCE = 0.992
"""What a win is worth for each round that it is put off."""
TRACE, CURIOSITY, RATE = 0.75, 0.004, 0.004

STORY = np.dtype(
    [
        ("curiosity", np.float64),
        ("made", np.int64, MOST_TURNS),
        ("chances", np.float64, (MOST_TURNS + 1, SEATS)),
        ("target", np.float64, SEATS),
        ("positions", np.float32, (MOST_TURNS + 1, SEATS, POSITION)),
        ("moods", np.float32, (MOST_TURNS + 1, SEATS, HIDDEN)),
        ("blame", np.float32, HIDDEN),
        ("blames", np.float32, HIDDEN),
    ],
    align=True,
)


@kernel
def _deal(deck: Record, table: Record, cards: Record) -> None:
    for card in cards:
        put(deck, table, CHI_STACK if deck.kind[card] == CHI else INSPIRATION, card)
    shuffle(table, CHI_STACK, 0, WHOLE)
    shuffle(table, INSPIRATION, 0, WHOLE)
    for seat in range(deck.players):
        hand, table.beings[seat] = hand_of(seat), NOTHING
        draw(deck, table, seat, CHI_STACK, DEALT_CHI)
        draw(deck, table, seat, INSPIRATION, DEALT_INSPIRATION + 1)
        hidden = to_store(deck, table, seat, table.held[hand] > 1)
        last = table.piles[hand, table.sizes[hand] - 1] + 0
        carry(deck, table, hand, hand + 1, last if hidden == NOTHING else hidden)


@kernel
def _appraise(
    deck: Record, table: Record, mind: Record, weights: Record, story: Record, turn: int
) -> None:
    total = 1.0
    for seat in range(deck.players):
        story.chances[turn, seat] = strength(deck, table, mind, weights, seat, turn % deck.players)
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
def _favour(
    mind: Record, weights: Record, slopes: Record, story: Record, made: int, gain: float
) -> None:
    """The policy gradient of one turn, and a little entropy."""
    entropy = 0.0
    for row in range(mind.count):
        entropy -= mind.chances[row] * np.log(mind.chances[row])
    for unit in range(HIDDEN):
        story.blames[unit] = 0.0
    for row in range(mind.count):
        chance = mind.chances[row]
        push = gain * ((row == made) - chance)
        push -= story.curiosity * chance * (np.log(chance) + entropy)
        if abs(push) > 1e-5:
            _blame(story, mind.hidden[row], weights.liking, slopes.liking, push)
            _spread(story.blame, mind.turns[row], slopes.turn)
            for unit in range(HIDDEN):
                story.blames[unit] += story.blame[unit]
    _spread(story.blames, mind.position, slopes.position)


@kernel
def learn_from_game(
    deck: Record, table: Record, cards: Record, minds: Record, story: Record, weights: Record,
    slopes: Record,
) -> int:  # fmt: skip
    """Play one game, and add what it teaches to `slopes`. Returns its length in turns."""
    players, turns = deck.players, 0
    _deal(deck, table, cards)
    while True:
        _appraise(deck, table, minds[turns], weights, story, turns)
        if wins(deck, table, turns % players):
            for seat in range(players):
                story.chances[turns, seat] = seat == turns % players
            break
        if turns == min(MOST_TURNS, 50 * players):
            break
        story.made[turns] = take_turn(deck, table, minds[turns], weights, turns % players)
        turns += 1
    for seat in range(players):
        story.target[seat] = story.chances[turns, seat]
    for turn in range(turns - 1, -1, -1):
        for seat in range(players):
            later = TRACE * story.target[seat] + (1 - TRACE) * story.chances[turn + 1, seat]
            story.target[seat] = PATIENCE ** (1 / players) * later
            gain = story.target[seat] - story.chances[turn, seat]
            _blame(story, story.moods[turn, seat], weights.strength, slopes.strength, gain)
            _spread(story.blame, story.positions[turn, seat], slopes.standing)
            if seat == turn % players:
                _favour(minds[turn], weights, slopes, story, story.made[turn], gain * players / 2)
    return turns


def blend(chance: Random) -> CardSet:
    """Some cards of each built-in set, at other prices, so that it learns effects and not sets."""
    new, old = load_cards("second-sight"), load_cards("classic")
    cards = [card for card in new.cards if card.kind in ("chi", "affinity")]
    share = chance.random()
    for source, kept in ((new, 0.3 + 0.6 * share), (old, 0.8 - 0.6 * share)):
        playable: list[BeingCard | AttackCard] = [*source.beings.values(), *source.attacks.values()]
        cards += [
            replace(
                card,
                id=f"{source.name} {card.id}",
                cost=chance.choice([card.cost] * 3 + [2, 3]),
                copies=chance.choice([card.copies, 2]),
            )
            for card in playable
            if chance.random() < kept
        ]
    return CardSet(name="Blend", cards=tuple(cards))


def train(rounds: int, out: Path) -> None:
    chance, start = Random(0), time.process_time()
    sets = [load_cards("second-sight")] * 120 + [load_cards("classic")] * 60
    sets += [blend(chance) for _ in range(60)]
    decks = []
    for cards in sets:
        players = chance.choice(TABLE_SIZES)
        listed = np.array([numbers(cards)[it] for stack in cards.stacks() for it in stack])
        decks.append((deck_of(cards, players), listed))

    weights, slopes, tables = blank(WEIGHTS), blank(WEIGHTS), blank(TABLE)
    values, slope = (np.asarray(it).view(np.float32) for it in (weights, slopes))
    values[:] = np.random.default_rng(0).normal(0, 0.15, len(values))
    mean, square = np.zeros_like(values), np.zeros_like(values)
    minds, story = blank(MIND, MOST_TURNS + 1), blank(STORY)[0]
    empty, games = np.asarray(tables).view(np.uint8), 0
    table, learning = tables[0], (minds, story, weights[0], slopes[0])
    for number in range(1, rounds + 1):
        slope[:], story["curiosity"] = 0, CURIOSITY * (1.2 - number / rounds)
        for deck, listed in chance.choices(decks, k=DECKS_A_ROUND):
            turns = 0
            while turns < TURNS_A_DECK:
                empty[:] = 0
                table["chance"] = chance.randrange(1, 2**31 - 1)
                turns += 1 + learn_from_game(deck, table, listed, *learning)
                games += 1
        mean += 0.1 * (slope - mean)  # Adam
        square += max(0.01, 1 / number) * (slope * slope - square)
        values += RATE * (1.02 - number / rounds) * mean / (np.sqrt(square) + 1e-8)
        if number % 500 == 0 or number == rounds:
            print(f"round {number}: {games} games, {time.process_time() - start:.0f} s", flush=True)
            np.save(out, np.asarray(weights))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()
    train(options.rounds, options.out)
