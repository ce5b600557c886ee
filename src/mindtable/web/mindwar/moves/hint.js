/** The words on the button that follows a hint. */

import { h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { cardName, houseName } from "../cards/names.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Move } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @param {Table} table @param {Move} move @returns {[Content, Content?]} */
export function hintLabel(table, move) {
  if ("house" in move)
    return [say("mindwar/story:declare-house", { type: move.type, house: houseName(move.house) })];
  const name = h("bdi", null, table.nameOf(move.target));
  if (move.type === "ask") return [["Ask ", name], `for the ${cardName(move.card)}`];
  return [move.target === table.view.seat ? "Take the lead" : ["Give the lead to ", name]];
}
