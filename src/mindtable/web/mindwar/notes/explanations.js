/** Why a square of the grid reads as it does: asked of the server when the square is tapped. */

import { call } from "../../shell/lib/api.js";
import { h } from "../../shell/lib/draw.js";
import { entry, redrawTip } from "../../shell/ui/tips.js";
import { cardName, tile } from "../cards/cards.js";

/** @import { Table } from "../table/state.js" */

/**
 * What to draw in a tip. After a move, the last answer stays up until the next has come.
 * @param {Table} table
 * @param {string} card
 * @param {number} seat
 */
export function explanation(table, card, seat) {
  const { live } = table;
  let why = "Working it out…";
  let askedAt = -1;
  let asking = false;

  async function ask() {
    asking = true;
    askedAt = live.now.seq;
    why = await call(`${live.path}/explanation?card=${card}&seat=${seat}`, { token: live.token })
      .then((answer) => answer.why)
      .catch((error) => error.message);
    asking = false;
    redrawTip();
  }

  return () => {
    if (askedAt !== live.now.seq && !asking) ask();
    return entry(tile(card), [h("bdi", null, table.nameOf(seat)), ` · ${cardName(card)}`], why);
  };
}
