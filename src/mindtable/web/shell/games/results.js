/** Past games in words, for a player's page and a club's. */

import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { listed } from "../lib/text.js";
import { say } from "../lib/words.js";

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
