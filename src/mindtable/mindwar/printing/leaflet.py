"""Mind War's rules, for a table with no computer at it."""

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from mindtable.mindwar.engine.cards import CARDS, PLAYER_COUNTS, RANKS, REALMS
from mindtable.mindwar.engine.rules import Rules
from mindtable.mindwar.printing.faces import art
from mindtable.printing.deck import INK
from mindtable.printing.leaflet import (
    Icon,
    bullets,
    grid,
    heading,
    keep_together,
    say,
    small_print,
    steps,
)
from mindtable.printing.pictures import glyph, picture


def _houses() -> Flowable:
    rows: list[list[str | Icon]] = []
    for realm, houses in REALMS.items():
        crests = [Icon(picture(art(f"crest-{house}"))) for house in houses]
        rows += [[f"<b>{realm.title()}</b>", *crests], ["", *map(str.title, houses)]]
    return grid(rows)


def _ranks() -> Flowable:
    glyphs = [Icon(glyph(art(f"rank-{rank}"), INK), 6 * mm) for rank in RANKS]
    return grid([glyphs, [rank.title() for rank in RANKS]])


def rules() -> list[Flowable]:
    shares = [str(len(CARDS) // players) for players in PLAYER_COUNTS]
    return [
        say(
            "Two teams, <b>Dawn</b> and <b>Dusk</b>, fight over eight Houses. You take cards from "
            "your opponents by asking for them, and everyone hears every question. The team that "
            "listens best learns where the cards are."
        ),
        heading("The goal"),
        say(
            "Own <b>all four Houses of one realm</b> and your team wins on the spot, even if an "
            "opponent’s mistake hands you the fourth. Failing that, play until all eight are won: "
            "<b>more Houses</b> wins, and four each is a draw."
        ),
        _houses(),
        say("Every House has the same six cards."),
        _ranks(),
        heading("Set-up"),
        *steps(
            "Make two equal teams, and sit so that both your neighbours are opponents.",
            "Shuffle, and deal out the whole deck. Show your cards to nobody, not even your team.",
            "Toss a coin. The team that wins it picks one of its players to go first.",
        ),
        grid([["<b>Players</b>", *map(str, PLAYER_COUNTS)], ["<b>Cards each</b>", *shares]]),
        heading("Your turn"),
        say(
            "First <b>declare</b> any Houses that you dare to. Then <b>ask</b> until you miss. "
            "Once you have asked, it is too late to declare in this turn."
        ),
        heading("Asking"),
        say(
            "Pick an opponent who has cards, and name one card. You must hold a card of its "
            "House, and must not hold the card itself."
        ),
        *bullets(
            "<b>A hit:</b> they hand it over, and you ask again, of anyone on that team.",
            "<b>A miss:</b> the player you asked begins a turn.",
        ),
        keep_together(),
        heading("Declaring"),
        say(
            "Holding a House does not win it: someone must declare it, in one of two ways. You "
            "need no card of the House, and may declare several in a row."
        ),
        *bullets(
            "<b>A claim:</b> say that your team holds all six cards. You need not say who has "
            "which.",
            "<b>A Sneak Attack:</b> steal a House by naming, for each of its six cards, the "
            "opponent who holds it. Name only players who still have cards.",
        ),
        say("Then everyone lays down their cards of that House."),
        *bullets(
            "<b>Right:</b> your team wins the House, and your turn goes on.",
            "<b>Wrong, by even one card:</b> the other team wins it, and the next opponent "
            "clockwise who has cards begins a turn.",
        ),
        say(
            "Stack the six cards face up by the team that won them. Take care: <b>a House that "
            "you complete by asking is exposed</b> to a Sneak Attack until your team next begins "
            "a turn."
        ),
        say(
            "If you have nothing to ask, because you hold only whole Houses or no opponent has "
            "cards, you must declare, even after asking."
        ),
        heading("Out of cards"),
        say(
            "With an empty hand you are out: you cannot ask, be asked or declare. If your own "
            "right declaration empties your hand, your next teammate clockwise who has cards "
            "begins a turn. Whenever the turn is due to a team with no cards, it goes to the next "
            "player clockwise who has some, yourself last."
        ),
        heading("Standoffs"),
        say(
            "Sharp players can stall, each afraid to complete a House. An ask is a <b>repeat</b> "
            "if the card has changed hands before, or if the player asked has already asked or "
            f"been asked for it. After {Rules().standoff} repeats in a row, anyone may declare at "
            "any point of their own turn, until the next declaration. If that too leads nowhere, "
            "stop and count Houses."
        ),
        heading("Table manners"),
        say(
            "Ask aloud and answer truthfully. Anyone may know how many cards you hold. Give your "
            "team no hints or signals, and once you are out, stay silent."
        ),
        small_print(
            "Mind War is not our invention: these are its published rules in our own words. The "
            "standoff, the rulings where those rules are silent, and the pictures are Mindtable’s."
        ),
    ]
