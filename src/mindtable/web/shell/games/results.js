/** Past games in words, for a player's page and a club's. */

import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { listed } from "../lib/text.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { PastGame, Tally, Unrated } from "../lib/schema.js" */

/** @type {Record<Unrated, string>} */
export const UNRATED = {
  "called-off": "it was called off",
  practice: "it became practice",
  cards: "its cards are a custom set",
  rules: "its limit is lower than the usual one",
  bots: "a bot in it has no rating",
  "no-player": "nobody with a rating was dealt in",
  twice: "one player had two seats",
  away: "someone who was dealt in never came",
  early: "it is from before ratings",
  hints: "you took a hint",
  "stand-in": "a bot made most of your moves",
  seats: "your seat changed hands",
  host: "as host, you changed who played a hand",
  merged: "it began under a rating that gave way in a merge",
};

const RESULTS = { win: "Won", loss: "Lost", draw: "Drawn", "called-off": "Called off" };

/** @param {PastGame} game */
export const resultOf = ({ result }) => RESULTS[result ?? "draw"];

/** The other people who had its seats. @param {PastGame} game */
export const othersIn = ({ seats, seat }) =>
  seats.filter((it, number) => !it.bot && number !== seat && !it.left);

/** @param {Tally} tally */
export const inFigures = ({ wins, losses, draws }) =>
  `${wins}–${losses}${draws ? `, ${draws} drawn` : ""}`;

/** @param {{name: string}[]} seats */
export const namesOf = (seats) => listed(seats.map((it) => h("bdi", null, it.name)));

/** A row that leads to its review. @param {PastGame} game @param {Content} title @param {Content} facts */
export const resultRow = ({ table, replay }, title, facts) =>
  h(
    "li",
    { key: table },
    h("a", { href: address(`replay/${replay}`) }, h("b", null, title), h("span", null, facts)),
  );

/** @param {string | number} when @param {Intl.DateTimeFormatOptions} [more] */
export const dayOf = (when, more) =>
  new Date(when).toLocaleDateString(undefined, { day: "numeric", month: "short", ...more });
