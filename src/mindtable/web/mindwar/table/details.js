/** The sheets that only show something: how a declaration turned out, the log or the notes. */

import { h } from "../../shell/lib/draw.js";
import { aidSheet } from "../../shell/screen/layout.js";
import { primary } from "../../shell/ui/controls.js";
import { column, dataRow, dataTable } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { cardsOf, houseTitle, teamOf } from "../cards/names.js";
import { crest } from "../cards/pictures.js";
import { log } from "../notes/log.js";
import { notes } from "../notes/notes.js";
import { recapSheet } from "../notes/recap.js";
import { isDeclaration, sentence } from "./sentences.js";
import { cardLabel, houseTip } from "./tips.js";

/** @import { Aid } from "../../shell/screen/layout.js" */
/** @import { Table } from "./state.js" */

/** The memory aids that this table allows. @param {Table} table @returns {Aid[]} */
export function aids(table) {
  const { status, memory } = table.now;
  /** @type {Aid} */
  const moves = { name: "log", title: "Log", draw: () => log(table) };
  if (table.notes && (status !== "over" || !table.source.play))
    return [{ name: "notes", title: "Notes", draw: (seen) => notes(table, seen) }, moves];
  return memory !== "classic" || status === "over" ? [moves] : [];
}

/** @param {Table} table */
export const detailsSheet = (table) =>
  table.draft.sheet === "reveal"
    ? revealSheet(table)
    : table.draft.sheet === "recap"
      ? recapSheet(table)
      : aidSheet(aids(table), table.draft.sheet, table.closeSheet);

/** Who really held a House, beside any names that were given. @param {Table} table */
function revealSheet(table) {
  const event = table.view.events
    .filter(isDeclaration)
    .find((it) => it.house === table.draft.house);
  if (!event) return null;
  const { seat, house, holders, revealed } = event;
  /** @param {string} card */
  function row(card) {
    const right = holders
      ? holders[card] === revealed[card]
      : teamOf(revealed[card]) === teamOf(seat);
    return dataRow(
      cardLabel(table, card),
      holders && h("td", null, table.who(holders[card])),
      h("td", null, table.who(revealed[card])),
      h("td", { class: right ? "good" : "bad" }, h("b", null, right ? "Right" : "Wrong")),
    );
  }
  const columns = ["Card", ...(holders ? ["Named"] : []), "Held by", "Result"];
  const heads = columns.map((text) => column(text));
  return sheet("reveal", {
    title: [crest(house, houseTip(table, house)), houseTitle(house)],
    close: table.closeSheet,
    body: [
      h("p", null, table.gloss(sentence(table, event))),
      dataTable("grid truth", heads, cardsOf(house).map(row)),
    ],
    foot: primary("Continue", table.closeSheet, { id: "continue" }),
  });
}
