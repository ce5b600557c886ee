import pytest

from mindtable import MalformedError
from mindtable.server.model.names import clean_name, distinct_name

FAMILY = "👩\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Two \t words\n", "Two words"),
        ("Cafe\u0301", "Café"),
        ("A\u202eB\u200b\x00", "AB"),
        (FAMILY * 24, FAMILY * 24),
        ("<b>東京</b>", "<b>東京</b>"),
    ],
    ids=range(5),
)
def test_a_name_is_tidied_and_an_emoji_is_never_cut(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize("name", ["", " ", "\u200b\u200d", "\u3164", "\u2800", "\u0301", "\ufe0f"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(MalformedError, match="visible"):
        clean_name(name)


@pytest.mark.parametrize("name", ["x" * 25, "x" * 100_000, "x" + "\u0301" * 40], ids=range(3))
def test_a_name_that_would_not_fit_is_refused(name):
    with pytest.raises(MalformedError, match=r"at most 24|too many accents"):
        clean_name(name)


@pytest.mark.parametrize(
    "twin", ["Lion", "LION", "L i o n", "Li\u043en", "Li0n", "\uff2cion", "LIon"]
)
def test_a_look_alike_gets_a_number(twin):
    assert distinct_name(twin, ["Lion"]) == f"{twin} 2"


def test_different_names_are_left_alone_and_numbers_count_on():
    assert distinct_name("Lynx", ["Lion"]) == "Lynx"


def test_nobody_is_called_what_the_log_calls_its_reader():
    assert distinct_name("you", []) == "you 2"
    assert distinct_name("Lion", ["Lion", "Lion 2"]) == "Lion 3"
    assert distinct_name(FAMILY * 24, [FAMILY * 24]) == FAMILY * 22 + " 2"
