/** Mind War's rules page. */

import { h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { bullets, figure, heading, ruling, say } from "../../shell/rules/prose.js";
import { REALMS, TEAMS } from "../cards/cards.js";
import { crestRow, ring, spread } from "./figures.js";

/** @import { Rules } from "../types.js" */

/** @param {Rules} rules */
export const rules = ({ declare, standoff, limit }) => [
  say(
    `Two teams, *${TEAMS.map(capital).join("* and *")}*, fight over eight Houses. You take cards from your opponents by asking for them, and everyone hears every question. The team that listens best learns where the cards are, and turns that knowledge into Houses.`,
  ),

  heading("The goal"),
  figure(
    "Eight Houses of six cards, in two realms.",
    Object.entries(REALMS).map(([realm, houses]) => crestRow(realm, houses)),
  ),
  bullets(
    "Own *all four Houses of one realm* and your team wins on the spot, even if an opponent’s mistake hands you the fourth.",
    "Failing that, play until all eight are won. The team with *more Houses* wins.",
  ),
  ruling("Four Houses each is a draw."),

  heading("The deal"),
  figure("Your neighbours are always opponents.", ring()),
  say(
    "Four, six or eight people play, and the 48 cards are shared out equally. You see only your own. A coin picks a team, and that team picks who goes first.",
  ),
  ruling(
    "One player makes that choice for the team, after the deal: its first person in seat order, or its first bot if it has no people.",
  ),
  ruling(
    "Anyone may know how many cards you hold, and who held each card of a House once it is won.",
  ),

  heading("Asking"),
  figure(
    "With these two Emerald cards you may ask for any of the other four.",
    spread("emerald", ["", "You", "", "", "You", ""]),
  ),
  say("On your turn, pick an opponent and name a card from a House that is in your hand."),
  bullets(
    "*A hit:* the card is yours, and you ask again, of anyone on that team.",
    "*A miss:* the turn goes to the player you asked.",
  ),
  say(
    "Each ask gives something away: that you hold a card of that House, that you lack this one, and whether the other player had it. Lose your last card of a House and it is closed to your asks.",
  ),
  ruling("You may not ask for a card that you hold, or ask a player who has no cards."),

  heading("Winning a House"),
  say(
    `Holding a House is not enough: someone must *declare* it, with a claim or a Sneak Attack. ${declare === "turn-start" ? "You may declare only *as your turn begins, before your first ask*." : "At this table you may declare *at any point of your turn*."}`,
  ),
  figure(
    "A claim says that your team holds all six. It does not say who holds which.",
    spread("ruby", ["You", "You", "Partner", "You", "Partner", "You"], "dawn"),
  ),
  figure(
    "A Sneak Attack steals a House from your opponents, by naming the holder of every card.",
    spread("gold", ["Left", "Left", "Right", "Left", "Right", "Right"], "dusk"),
  ),
  bullets(
    "*Right:* your team wins the House, and your turn goes on.",
    "*Wrong, by even one card:* the other team wins it, and your turn ends. A Sneak Attack is always wrong if your own team holds a card of the House.",
  ),
  say(
    `Either way the six cards leave the game.${declare === "turn-start" ? " Here lies the tension: *a House that you complete by asking is exposed* until your team next begins a turn, and the opponents have heard every ask." : ""}`,
  ),
  ruling("You need no card of a House to declare it, and you may declare several in a row."),
  ruling("A Sneak Attack may name only opponents who still have cards."),
  ruling(
    "If you have nothing left to ask, because you hold only whole Houses or no opponent has cards, you must declare, even after asking. A declaration made after an ask does not start your turn afresh.",
  ),
  ruling(
    "After a wrong declaration the turn goes to the next opponent clockwise who has cards; if there is none, to the next player who has, yourself last.",
  ),

  heading("Out of cards"),
  say(
    "With an empty hand you are out: you cannot ask, be asked or declare, and you keep quiet. If your own right declaration empties your hand, the next teammate clockwise who has cards begins a turn.",
  ),
  ruling("If no teammate has cards, the next player clockwise who has begins one."),

  heading("Standoffs"),
  ruling(
    "The published rules have no standoff and no limit. Under them, players who forget nothing can stall for ever, since whoever completes a well-known House loses it to a Sneak Attack.",
    "Our addition",
  ),
  bullets(
    "An ask is a *repeat* if that card has changed hands before, or if the player asked has already asked for it or been asked for it. Any other ask, or any declaration, resets the count of repeats.",
    standoff
      ? `After ${plural(standoff, "repeat")} in a row a *standoff* begins. Until the next declaration, you may declare at any point of your turn.`
      : "This table has no standoffs.",
    `After ${plural(limit, "repeat")} in a row the game ends. The Houses already won decide it, and a tie is a draw.`,
  ),
  say(
    "In the lobby, the host chooses both numbers, whether there are standoffs, and whether you may always declare at any point of your turn.",
  ),

  heading("Table manners"),
  bullets(...MANNERS),

  h(
    "p",
    { class: "help" },
    "Mind War is not our invention: these are its published rules in our own words. It descends from Literature, also called Canadian Fish. The pictures are ours.",
  ),
];

export const MANNERS = [
  "Keep your hand to yourself: no table talk, no signals to your team, no lies.",
  "The server answers every ask, truthfully.",
  "Once you are out of cards, stay silent.",
  "A bot knows only what its seat knows, and spectators see no hands.",
];
