"""What counting proves, worked out House by House, so that an ask costs only its own House.

A House has a *quota* for each group of seats: the fewest of its unseen cards that they can hold
between them. A group's *slack* is its room for unseen cards, less its quotas in all Houses. By
Hall's theorem a deal fits exactly if no slack is negative. So a group with no slack can hold no
more than its quotas, and a seat must hold part of a House if others have no slack to take it.

A group is a mask of seats. A *table* is one integer with a byte for each group, so that one sum or
comparison serves them all.
"""

from functools import cache

SEATS = [[seat for seat in range(8) if group >> seat & 1] for group in range(256)]
"""The seats of each group."""

_EACH = int.from_bytes(bytes([1] * 6))  # a 1 for each card of a House
_LOW = 127 * _EACH


class Groups:
    """The tables for one number of players.

    A House is given as `allowed`, with a byte for each card: the group that may hold it, or 0 if it
    has been seen. Each seat in `shown` must hold one of those cards.
    """

    def __init__(self, players: int) -> None:
        groups = range(1 << players)

        def table(values: list[bool]) -> int:
            return int.from_bytes(bytes(values), "little")

        self.ones = table([True] * len(groups))
        self.tops = self.ones << 7
        """Added before a subtraction, a byte's top bit stays set unless the result is negative."""
        self.around = [table([0 < part == part & it for it in groups]) for part in groups]
        """By group, a 1 for each group that contains it; none for the empty one."""
        self.having = [self.around[1 << seat] for seat in range(players)]
        """By seat, a 1 for each group that it is in."""
        self.inside = [table([0 < it == it & whole for it in groups]) << 7 for whole in groups]
        """By group, the top bit of each of its parts but the empty one."""
        # By group, for each of its seats: how far on the groups with it lie from those without,
        # and the top bits and the whole bytes of those without.
        lacking = [self.ones ^ it for it in self.having]
        steps = [(8 << seat, it << 7, it * 255) for seat, it in enumerate(lacking)]
        self._steps = [[steps[seat] for seat in SEATS[group]] for group in groups]

    def marked(self, tops: int) -> list[int]:
        """The groups whose top bit is set."""
        found = []
        while tops:
            found.append(group := (tops.bit_length() >> 3) - 1)
            tops ^= 128 << 8 * group
        return found

    def measure(self, allowed: int, shown: int) -> tuple[int, int, int]:
        """Three tables: the cards confined to each group, its quota, and a bound.

        The bound is on how many more it would have to hold, if one other seat held none.
        """
        around, tops = self.around, self.tops
        a, b, c, d, e, f = allowed.to_bytes(6)
        quotas = confined = around[a] + around[b] + around[c] + around[d] + around[e] + around[f]
        for step, without, _ in self._steps[shown]:
            # Where the seat would join a group and add nothing to its quota, it now adds a card.
            quotas += ((tops + quotas - (quotas >> step)) & without) << step - 7
        bound, less = 0, tops - quotas
        for step, _, without in self._steps[(a | b | c | d | e | f) & ~shown]:
            bound |= (quotas >> step) + less & without
        return confined, quotas, bound & ~tops

    def holders(self, quotas: int, slack: int, seats: int) -> int:
        """Those of the seats that must hold an unseen card. `slack` has its top bits added."""
        slack += quotas
        for step, without, _ in self._steps[seats]:
            if slack - (quotas >> step) & without == without:
                seats ^= step >> 3
        return seats

    def narrow(
        self, allowed: int, shown: int, confined: int, quotas: int, full: list[int]
    ) -> tuple[int, int]:
        """`allowed`, less what the `full` groups rule out; and the askers who have just one."""
        left, single, counts = allowed, 0, confined.to_bytes(len(self.around), "little")
        for group in full:
            quota = quotas >> 8 * group & 255
            for askers, count in _parts(shown & group):
                # If one card for each of these askers, and the cards confined to the rest, make up
                # the whole quota, then the rest hold no other card.
                rest = group ^ askers
                if count + counts[rest] == quota and counts[rest] < counts[-1]:
                    single |= askers
                    outside = allowed & (255 ^ rest) * _EACH
                    left &= ~((((outside & _LOW) + _LOW | outside) >> 7 & _EACH) * rest)
        return left, single


groups_of = cache(Groups)


@cache
def _parts(group: int) -> list[tuple[int, int]]:
    """Each with its size."""
    return [(part, part.bit_count()) for part in range(group + 1) if part & group == part]
