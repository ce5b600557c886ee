/** The sheet that shows how a declaration turned out. */

import { h } from "../../shell/lib/draw.js";
import { button } from "../../shell/ui/controls.js";
import { sheet } from "../../shell/ui/sheet.js";
import { cardsOf, crest, houseTitle, teamOf } from "../cards/cards.js";
import { isDeclaration, sentence } from "./sentences.js";
import { cardLabel, houseTip } from "./tips.js";

/** @import { Table } from "./state.js" */

/** Who really held a House, beside any names that were given. @param {Table} table */
export function revealSheet(table) {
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
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, cardLabel(table, card)),
      holders && h("td", null, table.who(holders[card])),
      h("td", null, table.who(revealed[card])),
      h("td", { class: right ? "good" : "bad" }, h("b", null, right ? "Right" : "Wrong")),
    );
  }
  const columns = ["Card", ...(holders ? ["Named"] : []), "Held by", "Result"];
  const heads = columns.map((text) => h("th", { scope: "col" }, text));
  return sheet("reveal", {
    title: [crest(house, houseTip(table, house)), houseTitle(house)],
    close: table.closeSheet,
    body: [
      h("p", null, table.gloss(sentence(table, event))),
      h(
        "table",
        { class: "grid truth" },
        h("thead", null, h("tr", null, heads)),
        h("tbody", null, cardsOf(house).map(row)),
      ),
    ],
    foot: button("Continue", table.closeSheet, { kind: "button primary" }),
  });
}
