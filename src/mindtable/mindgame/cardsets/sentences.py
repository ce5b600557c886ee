"""A sentence for each step of a script. It reads only orders, and so knows no operation."""

from collections.abc import Iterator, Sequence
from typing import Any

from mindtable.core.words import say
from mindtable.mindgame.cardsets.mentions import CHOSEN, TARGET, YOU, Mentions, Party
from mindtable.mindgame.effects.conditions import SIZES, Comparison, Count
from mindtable.mindgame.effects.operations import order_of
from mindtable.mindgame.effects.steps import Order, Step
from mindtable.mindgame.effects.terms import NEIGHBOURS, STACKS, WHOLE, Aim, Who
from mindtable.mindgame.effects.triggers import WATCHING, WITH_RIVAL, Trigger


class Script:
    """The steps of an Attack with some aim, or of a Being on some trigger."""

    def __init__(
        self, steps: Sequence[Step], cause: Aim | Trigger, *, returns: bool = False
    ) -> None:
        self._words, self._orders = [it.do for it in steps], [*map(order_of, steps)]
        self._cause, self._returns = cause, returns
        self._has_target = cause in ("other", "any", "all") or cause in WITH_RIVAL
        is_titled = cause in ("attacked", "robbed")
        self._title = cause if is_titled else "mover" if cause in WATCHING else "target"
        self._mentions = Mentions(self._title)
        first = self._orders[0]
        self._asks_all = cause == "all" and first.act == "name" and first.plain
        self._asks_all &= first.owner == "target"
        self._at = 0

    def sentences(self, lead: str, *, is_aimed: bool = False) -> Iterator[str]:
        """`is_aimed` if the card has said already who its target is."""
        mentions = self._mentions
        if is_aimed or self._cause in WITH_RIVAL:
            mentions.before = {TARGET}
        elif self._asks_all or self._names_target_in_passing():
            mentions.target = self._cause
        elif self._has_target:
            yield say("mindgame/cards:aim", aim=self._cause)
            mentions.before = {TARGET}
        for at in range(len(self._orders)):
            self._at = at
            if self._asks_all and at == 1:
                yield say("mindgame/cards:aim", aim="next")
            is_first = at <= self._asks_all
            yield self._sentence(lead if is_first else "then")
            mentions.end_sentence()
            mentions.target = self._title

    def _names_target_in_passing(self) -> bool:
        """As in "See a rival's Hand"."""
        first = self._orders[0]
        roles = {role for it in self._orders for role in (it.doer, it.owner, it.receiver)}
        is_plain = first.doer == "you" and not first.test and first.act != "turns"
        is_alone = roles <= {"you", "target"} and all(it.act != "choose" for it in self._orders)
        has_one = self._cause in ("other", "any") and "target" in (first.owner, first.receiver)
        return is_plain and is_alone and has_one

    @property
    def _order(self) -> Order:
        return self._orders[self._at]

    def _party(self, who: Who) -> Party:
        """As the engine casts a step."""
        order = self._order
        if who in NEIGHBOURS:
            beside = order.group or ("you" if order.doer in NEIGHBOURS else order.doer)
            return Party(who, self._party(beside))
        return YOU if who == "target" and not self._has_target else Party(who)

    def _sentence(self, lead: str) -> str:
        order, test, group, proviso = self._order, self._order.test, "", ""
        follows = test is not None and _is_of_result(test)
        has_neighbour = order.owner in NEIGHBOURS or order.receiver in NEIGHBOURS
        is_plain = order.doer == order.group or (
            order.doer == "you" and not (order.may or has_neighbour)
        )
        if order.group and (not is_plain or (test and not follows)):
            group = self._mentions.of(Party(order.group)).name
        last = self._orders[self._at - 1].test if self._at else None
        if test and follows and last and _is_of_result(last) and (link := _link(last, test)):
            lead = link
        elif test:
            proviso = self._test(test)
        clause = self._clause()
        if proviso and not follows:
            clause = say("mindgame/cards:provided", test=proviso, clause=clause)
        if group:
            clause = say("mindgame/cards:for-each", group=group, clause=clause)
        if proviso and follows:
            clause = say("mindgame/cards:provided", test=proviso, clause=clause)
            lead = "first"
        elif lead == "then" and (proviso or group):
            lead = "next"
        text = " ".join(say("mindgame/cards:sentence", lead=lead, clause=clause).split())
        return text[0].upper() + text[1:]

    def _clause(self) -> str:
        order, values = self._order, self._values()
        clause = say(f"mindgame/cards:do-{self._words[self._at]}", **values).strip()
        if order.leave:
            clause = say("mindgame/cards:leaving", clause=clause, leave=order.leave)
        if order.shown and order.to and values["manner"] != "seen":
            clause = say("mindgame/cards:shown", clause=clause)
        if order.rest_under:
            clause = say("mindgame/cards:rest-under", clause=clause)
        if order.together:
            clause = say("mindgame/cards:together", clause=clause)
        if order.amount == "half":
            things = say("mindgame/cards:things", count="cards", place=values["again"], many=True)
            return say("mindgame/cards:where-half", clause=clause, things=things)
        if not isinstance(order.amount, int):
            return say("mindgame/cards:where", clause=clause, things=self._things(order.amount))
        return clause

    def _values(self) -> dict[str, Any]:
        """For an operation's message. The catalogue says what each one means."""
        order, mentions = self._order, self._mentions
        doer, owner, receiver = map(self._party, (order.doer, order.owner, order.receiver))
        if order.act == "turns" and doer == YOU and not order.may:
            doer = owner
        is_pair = {owner, receiver} == {TARGET, CHOSEN} == mentions.before and doer == YOU
        subject = mentions.of(doer, subject=True)
        source, again, goal = map(mentions.of, (owner, owner, receiver))
        target = mentions.of(self._party("target") if order.act == "choose" else YOU)
        if order.act == "choose":
            mentions.of(CHOSEN)

        manner = _manner(order, doer == owner)
        # "Up to one of your own" is better said with "may".
        is_offer = manner == "offer" and order.amount == 1 and not order.may
        only = "chi" if order.zone == "chi" and not order.see else order.only
        see = "all" if order.see == WHOLE else order.see
        home = "chi" if "chi" in (order.zone, only) else "inspiration"
        is_mixed = order.zone in ("hand", "memory") and not only
        return {
            "doer": subject.name,
            "person": subject.who if subject.who in ("you", "they") else "one",
            "may": order.may or is_offer,
            "owner": source.name,
            "source": source.pile(order.zone),
            "again": again.pile(order.zone),
            "receiver": goal.name,
            "goal": goal.pile(order.to) if order.to and order.to != "stack" else "",
            "receiver_is": goal.who,
            "target": target.name,
            "target_is": target.who,
            "inward": doer == owner,
            "pair": is_pair and order.zone == order.to,
            "manner": manner,
            "count": _count(order),
            "optional": order.optional and not is_offer,
            "see": see,
            "among": "it" if see == 1 == order.amount and not (order.optional or only) else see,
            "only": only or "any",
            "to": home if order.to == "stack" and not is_mixed else order.to or "",
            "returns": self._returns,
            **{
                key: getattr(order, key) for key in ("zone", "top", "bottom", "shown", "until_miss")
            },
        }

    def _test(self, test: Comparison) -> str:
        if not (bounds := test.bounds):
            greater, lesser = map(self._things, test[:2])  # type: ignore[arg-type]
            return say("mindgame/cards:if-more", greater=greater, lesser=lesser, denied=test.denied)
        count, least, most = bounds
        if count != "result":
            values = self._counting(count)
            thing, things = (say("mindgame/cards:things", many=it, **values) for it in (0, 1))
            return say(
                "mindgame/cards:if-count", least=least, most=most, thing=thing, things=things
            )
        result, last = self._result(), self._orders[self._at - 1]
        is_whether = (least or most + 1) == 1 and not (result["step"] or last.group or last.test)
        is_clear = last.doer == "you" or self._mentions.before == {Party(last.doer)}
        if is_whether and is_clear and last.act != "name" and (last.may or last.optional):
            who = "you" if last.doer == "you" else "they"
            return say("mindgame/cards:if-done", who=who, least=least, **result)
        is_one_name = result["outcome"] == "named" and last.amount == 1 and not last.may
        if is_whether and (is_one_name or result["outcome"] == "done"):
            return say("mindgame/cards:if-done", who="it", least=least, **result)
        return say("mindgame/cards:if-result", least=least, most=most, **result)

    def _things(self, count: Count) -> str:
        return say("mindgame/cards:things", many=True, **self._counting(count))

    def _counting(self, count: Count) -> dict[str, Any]:
        if count not in SIZES or SIZES[count].whose == "everyone":
            return {"count": count, **(self._result() if count == "result" else {})}
        whose, pile = SIZES[count]
        holder = self._mentions.of(self._party(self._order.them) if whose == "them" else YOU)
        if pile == "being":
            return {"count": "being", "place": holder.name}
        return {"count": "cards", "place": holder.pile(pile)}

    def _result(self) -> dict[str, Any]:
        """What the last step to set the result did, and which step it was if others came since."""
        at = max(at for at in range(self._at) if self._orders[at].reports)
        order = self._orders[at]
        if order.act == "name":
            outcome = "asked" if self._asks_all and not at else "named"
        else:
            outcome = "done" if order.act != "move" else "moved" if order.to else "shown"
        step = 0 if at == self._at - 1 else at + 1
        return {"outcome": outcome, "step": step, "do": self._words[at]}


def _is_of_result(test: Comparison) -> bool:
    return test.bounds is not None and test.bounds.counted == "result"


def _link(last: Comparison, test: Comparison) -> str:
    """How a test of the result follows another, if it is the same test or its opposite."""
    if last.bounds == test.bounds:
        return "also"
    return "otherwise" if last._replace(denied=not last.denied).bounds == test.bounds else ""


def _manner(order: Order, is_own: bool) -> str:
    if order.zone == "being":
        return "being"
    is_known = is_own and order.see == WHOLE and order.zone not in STACKS
    if order.see and not (is_known and (order.deed in ("give", "show") or not order.shown)):
        return "seen"
    if _count(order) == "all" and not order.optional:
        return "every" if order.only else "whole"
    if order.see:
        return "offer" if order.optional else "own"
    return "random" if order.zone == "hand" else "top"


def _count(order: Order) -> int | str:
    if order.leave:
        return "until"
    if isinstance(order.amount, str):
        return "x"
    return "all" if order.amount == WHOLE else order.amount
