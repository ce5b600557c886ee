"""A reader of puzzles' proofs, who knows the table, and of the moves only what has been said.

It shares no code with the deduction, and takes one step a sentence, so a skipped step stops it.
"""

import re

from mindtable.mindwar.coach.words import kind
from mindtable.mindwar.engine.cards import HOUSE_OF, card_name
from mindtable.mindwar.engine.moves import AskEvent


class Reader:
    def __init__(self, game, clues, names):
        self.view, self.clues, self.names = game.view(game.turn), clues, names
        self.hands = game.hands
        others = {seat for seat, hand in enumerate(game.hands) if hand} - {game.turn}
        self.unseen = {card for seat in others for card in game.hands[seat]}
        self.may = {card: others.copy() for card in self.unseen}
        self.may |= {card: {game.turn} for card in self.view.hand}

    def read(self, lines):
        for line in lines:
            self.rooms = []  # a seat, how many cards, and of which kinds
            for sentence in line.removesuffix(".").split(". "):
                step, match = next((s, m) for p, s in STEPS if (m := re.fullmatch(p, sentence)))
                step(self, *match.groups())

    def cards(self, text):
        return {card for card in self.may if re.search(rf"\b{card_name(card)}\b", text)}

    def seats(self, text):
        return {seat for seat, name in enumerate(self.names) if name in text}

    def ask(self, number):
        assert int(number) in self.clues
        return self.view.events[int(number) - 1]

    def moves_after(self, card, number):
        later = self.view.events[int(number) :]
        return any(isinstance(it, AskEvent) and it.hit and it.card == card for it in later)

    def own(self, cards):
        assert self.cards(cards) <= set(self.view.hand)

    def took(self, name, parts):
        for words, number in re.findall(r"(.+?) at move (\d+)", parts):
            ask = self.ask(number)
            assert ({ask.seat}, {ask.card}, ask.hit) == (self.seats(name), self.cards(words), True)
            assert not self.moves_after(ask.card, number)
            self.may[ask.card] = {ask.seat}
            self.unseen.remove(ask.card)

    def lacked(self, words, negated, who, reasons):
        (card,) = self.cards(words)
        for name, verb, number in re.findall(r"(\w+) (asked|did).*? it at move (\d+)", reasons):
            ask = self.ask(number)
            seat = ask.seat if verb == "asked" else ask.target
            assert (ask.card, ask.hit, self.names[seat]) == (card, False, name)
            assert not self.moves_after(card, number)
            self.may[card].discard(seat)
        assert (
            not self.may[card] & self.seats(who) if negated else self.may[card] == self.seats(who)
        )

    def shown(self, name, house, number):
        ask = self.ask(number)
        assert (self.names[ask.seat], kind(HOUSE_OF[ask.card])) == (name, house)
        assert house in {kind(HOUSE_OF[it]) for it in self.unseen & set(self.hands[ask.seat])}
        return ask.seat, 1, {HOUSE_OF[ask.card]}

    def asked(self, *groups):
        self.rooms.append(self.shown(*groups))

    def hand(self, name, count, parts):
        (seat,), parts = self.seats(name), parts or f"{count} more"
        taken = [card for card in self.may.keys() - self.unseen if self.may[card] == {seat}]
        shown = re.findall(r"an unseen ([\w ]+) card \(shown by asking at move (\d+)", parts)
        free = {*HOUSE_OF.values()}.difference(*(self.shown(name, *it)[2] for it in shown))
        said = [int(it[1]) if (it := re.search(rf"(\d+) {x}", parts)) else 0 for x in ("ta", "mo")]
        assert said == [len(taken), int(count) - len(taken) - len(shown)]
        assert int(count) == self.view.counts[seat]
        if said[1]:
            self.rooms.append((seat, said[1], free))
        else:
            self.fill(seat, free, set())

    def fill(self, seat, houses, cards):
        for card in self.unseen - cards:
            self.may[card] -= {seat} if HOUSE_OF[card] in houses else set()

    def takers(self, card):
        return {it for it, _, houses in self.rooms if HOUSE_OF[card] in houses} & self.may[card]

    def left(self, words):
        cards = {card for card in self.unseen if self.takers(card)}
        assert len(cards) == sum(size for _, size, _ in self.rooms)
        assert cards == self.cards(words) or words == f"{len(cards)} of the cards in play"
        self.may |= {card: self.takers(card) for card in cards}

    def crowded(self, words, who):
        cards = self.cards(words)
        assert all(self.may[card] == self.takers(card) <= self.seats(who) for card in cards)
        assert len(cards) == sum(size for _, size, _ in self.rooms)
        for seat, _, houses in self.rooms:
            self.fill(seat, houses, cards)

    def so(self, words, who):
        assert all(self.may[card] <= self.seats(who) for card in self.cards(words))


STEPS = [
    (r"You hold (.+)", Reader.own),
    (r"(\w+) took (.+), and nobody has taken \w+ since", Reader.took),
    (r"(The .+) is (not )?with (.+?): (.+)", Reader.lacked),
    (r"(\w+) asked for (.+) at move (\d+), so has an unseen \2 card", Reader.asked),
    (r"(\w+) has (\d+) cards?(?:: (.+))?", Reader.hand),
    (r"(\w+)’s hand of (\d+) is accounted for: (.+)", Reader.hand),
    (r"Only (.+) (?:is|are) left for .+ to be", Reader.left),
    (r"(The .+) can only be with (.+), which fills .+", Reader.crowded),
    (r"So (.+) must be with (.+)", Reader.so),
]
