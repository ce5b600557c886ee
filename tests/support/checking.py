"""What any coach's words must satisfy. Like the checkers, this shares no code with a coach."""

import re
from collections import defaultdict
from contextlib import contextmanager

from fluent.syntax import ast, parse

from mindtable.core.words import source

SLIPS = {"inaccuracy": (0, 10), "mistake": (10, 20), "blunder": (20, 101)}
"""The points that each may give up."""
NAMES = ("Owl", "Fox", "Heron", "Lynx", "Raven", "Otter", "Stoat", "Wren")

_SELECTORS = ("how", "purpose", "completes", "who", "whose", "stack")


def variants_of(reason):
    return [reason.facts[name] for name in _SELECTORS if name in reason.facts]


class Checkers:
    """A checker takes a scene, and a reason's facts by name."""

    def __init__(self):
        self._all = defaultdict(list)

    def of(self, *names):
        """A name is a kind, or a kind and a variant: `sure took`."""

        def register(checker):
            for name in names:
                self._all[name].append(checker)
            return checker

        return register

    @property
    def names(self):
        return set(self._all)

    def check(self, scene, reason):
        names = [f"{reason.kind} {it}" for it in variants_of(reason)] or [reason.kind]
        assert self.names >= set(names), "it has no checker"
        for name in dict.fromkeys([reason.kind, *names]):
            for checker in self._all.get(name, ()):
                checker(scene, **reason.facts)


def catalogued(file, others):
    """The names that need a checker. `others` are the messages that are no reasons."""
    messages = {it.id.name: it for it in parse(source(file)).body if isinstance(it, ast.Message)}

    def variants(pattern):
        for part in (it.expression for it in pattern.elements if isinstance(it, ast.Placeable)):
            if isinstance(part, ast.MessageReference):
                yield from variants(messages[part.id.name].value)
            for it in part.variants if isinstance(part, ast.SelectExpression) else ():
                name = part.selector.id.name
                if name in _SELECTORS and (name, it.key.name) != ("how", "other"):
                    yield it.key.name
                yield from variants(it.value)

    return {
        name
        for kind in messages.keys() - others
        for name in [f"{kind} {it}" for it in variants(messages[kind].value)] or [kind]
    }


@contextmanager
def telling(what):
    """Asserts outside a test file give no values, so a failure must say what was being checked."""
    try:
        yield
    except AssertionError as error:
        raise AssertionError(f"{error} in {what}") from error


def check_hint(hint):
    """Returns the sentence that gives the advice."""
    assert [it.about for it in hint.reasons] in ([], ["best"])
    _check_words(hint)
    advice = hint.why.removesuffix("".join(it.text for it in hint.reasons)).strip()
    assert hint.why == _joined(advice, *(it.text for it in hint.reasons))
    assert advice.endswith(".")
    return advice


def check_verdict(verdict, certain_faults):
    """`certain_faults` has the least verdict for each kind that needs no loss."""
    own, *support = verdict.reasons
    grade, loss, is_slip = verdict.verdict, verdict.loss, verdict.verdict in SLIPS
    assert (own.about, bool(own.text)) == ("played", True)
    assert [it.about for it in support] in ([], ["best"] * is_slip)
    _check_words(verdict)
    assert verdict.why == _joined(own.text, verdict.advice, *(it.text for it in support))
    assert bool(verdict.advice) == bool(verdict.headline) == is_slip
    assert (verdict.best == verdict.played) == (grade == "best")
    assert not (verdict.forced and is_slip)
    assert loss is None or 0 < loss <= 100
    if is_slip:
        least, most = SLIPS[grade]
        assert (loss or 0) < most
        assert (loss or 0) >= max(least, 5) or grade in certain_faults.get(own.kind, ())
        assert "hardly lowers" not in verdict.why
    else:
        assert (loss or 0) < 5
        assert grade == "good" or loss is None


def _joined(*texts):
    return " ".join(filter(None, texts))


def _check_words(said):
    assert 0 < len(said.why.split()) <= 35
    assert said.why.endswith((".", ".”"))
    assert not re.search(r"  | [.,:]|[{}]|\bNone\b", said.why)
    for reason in said.reasons:
        assert list(reason.clues) == sorted(set(reason.clues))
        if cited := re.search(r"\b[Mm]oves? (\d+(?:(?:,| and) \d+)*)", reason.text):
            assert tuple(map(int, re.findall(r"\d+", cited[1]))) == reason.clues
        if counted := re.search(r"(\d+) earlier moves", reason.text):
            assert int(counted[1]) == len(reason.clues)
        seats = {reason.facts.get(name) for name in ("seat", "rival")}
        assert {n for n, name in enumerate(NAMES) if name in reason.text} <= seats
