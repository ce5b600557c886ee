/** Past games in words, for a player's page and a club's. */

import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { listed } from "../lib/text.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { PastGame, Tally } from "../lib/schema.js" */

export const UNRATED = {
  "called-off": "it was called off",
  practice: "it was practice",
  hints: "hints were taken",
  cards: "the cards were a custom set",
  bots: "a bot in it has no rating",
  seats: "a seat changed hands",
  early: "it is from before ratings",
};

/** @param {Tally} tally */
export const inFigures = ({ wins, losses, draws }) =>
  `${wins}–${losses}${draws ? `, ${draws} drawn` : ""}`;

/** @param {{name: string}[]} seats */
export const namesOf = (seats) => listed(seats.map((it) => h("bdi", null, it.name)));

/** A row that leads to its review. @param {PastGame} game @param {Content} title @param {Content} facts */
export const resultRow = ({ table }, title, facts) =>
  h(
    "li",
    { key: table },
    h("a", { href: address(`replay/${table}`) }, h("b", null, title), h("span", null, facts)),
  );

/** @param {string | number} when @param {Intl.DateTimeFormatOptions} [more] */
export const dayOf = (when, more) =>
  new Date(when).toLocaleDateString(undefined, { day: "numeric", month: "short", ...more });
