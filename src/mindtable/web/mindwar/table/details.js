/** The sheets that only show something: how a declaration turned out, the log or the notes. */

import { h } from "../../shell/lib/draw.js";
import { aidSheet } from "../../shell/screen/layout.js";
import { sheet } from "../../shell/ui/sheet.js";
import { houseTitle } from "../cards/names.js";
import { crest } from "../cards/pictures.js";
import { log } from "../notes/log.js";
import { notes } from "../notes/notes.js";
import { sixCards } from "./middle.js";
import { isDeclaration, sentence } from "./sentences.js";
import { houseTip } from "./tips.js";

/** @import { Aid } from "../../shell/screen/layout.js" */
/** @import { Table } from "./state.js" */

/** The memory aids that this table allows. @param {Table} table @returns {Aid[]} */
export function aids(table) {
  const { status, memory } = table.now;
  /** @type {Aid} */
  const moves = { name: "log", title: "Log", draw: () => log(table) };
  if (table.notes && (table.shown.phase !== "over" || !table.source.play))
    return [{ name: "notes", title: "Notes", draw: () => notes(table) }, moves];
  return memory !== "classic" || status === "over" ? [moves] : [];
}

/** @param {Table} table */
export const detailsSheet = (table) =>
  table.draft.sheet === "reveal"
    ? revealSheet(table)
    : aidSheet(aids(table), table.draft.sheet, table.closeSheet);

/** Who really held a House, beside any names that were given. @param {Table} table */
function revealSheet(table) {
  const event = table.view.events
    .filter(isDeclaration)
    .find((it) => it.house === table.draft.house);
  if (!event) return null;
  const { house } = event;
  return sheet("reveal", {
    title: [crest(house, houseTip(table, house)), houseTitle(house)],
    close: table.closeSheet,
    body: [h("p", null, table.gloss(sentence(table, event))), sixCards(table, event)],
  });
}
