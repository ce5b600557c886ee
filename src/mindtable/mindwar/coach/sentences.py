"""Every sentence of a hint or a verdict."""

from collections.abc import Iterable, Sequence
from functools import partial

from mindtable.core.reading import all_of, counted
from mindtable.core.reasons import Phrase, Reason, Teller
from mindtable.mindwar.coach.words import a_card_of, deed, kind, team_name, the
from mindtable.mindwar.engine.cards import REALM_OF, house_name

SENTENCES = {
    # The advice
    "do": "{move:Deed}.",
    "better": "Better to {move:deed}.",
    "stronger": "A little stronger is to {move:deed}.",
    "close": "The coach would {move:deed}, but the two are close.",
    "unexplained": "The coach cannot point to one reason, but it has won more games the other way.",
    "wait": "Better to wait and listen.",
    # The odds
    "odds": "It has {chance:chance}.",
    "odds_keen": "By the cards alone it has {chance:chance}, but {seat:name} has asked for "
    "{house:kind} {times:times}, which makes it nearer {reading:percent}.",
    "odds_shy": "By the cards alone it has {chance:chance}, but {seat:name} has never asked for "
    "{house:kind}, which makes it nearer {reading:percent}.",
    "odds_team_shy": "By the cards alone it has {chance:chance}, but {side:team} has never asked "
    "for {house:kind}, which makes it nearer {reading:percent}.",
    "odds_read": "By the cards alone it has {chance:chance}, but what players have asked for, and "
    "passed over, makes it nearer {reading:percent}.",
    "sure_taken": "It is a sure hit, as {seat:name} took that card at move {number}.",
    "sure_counted": "It is a sure hit, as no other hand can hold that card.",
    "sure_miss": "It is sure to miss.",
    # What hangs on a House
    "unites": "If {side:team} wins {house:house}, it unites the realm of {house:realm} and wins.",
    "ends": "If {side:team} wins {house:house}, it unites a realm and ends the game.",
    "clinches": "If {side:team} wins {house:house}, it cannot be caught.",
    "third": "{house:house} would be {side:team}’s third of {house:realm}, where four win "
    "the game.",
    "wins_now": "It cannot fail, and {houses:houses} can be won this turn, which settles the game.",
    "decided": "The game is already decided, so this only brings the end nearer.",
    "harmless": "The game is already decided, so no ask can cost anything.",
    "breaks_stall": "It breaks a stall of {repeats} repeats.",
    "limit_ahead": "This repeat reaches the limit, and ends the game with {side:team} ahead.",
    "limit_drawn": "This repeat reaches the limit, and ends the game in a draw.",
    # Leads
    "any_leader": "Nobody has shown a card yet, so one leader is about as good as another.",
    "only_leader": "Nobody else can take the lead.",
    "no_cards_left": "{side:team} has no cards left, so an opponent must claim the rest.",
    "leader_takes": "With the turn, {seat:name} can take {cards:the} for certain.",
    "leader_carries_on": "With {count:cards}, {seat:name} can carry the turn on.",
    "fewer_sure": "{seat:name} has fewer sure cards to take.",
    # For an ask
    "completes": "A hit completes {house:house}.",
    "may_complete": "A hit would probably complete {house:house}.",
    "claim_open": "A claim can follow in the same turn.",
    "still_hidden": "A Sneak Attack would still have to guess {count} of its cards.",
    "run": "{cards:The} can be taken next.",
    "nearly": "{side:team} already holds {count} of the six {house:kind} cards.",
    "turn_goes_on": "The turn goes on, at no risk.",
    "showed": "{seat:name} showed {house:a_card} by asking at move {number}.",
    "keeps_from": "A miss keeps the turn from {seat:name}, who could take {cards:the}.",
    "likeliest": "No ask is likelier to hit.",
    "known_house": "It gives little away, as everyone knows that {seat:hand} has {house:a_card}.",
    "builds": "It builds on the {count} {house:kind} cards that {side:team} holds.",
    "tells_holding": "It shows partners that {seat:hand} has {house:a_card}, so they know "
    "where to help.",
    "tells_lack": "It shows partners that {seat:hand} lacks {cards:the}, which helps them "
    "to claim.",
    "all_miss": "So is every ask, and the turn has to go to someone.",
    "fresh_turn": "{side:team} needs a fresh turn to claim {house:house}, as an ask has been made.",
    "would_expose": "{cards:The} would be a sure hit, but could lay {house:house} open to "
    "a Sneak Attack.",
    "to_standoff": "It is repeat {number} of the {standoff} that begin a standoff, when a claim "
    "may follow an ask.",
    "narrows": "Even a miss narrows down where the rest of {house:house} lies.",
    "asked_back": "{cards:The} would be a sure hit, but {side:team} could probably ask "
    "for it back.",
    "can_keep": "{cards:The} would be a sure hit, but the coach does better by leaving it for now.",
    "quiet_pass": "It passes the turn without showing where any card is.",
    "claim_can_wait": "{house:house} is a sure claim, but it can wait, as nobody can take it.",
    "claim_hidden": "{house:house} is a sure claim, but it can wait, as {count} of its cards are "
    "hidden from a Sneak Attack.",
    "claim_empties": "{house:house} is a sure claim, but that would empty {seat:hand} too soon.",
    # For a declaration
    "all_in_hand": "All six cards are in {seat:hand}.",
    "all_placed": "All six cards can be placed for certain.",
    "all_held": "{side:team} is sure to hold all six cards.",
    "before_claim": "{side:team} could claim them on its next turn.",
    "before_sneak": "Until they are claimed, a Sneak Attack can steal them.",
    "no_ask": "No ask is open, so something must be declared.",
    "lost_anyway": "It risks little, as {side:team} probably holds all six already.",
    "invites_sneak": "Waiting invites a Sneak Attack, as everyone can place {count} of the cards.",
    "in_doubt": "The doubt is only over {cards:the}.",
    "no_ask_hits": "No ask can hit, so waiting would only hand over the turn.",
    "long_shot": "That is a long shot, but a safe move would seldom save the game from here.",
    "worth_risk": "An ask could miss and hand over the turn, so the coach takes the risk now.",
    "need_not_wait": "All six cards can be placed for certain, so it need not wait.",
    "no_gain_in_waiting": "This claim out of turn has {chance:chance}, and waiting gains little.",
    # Against an ask
    "win_slips": "This lets a certain win slip.",
    "win_waits": "Nobody can take the winning cards from this hand, but waiting gains nothing.",
    "closes_declaring": "This passes up {house:house}: after an ask, it is too late to "
    "declare this turn.",
    "left_undeclared": "A miss ends the turn with {house:house} still undeclared.",
    "cannot_hit": "This cannot hit.",
    "hands_turn": "A miss hands the turn to {seat:name}, who can take {cards:some}.",
    "exposes": "A hit could complete {house:house} with {count} cards that everyone can place, so "
    "{side:team} gets a Sneak Attack before it can be claimed.",
    "less_likely": "This has {chance:chance} of keeping the turn, and another move has "
    "{best:percent}.",
    "asks_point_away": "By the cards alone this has {chance:chance}, but what players have "
    "asked for, and passed over, points elsewhere.",
    "early": "Taking {cards:the} now is early: {side:team} probably keeps {house:a_card}, and so "
    "can ask for it back.",
    "gives_away": "This tells {side:team} that this hand has {house:a_card}, and so where "
    "to look for it.",
    "further_off": "{house:house} is further off: {side:team} can count on {count} of its cards, "
    "against {more} of {other:house}.",
    "less_urgent": "{house:house} matters less now than {other:house}.",
    # Against a declaration
    "wrong_claim": "This claim cannot be right.",
    "wrong_sneak": "This Sneak Attack cannot be right.",
    "empties": "This empties the hand, so there is no time to declare {house:house}.",
    "gamble": "This is a needless gamble, with {chance:chance}.",
    "weakest": "{cards:The} is with {seat:name} only {chance:percent} of the time.",
    "weakest_team": "{cards:The} is with {side:team} only {chance:percent} of the time.",
    "throws_away": "If it fails, {house:house} is lost for good.",
    # Proofs
    "own_card": "{cards:The} is in {seat:name}’s own hand.",
    "not_own_card": "{cards:The} is not in {seat:name}’s own hand.",
    "took": "{seat:name} took {cards:the} at move {number}.",
    "asked_for": "{seat:name} asked for {cards:the} at move {number}.",
    "lacked": "{seat:name} did not have {cards:the} at move {number}.",
    "empty_hand": "{seat:name} has no cards.",
    "counted_out": "{seat:name}’s hand has no room for {cards:the}, with what else must be there.",
    "must_be_with": "{cards:The} must be with {side:team}.",
    "too_many": "It names {seat:name} for {count:cards}, and {seat:name} has only {size}.",
    "too_many_besides": "It names {seat:name} for {count:cards}, but their other cards "
    "leave room for only {room}.",
    "no_room": "The sizes of the hands and the asks so far leave no way for all six to be there.",
}


def _some(cards: Sequence[str]) -> str:
    return the(cards) if len(cards) <= 3 else f"{the(cards[:1])} and {len(cards) - 1} more cards"


def tell(reasons: Iterable[Reason], names: Sequence[str], reader: int | None = None) -> str:
    """`reader` is the seat to speak to as "you"."""
    phrases: dict[str, Phrase] = {
        "name": names.__getitem__,
        "hand": lambda seat: "your hand" if seat == reader else "this hand",
        "team": team_name,
        "deed": partial(deed, names=names, reader=reader),
        "house": house_name,
        "houses": lambda houses: all_of(map(house_name, houses)),
        "realm": lambda house: REALM_OF[house].title(),
        "kind": kind,
        "a_card": a_card_of,
        "the": the,
        "some": _some,
        "cards": counted,
        "times": lambda times: "twice" if times == 2 else f"{times} times",
    }
    return Teller(SENTENCES, phrases).tell(reasons)
