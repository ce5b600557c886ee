/** What the lists of unfinished and past games share. */

import { gameNamed } from "../games/load.js";
import { call } from "../lib/api.js";
import { h } from "../lib/draw.js";
import { cross } from "../ui/controls.js";

/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */
/** @import { KeptSeat } from "../lib/storage.js" */

const NO_EVENTS = 1e9;

/**
 * Without the token: a glance from here must not count as being at the table.
 * @param {KeptSeat} kept
 * @returns {Promise<Snapshot>}
 */
export const glanceAt = async ({ table, seat = null }) => ({
  ...(await call(`tables/${table}?since=${NO_EVENTS}`)),
  seat,
});

/** The game, and with whom. @param {Game[]} games @param {Snapshot} table */
export function tableTitle(games, { game, seats, seat: mine, status }) {
  const title = gameNamed(games, game)?.title ?? game;
  const others = seats.flatMap((it, number) => (it && !it.bot && number !== mine ? [it.name] : []));
  if (others.length) return `${title} with ${others.join(", ")}`;
  return status === "lobby" ? title : `${title} with bots`;
}

/** @param {string} href @param {string} title @param {string} facts @param {() => void} hide */
export const listing = (href, title, facts, hide) =>
  h(
    "li",
    { key: href },
    h("a", { href }, h("b", null, title), h("span", null, facts)),
    cross(`Hide ${title} from this list`, hide),
  );
