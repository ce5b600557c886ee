"""Every reason that a coach can give has a sentence for its facts, and no sentence is idle."""

import ast
from importlib import import_module
from string import Formatter

import pytest

from mindtable.core.reasons import Teller, reason
from tests.support.helpers import ROOT


@pytest.mark.parametrize("game", ["mindwar", "mindgame"])
def test_reasons_and_sentences_agree(game):
    sentences = import_module(f"mindtable.{game}.coach.sentences").SENTENCES
    given = {
        (call.args[0].value, frozenset(fact.arg for fact in call.keywords))
        for path in (ROOT / "src/mindtable" / game / "coach").glob("*.py")
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "reason"
    }
    wanted = {
        (kind, frozenset(fact for _, fact, *_ in Formatter().parse(words) if fact))
        for kind, words in sentences.items()
    }
    assert given == wanted
    assert [it for it in sentences.values() if not it.endswith((".", ":text}"))] == []


def test_a_name_stays_as_it_was_typed():
    teller = Teller({"took": "{who} took {card:the}. {card:The}!"}, {"the": "the {}".format})
    assert teller.tell([reason("took", who="{e}ve", card="Ace")]) == "{e}ve took the Ace. The Ace!"
