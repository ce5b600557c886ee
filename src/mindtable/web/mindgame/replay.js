/** The table in a replay: the same board, over one seat's cards or everyone's. */

import { classes, h } from "../shell/lib/draw.js";
import { faceOf } from "../shell/screen/felt.js";
import { aidTools, tabletop } from "../shell/screen/layout.js";
import { spoken } from "../shell/ui/elements.js";
import { byKind, hue, pileMark, token } from "./cards/cards.js";
import { board } from "./table/board.js";
import { aids, detailsSheet } from "./table/details.js";
import { holdings } from "./table/hand.js";
import { sentenceOf } from "./table/sentences.js";
import { Table } from "./table/state.js";

/** @import { Recording } from "../shell/replay/source.js" */
/** @import { Screen } from "../shell/screen/source.js" */
/** @import { Card, Summary } from "./schema.js" */

/** @param {Recording} recording @returns {Screen} */
export function screen(recording) {
  const table = new Table(recording, {});
  const cards = () =>
    table.view.seat === null ? openHands(table, recording.cards) : holdings(table);
  return {
    draw: () => [tabletop(table, "mg", board(table), cards()), detailsSheet(table)],
    tools: () => aidTools(aids(table), (aid) => table.open({ aid }), "tool"),
    tell: (number) => tell(table, number),
  };
}

/** A pick-up, a store, a draw and a choice of cards are told by what they moved or named. @param {Table} table @param {number} number */
function tell(table, number) {
  const event = table.view.events[number - 1];
  const deeds = event.facts.filter((it) => it.fact === "moved" || it.fact === "named");
  const [deed] = deeds.flatMap((it) => sentenceOf(table, event, it) ?? []);
  const own = sentenceOf(table, event)?.[0];
  const isOfCards = event.type === "pick" && event.chosen === null && event.agreed === null;
  return isOfCards ? (deed ?? own) : (own ?? deed);
}

/** @param {Table} table @param {Summary} cards */
function openHands(table, { hands, memories }) {
  /** @param {Card} card */
  const named = (card) => [token(card), spoken(card.name, ". ")];
  const rows = hands.map((hand, seat) => {
    const isDue = seat === table.view.turn;
    const holder = [faceOf(table, seat), table.label(seat), isDue && spoken(", on turn")];
    const memory = [
      pileMark("memory"),
      spoken("Memory: "),
      memories[seat].map(table.card).map(named),
    ];
    return h(
      "li",
      { class: classes(hue(seat), isDue && "to-move") },
      h("span", { class: "holder stacked" }, holder),
      h("span", { class: "tiles" }, hand.map(table.card).sort(byKind).map(named), memory),
    );
  });
  return h("ul", { class: "open-hands stacked", "aria-label": "Everyone’s cards" }, rows);
}
