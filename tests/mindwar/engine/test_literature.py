"""Where Literature differs from Mind War."""

import json

import msgspec
import pytest

from mindtable import IllegalMoveError, MalformedError, mindwar
from mindtable.games import load_record, rulebook
from mindtable.mindwar import Ask, Claim, Lead, Rules
from mindtable.mindwar.engine.cards import HOUSE_CARDS, card_name
from mindtable.mindwar.engine.story import tell
from tests.mindwar.positions import high, low, miss, sneak, started, take

LITERATURE = Rules(preset="literature")


def literature(*hands, **options):
    return started(*hands, preset="literature", **{"declare": "own-turn"} | options)


def claim(game, house, *holders):
    return game.play(Claim(game.turn, house, sneak(game.turn, house, *holders).holders))


def split_clubs(**options):
    """Seats 0 and 2 share the low clubs."""
    return literature(high("low-clubs"), "", low("low-clubs"), "", **options)


def test_the_decks():
    houses = LITERATURE.houses
    assert list(houses)[:3] == ["low-clubs", "high-clubs", "low-diamonds"]
    assert houses["low-hearts"] == tuple(f"{rank}-hearts" for rank in range(2, 8))
    assert [card_name(card) for card in houses["high-spades"][1::4]] == [
        "10 of Spades",
        "Ace of Spades",
    ]
    large = Rules(preset="literature", deck=54)
    assert list(large.houses) == [*houses, "eights"]
    assert large.houses["eights"][3:] == ("8-spades", "red-joker", "black-joker")
    assert [len(hand) for hand in mindwar.deal(6, rules=large).hands] == [9] * 6


def test_a_record_spells_out_the_options_of_its_preset_and_no_others():
    def written(rules):
        return json.loads(mindwar.deal(rules=rules).record().to_json())

    assert list(written(None)["rules"]) == ["preset", "declare", "standoff", "limit"]
    assert written(LITERATURE)["game"] == "mind-war"
    assert written(LITERATURE)["rules"] == {
        "preset": "literature",
        "declare": "any-time",
        "standoff": 0,
        "limit": 200,
        "deck": 48,
        "wrong_split": "void",
        "stop": "all",
    }


@pytest.mark.parametrize(
    ("game", "options", "players", "complaint"),
    [
        ("literature", {"stop": "soon"}, 6, "use all or majority"),
        ("mind-war", {"stop": "majority"}, 6, "an option of Literature"),
        ("mind-war", {"declare": "any-time"}, 6, 'always "turn-start" or "own-turn"'),
        ("literature", {"deck": 52}, 6, '"deck" must be 48 or 54'),
        ("literature", {"deck": [54]}, 6, '"deck" must be 48 or 54'),
        ("literature", {"standoff": 20}, 6, '"standoff" is always 0'),
        ("literature", {"declare": "turn-start"}, 6, '"declare" is always "own-turn"'),
        ("literature", {"preset": "mind-war"}, 6, '"preset" is always "literature"'),
        ("literature", {"wrong_split": "us"}, 6, "use void or opponents"),
        ("literature", {}, 5, "Literature is for 4, 6 or 8 players"),
        ("mind-war", {"deck": 54}, 6, "an option of Literature"),
    ],
)
def test_options_that_do_not_fit_are_refused(game, options, players, complaint):
    with pytest.raises(MalformedError, match=complaint):
        rulebook(game).read_rules(options, players)


def test_either_name_leads_to_the_preset(tmp_path):
    assert rulebook("Literature").read_rules(None, 6) == LITERATURE
    assert rulebook("mind-war").read_rules({"preset": "literature"}, 6) == LITERATURE
    record = split_clubs().record()
    fields = json.loads(record.to_json()) | {"game": "literature", "rules": {}}
    (tmp_path / "game.json").write_text(json.dumps(fields))
    assert mindwar.load(tmp_path / "game.json") == record
    record.save(tmp_path / "saved.json")
    for name in ("game.json", "saved.json"):
        assert load_record(tmp_path / name) == (rulebook("literature"), record)


@pytest.mark.parametrize(
    ("holders", "options", "winner"),
    [
        ((0, 0, 0, 2, 2, 2), {}, "dawn"),
        ((0, 0, 2, 2, 2, 2), {}, "void"),
        ((0, 0, 2, 2, 2, 2), {"wrong_split": "opponents"}, "dusk"),
    ],
)
def test_a_claim_names_the_holders_and_the_turn_goes_on(holders, options, winner):
    game = split_clubs(**options)
    event = claim(game, "low-clubs", *holders)
    assert (event.winner, game.houses, game.turn) == (winner, {"low-clubs": winner}, 0)
    assert list(event.revealed.values()) == [0, 0, 0, 2, 2, 2]
    assert list(event.holders.values()) == list(holders)


def test_one_card_with_an_opponent_gives_them_the_house():
    game = literature(high("low-clubs"), "7-clubs", "5-clubs 6-clubs", "")
    assert claim(game, "low-clubs", 0, 0, 0, 2, 2, 2).winner == "dusk"
    assert game.turn == 0


def test_a_claim_may_follow_an_ask():
    game = literature(high("low-clubs"), low("low-clubs"), "", "")
    take(game, 1, low("low-clubs"))
    assert claim(game, "low-clubs", 0).winner == "dawn"


@pytest.mark.parametrize(
    ("move", "complaint"),
    [
        (Claim(0, "low-clubs"), "names a holder for all six cards: the 2 of Clubs is missing"),
        (Claim(0, "low-clubs", sneak(0, "low-clubs", 1).holders), "seat 1, an opponent"),
        (Claim(0, "low-clubs", {"9-clubs": 0}), "not a card of Low Clubs"),
        (sneak(0, "low-clubs", 1), "no Sneak Attack"),
        (Claim(0, "gold"), "House Gold is not in this game's deck"),
        (Ask(0, 1, "8-clubs"), "Eights is not in this game's deck"),
        (Ask(0, 1, "gold-dragon"), "not in this game's deck"),
    ],
)
def test_illegal_moves(move, complaint):
    with pytest.raises(IllegalMoveError, match=complaint):
        split_clubs().play(move)


def test_cards_of_the_other_deck_are_refused_in_deals_and_views():
    hands = [list(hand) for hand in split_clubs().hands]
    hands[0][0] = "gold-king"
    with pytest.raises(MalformedError, match="Gold King is not in this game's deck"):
        mindwar.Game(hands, 0, LITERATURE)
    view = json.loads(msgspec.json.encode(split_clubs().view(0)))
    with pytest.raises(MalformedError, match="House Gold is not in this game's deck"):
        mindwar.read_view(view | {"hand": hands[0]})


def emptied():
    """Seat 0 has just claimed its last cards."""
    game = literature("low-clubs high-clubs", "", "low-hearts high-hearts", "")
    claim(game, "low-clubs", 0)
    claim(game, "high-clubs", 0)
    return game


def test_an_empty_hand_passes_the_lead_to_a_teammate():
    game = emptied()
    view = game.view(0)
    assert (view.phase, view.turn, view.legal.lead.targets) == ("lead", 0, (2,))
    assert not view.can_declare
    assert not rulebook("literature").is_out(game, 0)
    for move, complaint in [
        (Lead(0, 0), "who has no cards"),
        (Lead(0, 1), "goes to a teammate"),
        (Claim(0, "low-hearts"), "your hand is empty"),
    ]:
        with pytest.raises(IllegalMoveError, match=complaint):
            game.play(move)
    game.play(Lead(0, 2))
    assert (game.turn, rulebook("literature").is_out(game, 0)) == (2, True)


def test_a_team_without_cards_hands_over_and_the_other_claims_the_rest():
    game = emptied()
    game.play(Lead(0, 2))
    claim(game, "low-hearts", 2)
    claim(game, "high-hearts", 2)
    assert not game.over  # four Houses are no realm
    assert game.legal.lead.targets == (1, 3)
    game.play(Lead(2, 1))
    assert game.legal.ask is None
    claim(game, "low-diamonds", 3)
    claim(game, "high-diamonds", 1)
    game.play(Lead(1, 3))
    claim(game, "low-spades", 3)
    claim(game, "high-spades", 3)
    assert (game.winner, game.reason, game.houses["low-diamonds"]) == ("dawn", "houses", "void")
    story = "\n".join(tell(game.record()))
    assert "Low Diamonds. Wrong names! It is void. Named: Seat 3: 2, 3, 4, 5, 6, 7. Held" in story
    assert story.startswith("Literature for 4")
    assert story.endswith("Dawn wins. Dawn has more half-suits, 4 to 3.")


def test_the_limit_applies_and_no_standoff_begins():
    game = literature(
        "2-clubs", "2-hearts", "7-clubs 7-hearts", "", limit=25
    )  # fmt: skip
    while not game.over:
        assert not game.view(None).standoff
        miss(game, 1 - game.turn, "7-hearts" if game.turn else "7-clubs")
    assert (game.reason, game.winner) == ("limit", "draw")


@pytest.mark.parametrize("level", ["random", "novice", "casual", "regular", "expert", "master"])
@pytest.mark.parametrize(("players", "deck"), [(4, 48), (6, 54), (8, 48)])
def test_every_level_finishes_a_game(level, players, deck):
    game = mindwar.deal(players, seed=1, rules=Rules(preset="literature", deck=deck))
    bots = [mindwar.bot(level, seed=1), mindwar.bot("regular", seed=1)]
    while not game.over:
        game.play(bots[game.turn % 2].choose(game.view(game.turn)))
    assert set(game.houses) == set(game.rules.houses) <= set(HOUSE_CARDS)
    assert mindwar.replay(game.record()).houses == game.houses
