"""What a card's text calls each player, so that no "they" can be mistaken."""

from typing import NamedTuple

from mindtable.core.words import say
from mindtable.mindgame.effects.terms import GROUPS, NEIGHBOURS, STACKS, Pile, Who


class Party(NamedTuple):
    who: Who
    beside: "Party | None" = None
    """The player whose neighbour they are."""


YOU, TARGET, CHOSEN = Party("you"), Party("target"), Party("chosen")


class Mention(NamedTuple):
    who: str
    """A variant of the message `player`, or else `neighbour`."""
    name: str

    def pile(self, zone: Pile) -> str:
        who = "nobody" if zone in STACKS else self.who
        return say("mindgame/cards:pile", who=who, name=self.name, zone=zone)


class Mentions:
    """Players must be mentioned in the order in which the sentence has them."""

    def __init__(self, target: str) -> None:
        """`target` is what that player is called when no pronoun will do."""
        self.target = target
        self.before: set[Party | None] = set()
        """Those of the last sentence that had any. None stands for one whom "they" cannot mean."""
        self._now: list[Party] = []
        self._doer: Party | None = None

    def of(self, party: Party, *, subject: bool = False) -> Mention:
        who = self._variant(party)
        if who in NEIGHBOURS and party.beside:
            beside = self.of(party.beside)
            name = say("mindgame/cards:neighbour", side=who, who=beside.who, name=beside.name)
            mention = Mention("neighbour", name)
        else:
            mention = Mention(who, say("mindgame/cards:player", who=who, subject=subject))
        self._now += [party] * (party != YOU)
        self._doer = party if subject else self._doer
        return mention

    def _variant(self, party: Party) -> str:
        if party == YOU:
            return "you"
        if party == self._doer:
            return "they" if self.before | {*self._now} <= {party, None} else "own"
        if ({*self._now} or self.before) == {party}:
            return "they"
        if party.who in GROUPS and party in self._now:
            return f"member-of-{party.who}"
        if self._now[-1:] == [party]:
            return "that"
        return self.target if party == TARGET else party.who

    def end_sentence(self) -> None:
        """A group is named afresh in each sentence, as is the neighbour of anyone but you."""
        now = {None if it.who in GROUPS or it.beside not in (None, YOU) else it for it in self._now}
        self.before, self._now, self._doer = now or self.before, [], None
