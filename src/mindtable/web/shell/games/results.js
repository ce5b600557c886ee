/** Past games in words, for a player's page and a club's. */

import { address } from "../lib/addresses.js";
import { say } from "../lib/words.js";
import { linkRow, people } from "../ui/elements.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { PastGame, Tally } from "../lib/schema.js" */

/** @param {PastGame} game */
export const resultOf = ({ result }) => say("games:result", { result: result ?? "draw" });

/** The other people who had its seats. @param {PastGame} game */
export const othersIn = ({ seats, seat }) =>
  seats.filter((it, number) => !it.bot && number !== seat && !it.left);

/** @param {Tally} tally */
export const inFigures = ({ wins, losses, draws }) =>
  `${wins}–${losses}${draws ? `, ${draws} drawn` : ""}`;

/** @param {{name: string}[]} seats */
export const namesOf = (seats) => people(seats.map((it) => it.name)).names;

/** A row that leads to its review. @param {PastGame} game @param {Content} title @param {Content} facts */
export const resultRow = ({ replay }, title, facts) =>
  linkRow(address(`replay/${replay}`), title, facts);

/** @param {string | number} when @param {Intl.DateTimeFormatOptions} [more] */
export const dayOf = (when, more) =>
  new Date(when).toLocaleDateString(undefined, { day: "numeric", month: "short", ...more });

/** Of a solver's `level`, or of a puzzle's `difficulty`. @param {number} level */
export const puzzleRating = (level) => Math.round(500 + 300 * level);
