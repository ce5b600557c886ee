/** Literature's rules page. */

import { h } from "../../../shell/lib/draw.js";
import { capital } from "../../../shell/lib/text.js";
import { bullets, figure, heading, ruling, say } from "../../../shell/rules/prose.js";
import { EIGHTS, HALF_SUITS } from "../../cards/cards.js";
import { crestRow, ring, spread } from "../figures.js";
import { MANNERS } from "../rules.js";

/** @import { Rules } from "../../types.js" */

/** @param {string} house */
const suitName = (house) => capital(house.split("-")[1]);

/** @param {Rules} options */
export const rules = ({ deck, wrong_split: split, limit }) => [
  say(
    "Two teams, *Dawn* and *Dusk*, share out an ordinary deck and try to gather it up again in sets. You get cards by asking for them, and the whole table hears each question and its answer. Remember what you hear, and you will know your partners’ hands without a word from them.",
  ),

  heading("The goal"),
  figure(
    "Each suit splits in two: Low is 2 to 7, and High is 9 to Ace.",
    Object.entries(HALF_SUITS).map(([half, houses]) => crestRow(half, houses, suitName)),
  ),
  say(
    "These sets of six are the *half-suits*. Play goes on until all have been claimed, and the team that has won *more* takes the game. Equal numbers are a draw. No card outranks another.",
  ),
  figure(
    deck === 54
      ? "At this table the 8s and the Jokers make a ninth half-suit, the Eights."
      : "These are left out, unless a table of six chooses 54 cards. Then they make a ninth half-suit.",
    spread(EIGHTS, Array(6).fill(" ")),
  ),

  heading("The deal"),
  figure("Your neighbours are always opponents.", ring()),
  say(
    "Four, six or eight people play, and all the cards are dealt. You see only your own, but anyone may know how many you hold. A coin picks a team, and one of its players picks who goes first.",
  ),

  heading("Asking"),
  figure(
    "With these two Low Hearts you may ask for any of the other four.",
    spread("low-hearts", ["", "You", "", "", "You", ""]),
  ),
  say(
    "On your turn, choose an opponent who has cards, and name one card. You must lack that card, and hold another of its half-suit.",
  ),
  bullets(
    "*A hit:* they hand it over, and you ask again, of any opponent.",
    "*A miss:* the turn goes to the player you asked.",
  ),
  say("So each ask tells the table that you are in that half-suit, and that you lack that card."),

  heading("Claiming"),
  figure(
    "A claim puts a name from your own team to every card.",
    spread("high-spades", ["You", "Ann", "You", "Ann", "Raj", "You"], "dawn"),
  ),
  say(
    "You may claim *at any point of your own turn*, as often as you like, even a half-suit of which you hold nothing. Its six cards are shown, and leave the game.",
  ),
  bullets(
    "*Every name is right:* your team wins it.",
    "*An opponent holds any of the six:* their team wins it.",
    split === "void"
      ? "*Your team holds all six, but a name is wrong:* it is *void*, and nobody wins it. The host can have it go to the opponents instead."
      : "*Your team holds all six, but a name is wrong:* at this table, the opponents win it.",
  ),
  say(
    "Whatever happens, *your turn goes on*. A half-suit that your team holds whole is safe, since no opponent can ask for it, so you can wait until you are sure of the names.",
  ),

  heading("Out of cards"),
  say(
    "With an empty hand you cannot ask, be asked or claim. If your own claim empties it, you *pass the lead* to a teammate who has cards; if none has, to an opponent who has.",
  ),
  say(
    "If you have nothing to ask for, you must claim. So once one team has no cards, the player on turn claims what is left, with no help from their partners.",
  ),

  heading("Stalling"),
  ruling(
    `An ask is a *repeat* if that card has changed hands before, or if the player asked has already asked for it or been asked for it. After ${limit} in a row, with no claim between, the game ends and the half-suits already won decide it.`,
    "Our addition",
  ),

  heading("Table manners"),
  bullets(...MANNERS),

  h(
    "p",
    { class: "help" },
    "Literature, also called Canadian Fish, is a traditional game with many local rules. These are common ones, in our own words. The pictures are ours.",
  ),
];
