"""However a stretch of play is watched or skipped, the table shows only what is true."""

import re
from pathlib import Path
from random import Random

import msgspec
import pytest

from mindtable import mindwar
from mindtable.mindwar.engine.cards import HOUSE_CARDS, HOUSE_OF

WATCHER = Path(__file__).with_name("watcher.js").read_text()
STRETCHES = 20
MOST_WORDS = 16


def history(preset, players, seed):
    """A game after each of its moves."""
    game = mindwar.deal(players, seed=seed, rules=mindwar.Rules(preset=preset))
    bot, games = mindwar.bot("casual", seed=seed), [game.copy()]
    while not game.over:
        seat = (game.turn + 1) % players
        claim = len(games) % 9 == 0 and game.view(seat).legal.claim
        if claim:  # out of turn
            house = claim.houses[0]
            game.play(mindwar.Claim(seat, house, dict.fromkeys(HOUSE_CARDS[house], seat)))
        else:
            game.play(bot.choose(game.view(game.turn)))
        games.append(game.copy())
    return games


def seen(game, seat):
    ending = {"hands": game.hands} if game.over else None
    return msgspec.to_builtins({"view": game.view(seat), "ending": ending})


def check(games, seat, how, memory, frames):
    game, last = games[-1], frames[-1]
    events = game.view(seat).events[len(games[0].view(seat).events) :]
    assert last["counts"] == [len(hand) for hand in game.hands]
    assert last["houses"] == game.houses
    assert last["hand"] == ([] if seat is None or game.over else sorted(game.hands[seat]))
    for holder, kind, card in last["marks"]:
        assert (card in game.hands[holder]) == (kind == "has"), (holder, kind, card)
        assert HOUSE_OF[card] not in game.houses
        assert kind == "lost" or memory != "classic"
    assert {frame["turn"] for frame in frames} <= {-1 if it.over else it.turn for it in games}
    assert all(frame["asks"] <= 2 for frame in frames)

    declarations = [event for event in events if hasattr(event, "house")]
    for declared in declarations:
        names = {card.replace("-", " ") for card in declared.revealed}
        shown = [{it.lower().replace(" of ", " ") for it in frame["turned"]} for frame in frames]
        turned = {1, 2, 3, 4, 5, 6} if declared is declarations[-1] else {6}
        assert {len(it) for it in shown if it <= names} >= turned
    if how == "played" and len(events) < 4:
        counts = iter(frame["counts"] for frame in frames)
        assert all([len(hand) for hand in it.hands] in counts for it in games), "in order"

    for words in {words for frame in frames for words in frame["words"]}:
        assert all(len(it.split()) <= MOST_WORDS for it in re.split(r"[.!?] ", words)), words
    return len(last["marks"])


@pytest.mark.parametrize(
    ("preset", "players"), [("mind-war", 4), ("mind-war", 8), ("literature", 6)]
)
def test_what_the_table_shows_agrees_with_the_game(visit, preset, players):
    games, random = history(preset, players, seed=players), Random(players)
    trials, stretches = [], []
    for number in range(STRETCHES):
        end = random.randrange(2, len(games)) if number else len(games) - 1
        start = max(0, end - random.choice([1, 2, 3, 8, 30]))
        seat = random.choice([None, *range(players)])
        how = ("played", "hurried", "tapped", "reloaded")[number % 4]
        memory = random.choice(["classic", "log", "log"])
        trials.append((games[start : end + 1], seat, how, memory))
        views = {"from": seen(games[start], seat), "to": seen(games[end], seat)}
        stretches.append(views | {"how": how, "memory": memory})

    page = visit(f"/learn/{preset}", phone=True).page
    page.wait_for_selector(".felt")
    web = page.locator("link[rel=icon]").evaluate("it => new URL('.', it.href).href")
    page.evaluate(f"() => {{ {WATCHER} }}")
    watched = page.evaluate(
        "([web, json]) => watch(web, JSON.parse(json)).then(JSON.stringify)",
        [web, msgspec.json.encode(stretches).decode()],
    )
    frames = msgspec.json.decode(watched)
    assert sum(check(*trial, shown) for trial, shown in zip(trials, frames, strict=True)) > 10
