/** Why a square of the grid reads as it does: asked of the server when the square is tapped. */

import { h, redraw } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { retryIfPreparing } from "../../shell/screen/preparing.js";
import { entry } from "../../shell/ui/tips.js";
import { cardName } from "../cards/names.js";
import { tile } from "../cards/pictures.js";

/** @import { Table } from "../table/state.js" */

/**
 * What to draw in a tip. After a move, the last answer stays up until the next has come.
 * @param {Table} table
 * @param {string} card
 * @param {number} seat
 */
export function explanation(table, card, seat) {
  let why = say("coach:reason-working");
  let askedAt = -1;
  let asking = false;

  function again() {
    askedAt = -1;
    redraw();
  }

  async function ask() {
    asking = true;
    askedAt = table.now.seq;
    why = await table.source
      .ask?.(`explanation?card=${card}&seat=${seat}`)
      .then((answer) => answer.why)
      .catch((error) =>
        retryIfPreparing(error, again) ? say("coach:reason-preparing") : error.message,
      );
    asking = false;
    redraw();
  }

  return () => {
    if (askedAt !== table.now.seq && !asking) ask();
    return entry(tile(card), [h("bdi", null, table.nameOf(seat)), ` · ${cardName(card)}`], why);
  };
}
