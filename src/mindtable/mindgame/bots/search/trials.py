"""The kernel that makes real moves in imagined deals, and plays on by instinct."""

from mindtable.mindgame.bots.search.dealing import deal
from mindtable.mindgame.bots.search.instinct import decide, strength
from mindtable.mindgame.bots.search.rules import piles, play, words
from mindtable.mindgame.bots.search.rules.layout import NOTHING, Record
from mindtable.mindgame.compiling import kernel

_WORTH_OF_A_TURN = 0.998  # so that a sooner win is a better one
_MOST_MOVES = 1_000


@kernel
def try_moves(
    deck: Record, lore: Record, tables: Record, mind: Record, weights: Record, unseen: Record,
    moves: Record, turns: int, results: Record,
) -> None:  # fmt: skip
    """Fills each row of `results` from one deal. The first table has the known cards.

    A move gets the seat's chance of winning, after so many more turns with the same luck.
    With no `turns`, it gets instinct's chance of beginning so; and below that, 1 if its own turn
    gains an Affinity. The last move is for instinct's use.
    """
    table, own, seat = tables[2], moves[-1], unseen.seat
    for row in range(len(results)):
        deal(deck, tables, unseen)
        if not turns:
            decide(deck, lore, tables[1], mind, weights, own)
        for index in range(len(moves) - 1):
            move, results[row, index] = moves[index], 0.0
            if not turns:
                card = (
                    move.card if move.type == words.PLACE or move.type == words.ATTACK else NOTHING
                )
                for it in range(mind.count):
                    if mind.card[it] == card and (
                        card == NOTHING or mind.target[it] == move.target
                    ):
                        results[row, index] += mind.chances[it]
                continue
            tables[2], mind.source = tables[1], 0
            for _ in range(_MOST_MOVES):
                play.begin(deck, table, move)
                play.work(deck, table, move)
                if table.phase == words.OVER or (
                    table.turns > max(turns, 0) and table.phase == words.TURN
                ):
                    break
                move = own
                decide(deck, lore, table, mind, weights, move)
            if turns < 0:
                results[row, index] = piles.held(table, seat) > piles.held(tables[1], seat)
                continue
            winner = table.winner
            if table.phase == words.TURN and piles.wins(deck, table, table.turn):
                winner = table.turn
            chance, total = 1.0 * (winner == seat), 1.0
            for other in range(deck.players * (winner < 0 and table.phase != words.OVER)):
                share = strength(deck, lore, table, mind, weights, other)
                chance, total = chance + share * (other == seat), total + share
            results[row, index] = chance / total * _WORTH_OF_A_TURN**table.turns
