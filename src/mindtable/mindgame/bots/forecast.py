"""What a rehearsal is worth to one seat: each flow is priced by that seat's odds."""

from collections.abc import Iterable, Sequence
from math import prod
from operator import itemgetter

from mindtable.mindgame.bots.appraisal import Appraisal, Lazy
from mindtable.mindgame.bots.rehearsal import ROOM, Flow, Fork, Rehearsal
from mindtable.mindgame.bots.worth import CHI, TEMPO
from mindtable.mindgame.cardsets.cards import DARK, LIGHT
from mindtable.mindgame.effects.terms import Kind
from mindtable.mindgame.engine.steps import open_zones
from mindtable.mindgame.engine.view import LegalPick
from mindtable.mindgame.inference.beliefs import STACK, expected_pick, place

_LOOT = 0.1  # the worth of a card taken for want of an Affinity

_Prospect = tuple[float, float, str, float]
"""How early to name a card, its chance of a hit, its id, and the harm that it would do."""


class Forecast(Appraisal):
    def price(self, rehearsal: Rehearsal) -> float:
        """Rivals are taken to choose what is worst for me."""
        worth = whole = self._sum(rehearsal.flows)
        for fork in rehearsal.forks:
            worth += (max if fork.chooser == self.seat else min)(self._ways(fork, whole).values())
            worth -= whole
        return worth

    def _ways(self, fork: Fork, whole: float) -> dict[int | None, float]:
        """What the card comes to with each answer, if it is worth `whole` when all goes well."""
        ways = {fork.usual: whole, **{seat: self._sum(it) for seat, it in fork.others.items()}}
        if None in ways and fork.own:  # whose price allows for failure already
            regret = ways[None] - whole + self._sum(fork.own)
            ways[fork.usual] += (1 - self.chance(fork.own[0])) * regret
        if not fork.optional:
            ways.pop(None, None)
        return ways

    def _sum(self, flows: Iterable[Flow]) -> float:
        total = 0.0
        for flow in flows:
            worth = self._flow(flow)
            if flow.optional and (worth < 0) == (flow.by == self.seat):
                continue
            total += worth
        return total

    def _flow(self, flow: Flow) -> float:
        how, by, owner = flow[:3]
        if flow.being:
            return self._moving_being(flow)
        if how == "moved":
            return self._of_mine(flow) if owner == self.seat else self._of_others(flow)
        if how == "seen":
            return self._sight(flow)
        assert owner is not None
        if how == "turn":
            return self._turn(owner, flow.count)
        if by == self.seat:  # what is called is priced once, for all who hear it
            return self.names(flow, (owner,))[0] if how == "named" else 0.0
        taken = flow._replace(how="moved", among=ROOM)
        piles = open_zones(flow.zone, self._cards.traits[self.view.beings[owner]])
        return 0.5 * self._sum(taken._replace(zone=zone) for zone in piles) / (len(piles) or 1)

    def _turn(self, seat: int, change: int) -> float:
        """A turn is worth most to a player who could win in it."""
        view, there = self.view, self.odds.affinities
        if view.owed[seat] == change or (change > 0 and view.extra_turn and seat == view.mover):
            return 0.0
        held = view.held if seat == self.seat else there[2 * seat + 1] + there[2 * seat + 2]
        return -change * self._stakes[seat] * (TEMPO + min(1.0, held / view.needs[seat]) ** 8)

    def chance(self, flow: Flow) -> float:
        """That a flow finds any card to act on."""
        if flow.how == "turn" or flow.being:
            return 1.0
        if flow.how in ("named", "called"):
            if flow.by != self.seat or flow.owner is None:
                return 0.4
            likeliest = self._prospects(flow, (flow.owner,))[: 1 if flow.until_miss else flow.count]
            return 1 - prod(1 - min(1.0, it[1]) for it in likeliest)
        size = self.view.size(flow.owner or 0, flow.zone)
        if not (size and flow.only):
            return float(size > 0)
        if flow.owner == self.seat:
            return float(bool(self._in_reach(flow)))
        reached = min(flow.among or flow.count, size)
        if flow.only != "affinity":
            return 1 - (1 - self._share(flow, flow.only, size)) ** reached
        where = self._where(flow)
        return 1 - prod(1 - min(1, it[where] * reached / size) for it in self.odds.rows.values())

    def _where(self, flow: Flow) -> int:
        return STACK if flow.owner is None else place(flow.owner, flow.zone)

    def _share(self, flow: Flow, kind: Kind, size: int) -> float:
        """How much of a pile that I cannot see is of a kind."""
        if flow.owner is None and (flow.zone == "chi" or kind == "chi"):
            return float(flow.zone == kind)
        if kind == "affinity":
            return self.odds.affinities[self._where(flow)] / size
        return min(1.0, self.odds.chi[self._where(flow)] / size) if kind == "chi" else 0.25

    # Cards that I know

    def _moving(self, card: str, flow: Flow, picked: Sequence[str] = ()) -> float:
        """What it is worth that one card goes that way, after the cards `picked`."""
        seat, (_, _, owner, _, receiver, to) = self.seat, flow[:6]
        if to is None:
            return (
                -0.04 if card in self._cards.affinities and card != self.view.last_shown else -0.01
            )
        if owner == receiver and to != "being":
            return self._keeping(card, flow, picked)
        worth = 0.0
        if owner == seat:
            worth -= 1.0 if card == self.spare and card in picked else self.loss(card)
        elif owner is not None:
            worth += self._harm(card) * self._stakes[owner]
        if receiver is None:
            return worth
        if to == "being":
            return worth + self.being(card, receiver, flow.by)
        if receiver == seat:
            return worth + self.gain(card, picked)
        return worth - self._harm(card) * self._stakes[receiver]

    def _keeping(self, card: str, flow: Flow, picked: Sequence[str]) -> float:
        """The same, for a card that stays with its owner."""
        view, sign = self.view, 1 if flow.to == "hand" else -1
        if flow.owner is None:
            return 0.0
        if flow.owner != self.seat:  # where I can get at it, or else where they cannot use it
            if card in self._cards.affinities:
                return sign * (self._arms[0] - self._arms[1] - 0.01)
            return -sign * self._harm(card)
        if flow.zone == "memory":
            return sign * self._recalling(card)
        hand = [it for it in view.hand if it not in picked]
        if card in self._cards.affinities and card == self._to_hide(hand, (*view.memory, *picked)):
            return 0.3 * view.held / self._need
        return -0.1 * abs(self.loss(card))

    def _best(
        self, flow: Flow, cards: Sequence[str], least: int, most: int
    ) -> tuple[float, tuple[str, ...]]:
        """What my best pick among those cards is worth, and the pick."""
        total, picked, left = 0.0, list[str](), list(cards)
        worths = {card: self._moving(card, flow) for card in set(left)}
        while len(picked) < most and left:
            worth, card = max(zip(worths.values(), worths, strict=True))
            if worth <= 0 and len(picked) >= least:
                break
            total += worth
            picked.append(card)
            left.remove(card)
            # A pick changes the worth of its like, and of Affinities; of no other card.
            for other in self._cards.affinities.intersection(left) | {card} if most > 1 else ():
                worths[other] = self._moving(other, flow, picked)
            if card not in left:
                del worths[card]
        return total, tuple(picked)

    def _flow_of(self, choice: LegalPick) -> Flow:
        owner = None if choice.zone in ("chi", "inspiration") else choice.owner
        way = self.seat, owner, choice.zone, choice.to_seat, choice.to, choice.most
        if choice.do != "name":
            return Flow("moved", *way)
        kind = self._cards.by_id[choice.cards[0]].kind if choice.cards else None
        return Flow("named", *way, only=kind, until_miss=choice.ordered)

    def _in_reach(self, flow: Flow) -> Sequence[str]:
        """Those of my cards that a flow may move."""
        pile, reach = self.view.hand, flow.among or flow.count
        if flow.zone == "memory":
            pile = self.view.memory[-reach:] if flow.bottom else self.view.memory[:reach]
        return [it for it in pile if self._cards.by_id[it].kind == flow.only] if flow.only else pile

    def _of_mine(self, flow: Flow) -> float:
        if not (cards := self._in_reach(flow)) or (flow.receiver, flow.to) == flow[2:4]:
            return 0.0
        count, size = flow.count, len(self.view.hand)
        share = min(1.0, (flow.among or count) / size) if flow.zone == "hand" else 1.0
        if not flow.among:
            return share * sum([self._moving(card, flow) for card in cards])
        if flow.by == self.seat:
            worth = self._best(flow, cards, 0 if flow.optional else count, count)[0]
            return worth * share if worth > 0 else worth
        worst = sorted(self._moving(card, flow) for card in cards)
        return sum(worst[:count]) * min(1.0, share * len(cards) / count, share**0.5)

    def _moving_being(self, flow: Flow) -> float:
        being, owner, receiver = flow.being, flow.owner, flow.receiver
        assert being
        assert owner is not None
        placer = self.view.placers[owner]
        worth = -self.being(being, owner, placer) * (0.4 if flow.how == "spent" else 1)
        if receiver is None:
            return worth
        if flow.to == "being":
            return worth + self.being(being, receiver, placer)
        return worth + self.gain(being) if receiver == self.seat else 0.6 * worth

    # Cards that I do not know

    def _of_others(self, flow: Flow) -> float:
        _, by, owner, zone, receiver, to, count, among, only = flow[:9]
        if not (size := self.view.size(owner or 0, zone)):
            return 0.0
        stakes, is_mine = self._stakes, receiver == self.seat
        harm = 0.0 if owner is None else stakes[owner]
        if (owner, zone) == (receiver, to):
            return 0.01 * min(size - 1, 3)
        gain = 0.0 if receiver is None else -stakes[receiver]
        reached = min(among or count, size)
        count = min(count, reached)
        if only == "chi" or zone == "chi":
            coins = min(count, reached * self._share(flow, "chi", size))
            if is_mine:
                return coins * (CHI * harm + (2 if among else 1.6) * self._chi_price)
            # What is buried refills the stack that I draw from.
            return coins * (CHI * (harm + gain) + 0.3 * self._chi_price * (to == "stack"))
        if only not in (None, "affinity"):
            return min(count, 0.25 * reached) * _LOOT * (harm + gain)

        where = self._where(flow)
        there = self.odds.affinities[where]
        if is_mine and not (self.view.clash or self._traits.no_clash) and owner is not None:
            if DARK in self._own:  # one of Dark and Light may be of no use to me
                there -= self.odds.light[where] * (0.8 if among else 1.3)
            elif LIGHT in self._own:
                there -= self.odds.dark[where] * (0.8 if among else 1.3)
        got, is_choosy = there * reached / size, among > count
        if among and by == owner != receiver and not only:  # they part with their worst
            got, is_choosy = max(0.0, got + count - reached), False
        elif among:
            got = expected_pick(got, count)
        others = 0 if only else count - got
        loot = others * _LOOT * (1 if is_choosy else 0.4 if owner is not None else 0.8)
        if owner == receiver:
            sign = 1 if to == "memory" else -1
            exposed = max(0, sign * (self._arms[1] - self._arms[0]))
            return sign * (2 * loot + 0.2 * got) * harm + 0.5 * got * exposed
        if not is_mine:
            return (got + loot) * (harm + gain)
        chi = min(self.odds.chi[where], size) * reached / size
        coins = min(others, chi) * (2.2 if is_choosy else 1.6) * self._chi_price
        return (got + loot) * harm + got + max(loot, coins)

    def _sight(self, flow: Flow) -> float:
        if flow.owner == self.seat:
            shown = len(self._cards.affinities.intersection(self._in_reach(flow)))
            return -0.04 * min(shown, flow.count) * (flow.receiver != self.seat)
        if flow.owner is None or flow.receiver not in (None, self.seat):
            return 0.0
        share = min(1.0, flow.count / (self.view.size(flow.owner, flow.zone) or 1))
        return 0.2 * self.odds.doubt(self._where(flow)) * share * min(1.0, max(self._arms))

    # Names

    def names(self, flow: Flow, victims: Sequence[int]) -> tuple[float, tuple[str, ...]]:
        """What it is worth to name cards to those rivals, and the names, likeliest first."""
        worth, going, names = 0.0, 1.0, list[str]()
        for _, chance, card, harm in self._prospects(flow, victims):
            if (gain := chance * self.gain(card, names) + harm) > 0:
                worth += going * gain
                going *= min(1.0, chance) if flow.until_miss else 1.0
                names.append(card)
                if len(names) == flow.count:
                    break
        # What is taken aloud is soon taken back, unless a Being guards it.
        return worth * (1.0 if self._traits.guard > 1 else 0.8), tuple(names)

    @Lazy
    def _known_prospects(self) -> dict[tuple[object, ...], list[_Prospect]]:
        return {}

    def _prospects(self, flow: Flow, victims: Sequence[int]) -> list[_Prospect]:
        key = flow.zone, flow.only, *victims
        if (found := self._known_prospects.get(key)) is None:
            found = self._known_prospects[key] = []
            kind, traits = flow.only or "affinity", self._cards.traits
            stakes = [
                (place(it, zone), self._stakes[it])
                for it in victims
                for zone in open_zones(flow.zone, traits[self.view.beings[it]])
            ]
            for card, row in (self.odds.rows if kind == "affinity" else self._spread(kind)).items():
                chance = harm = 0.0
                for where, stake in stakes:
                    chance += row[where]
                    harm += row[where] * stake
                if chance > 1e-3:
                    worth = 1.0 if kind == "affinity" else self._harm(card)
                    found.append(((chance + 0.3 * harm) * worth, chance, card, harm * worth))
            found.sort(key=itemgetter(0), reverse=True)
        return found

    def _spread(self, kind: Kind) -> dict[str, Sequence[float]]:
        """Like `Odds.rows`, for a kind that is not followed: its unseen cards are anywhere."""
        view = self.view
        sizes = [view.chi_count if kind == "chi" else view.inspiration_count]
        for seat, counts in enumerate(zip(view.hand_counts, view.memory_counts, strict=True)):
            sizes += (0, 0) if seat == self.seat else counts
        seen, rows = self._own + view.beings, dict[str, Sequence[float]]()
        for card in self._cards.of_kind[kind]:
            unseen = self._cards.by_id[card].copies - seen.count(card)
            rows[card] = [1 - (1 - size / (sum(sizes) or 1)) ** max(0, unseen) for size in sizes]
        return rows
