"""Every sentence of a hint or a verdict."""

from collections.abc import Iterable, Sequence

from mindtable.core.reading import all_of, counted
from mindtable.core.reasons import Reason, Teller
from mindtable.mindgame.cardsets.wording import clashing
from mindtable.mindgame.coach.words import affinities, deed, named
from mindtable.mindgame.engine.view import View

SENTENCES = {
    # The advice
    "do": "{move:Deed}.",
    "better": "Better to {move:deed}.",
    "close": "The coach would {move:deed}, but the two are close.",
    "unexplained": "The coach cannot point to one reason, but it won more games the other way.",
    "little_hangs": "The coach cannot point to one reason, but no move did clearly better "
    "in its trials.",
    "not_yet": "{cards:named} could steal now, but not enough to win, and rivals would "
    "know what to steal back.",
    "wins": "With {count:affinities} and no clash, it wins the game.",
    # What a card is for
    "steals": "{cards:named} can take Affinities from rivals.",
    "offers": "{cards:named} offers this: {card:text}",
    "pays": "It adds {count} Chi, which pays for Attacks.",
    "sheds": "{cards:named} can part {clash:pair}, which together bar a win.",
    # Set-up and Meditation
    "chi_stack": "Chi pays for Attacks and Beings.",
    "inspiration_stack": "Only that stack has Affinities, Beings and Attacks.",
    "no_action": "There is no Action that can be paid for.",
    "short_of_chi": "There is little Chi in Hand, and this draws some.",
    "saves_chi": "It builds up Chi for when there is more to steal.",
    "bides_time": "No Action gains much now, so it is better to wait for one that does.",
    "luck": "Inspiration offers about {chance:chance} of an Affinity.",
    "no_luck": "An Affinity is unlikely, but only Inspiration brings new Attacks and Beings.",
    "splits": "With Affinities in both Hand and Memory, a raid on one cannot take them all.",
    "hidden": "In Memory, {cards:named} is safe from Attacks on the Hand.",
    "unhidden": "In Hand, {cards:named} can be shown to save a Chi.",
    "discount": "It keeps {cards:named} in Hand, where an Affinity gives a discount.",
    "decoy": "A card in Memory that is no Affinity is a decoy for thieves.",
    "all_in_hand": "Every card stays in Hand, where it can be used.",
    "ends_harm": "It ends the harm that {cards:named} does.",
    "keeps_being": "Left on the table, {cards:named} would go after this Meditation. Now "
    "it can be placed again.",
    "frees_place": "It frees the place for another Being.",
    "no_change": "It leaves Hand and Memory as they are.",
    "digs_memory": "It sends the Memory’s top card to the bottom, and keeps the Hand as it is.",
    "stack_empty": "The Inspiration Stack is empty, so there is nothing new to find.",
    "keeps_guard": "It keeps {cards:named} in place, where it still works.",
    # Choices among cards
    "ends_clash": "It parts {clash:pair}, which together bar a win.",
    "enough": "That makes {count:affinities}, enough for a Revelation next turn.",
    "progress": "That makes {count:affinities} of the {needed} needed.",
    "nothing_to_pick": "There is nothing here that may be picked.",
    "sets_back": "Losing {cards:named} sets {seat:name} back.",
    "avoids_clash": "It leaves {cards:named}, as nobody can win with both {clash:pair}.",
    "no_affinity": "No Affinity is on offer.",
    "keeps_affinities": "It parts with no Affinity.",
    "disarms": "{seat:name} loses the use of {cards:named}.",
    "answers": "It answers {cards:named}: {card:text}",
    # Beings
    "crowds": "While it stands there, {seat:name} has no room for a better Being.",
    "burdens": "This will hold for {seat:name} while it stands: {card:text}",
    "prepares": "It prepares the Attacks of the next turns: {card:text}",
    "protects": "It helps to guard {count:affinities}: {card:text}",
    # Attacks
    "clears_block": "It will not get through, but it removes {cards:named} for the next Attack.",
    "named_sure": "From what has been seen, naming {cards:named} should hit.",
    "named_likely": "The likeliest name has about {chance:chance} of a hit.",
    "first_likely": "The first name has about {chance:chance} of a hit.",
    "named_blind": "A hit is unlikely, but a miss shows where those Affinities are not.",
    "seen_there": "From what has been seen, {cards:named} should be in {seats:whose} "
    "{zones:zones}.",
    "expected": "About {count:affinities} can be expected in {seats:whose} {zones:zones}.",
    "likely_there": "There is about {chance:chance} of an Affinity in {seats:whose} {zones:zones}.",
    "unlikely_there": "An Affinity is unlikely there.",
    "rival_close": "{seat:name} looks close to winning, and must be stopped.",
    "removes_being": "It rids {seat:name} of {cards:named}: {card:text}",
    "draws_cards": "It reaches {count:cards} of Inspiration, with about {chance:chance} of an "
    "Affinity.",
    "does": "It does this: {card:text}",
    # Against a move
    "too_few": "This Revelation cannot win: it shows {count:affinities}, and a win takes {needed}.",
    "clashes": "This Revelation cannot win: nobody can win with both {clash:pair}.",
    "gives_away": "It costs the turn, and shows everyone where the cards are.",
    "misses_win": "This misses a win, and gives the others a turn to steal it.",
    "throws_away": "This throws away {cards:named}, and only Affinities win.",
    "passes_up": "This passes up {cards:named}, and only Affinities win.",
    "makes_clash": "This brings {clash:pair} together, which bars a win.",
    "hinders_self": "This wastes the turn: {cards:named} only hinders the player it is in "
    "front of.",
    "idle_being": "This wastes the turn: {cards:named} does nothing for the player it is "
    "in front of.",
    "helps_rival": "This wastes the turn: {cards:named} now works for {seat:name}.",
    "reaches_nobody": "This wastes the turn: {cards:named} reaches no rival with a card to act on.",
    "no_card": "This wastes the turn: {cards:named} has no card to act on.",
    "no_choice": "This wastes the turn: with no card chosen, {cards:named} does nothing.",
    "dear_block": "This wastes {count} Chi: {being:named} blocks any Attack, and {cards:named} "
    "would have removed it for less.",
    "overpays": "This wastes {count} Chi: it pays {paid} where {enough} would have done.",
    "overpays_shown": "This wastes {count} Chi: with {cards:named} shown, {enough} would "
    "have done.",
    "could_show": "Showing {cards:named} would have saved {count} Chi.",
    "left_open": "This leaves {cards:named} open to an Attack on the Hand.",
    "out_of_use": "In Memory, {cards:named} cannot be used until it is picked up again.",
    "leaves_leader": "{seat:name} looks close to winning, and this does nothing to stop them.",
    "poorer_names": "From what has been seen, these names are less likely to hit.",
    "poor_raid": "This Attack is unlikely to find an Affinity, and it spends the turn.",
    "poorer_raid": "On average this Attack takes {count:share}, and another takes {more:share}.",
    "no_theft": "This passes up an Attack that takes {count:share} on average.",
    "taken_back": "This steals too little to win, and rivals will know what to steal back.",
    "loses_being": "Meditating sends {cards:named} away, and its help with it.",
}


def _share(expected: float) -> str:
    return (
        "under half an Affinity" if expected < 0.45 else f"about {affinities(round(expected, 1))}"
    )


def tell(reasons: Iterable[Reason], view: View, names: Sequence[str]) -> str:
    phrases = {
        "name": names.__getitem__,
        "whose": lambda seats: f"{names[seats[0]]}’s" if len(seats) == 1 else "some rival’s",
        "deed": lambda move: deed(view, move, names),
        "named": lambda cards: named(view, cards),
        "text": lambda card: f"“{view.rules.cards.by_id[card].text}”",
        "pair": clashing,
        "zones": lambda zones: all_of(zone.title() for zone in zones),
        "affinities": affinities,
        "share": _share,
        "cards": counted,
    }
    return Teller(SENTENCES, phrases).tell(reasons)
