/** A hint at this table: the words on its button, and what it lights. */

import { h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { uncover } from "../../shell/screen/hints.js";
import { cardName, houseName, houseOf } from "../cards/names.js";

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

/** A class for what the hint names. @param {Table} table @param {"house" | "target"} part @param {string | number} value */
export function hinted({ hints, draft }, part, value) {
  /** @type {{type: string, card?: string, house?: string, target?: number} | undefined} */
  const move = draft.card ? undefined : hints.shown?.move;
  const named = part === "house" && move?.card ? houseOf(move.card) : move?.[part];
  return named === value && "hinted";
}

/** @param {Move} move */
export function pointAt(move) {
  if (move.type === "ask") uncover(`#hand-${houseOf(move.card)}`);
  else if ("house" in move) uncover(`#hand-${move.house}`);
}
