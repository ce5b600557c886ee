/** Why a square of the grid reads as it does: asked of the server when the square is tapped. */

import { h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { Enquiry } from "../../shell/screen/preparing.js";
import { entry } from "../../shell/ui/tips.js";
import { cardName } from "../cards/names.js";
import { tile } from "../cards/pictures.js";

/** @import { Table } from "../table/state.js" */

/** What to draw in a tip. @param {Table} table @param {string} card @param {number} seat */
export function explanation(table, card, seat) {
  /** @type {Enquiry<{why: string}>} */
  const enquiry = new Enquiry(table.source, `explanation?card=${card}&seat=${seat}`);
  return () => {
    enquiry.refresh();
    const { latest, fault } = enquiry;
    const excuse = fault?.preparing ? say("coach:reason-preparing") : fault?.message;
    const why = latest?.why ?? excuse ?? say("coach:reason-working");
    return entry(tile(card), [h("bdi", null, table.nameOf(seat)), ` · ${cardName(card)}`], why);
  };
}
