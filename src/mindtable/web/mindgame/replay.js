/** The table in a replay: the same board, over one seat's cards or everyone's. */

import { classes, h } from "../shell/lib/draw.js";
import { capital } from "../shell/lib/text.js";
import { aidTools, tabletop } from "../shell/screen/layout.js";
import { spoken } from "../shell/ui/elements.js";
import { affinities, byKind, cardList, cardName, hue, pileMark, tally } from "./cards/cards.js";
import { board } from "./table/board.js";
import { aids, detailsSheet } from "./table/details.js";
import { holdings } from "./table/hand.js";
import { Table } from "./table/state.js";

/** @import { Recording } from "../shell/replay/source.js" */
/** @import { Screen } from "../shell/screen/source.js" */
/** @import { Card, Summary } from "./schema.js" */

/** @param {Recording} recording @returns {Screen} */
export function screen(recording) {
  const table = new Table(recording, {});
  return {
    draw: () => [
      tabletop(
        table,
        "mg",
        board(table),
        table.view.seat === null ? openHands(table, recording.cards) : holdings(table),
      ),
      detailsSheet(table),
    ],
    tools: () => aidTools(aids(table), (aid) => table.open({ aid }), "tool"),
    beats: table.beats,
  };
}

/** @param {Table} table @param {Summary} cards */
function openHands(table, { hands, memories }) {
  /** @param {"hand" | "memory"} pile @param {[Card, number][]} cards */
  const laidOut = (pile, cards) =>
    h(
      "div",
      null,
      h("h3", null, pileMark(pile), capital(pile), cards.length ? "" : ": empty"),
      cardList(cards.map(([card, copies]) => table.readable(card, copies))),
    );
  const trays = hands.map((hand, seat) => {
    const [held, stored] = [hand.map(table.card), memories[seat].map(table.card)];
    const being = table.view.beings[seat];
    const count = [...held, ...stored].filter((card) => card.kind === "affinity").length;
    return h(
      "li",
      { class: classes(`mg-tray ${hue(seat)}`, seat === table.view.turn && "mg-to-move") },
      h(
        "h2",
        null,
        table.who(seat),
        " ",
        being && h("small", null, cardName(table, being)),
        " ",
        h(
          "small",
          { class: "mg-count" },
          affinities(count),
          seat === table.view.turn && spoken(", on turn"),
        ),
      ),
      h(
        "div",
        { class: "mg-groups" },
        laidOut("hand", tally(held.sort(byKind))),
        laidOut(
          "memory",
          stored.map((card) => [card, 1]),
        ),
      ),
    );
  });
  return h("ul", { class: "mg-open-hands stacked", "aria-label": "Everyone’s cards" }, trays);
}
