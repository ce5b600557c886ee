/** The table in a replay: the same board, over one seat's cards or everyone's. */

import { classes, h } from "../shell/lib/draw.js";
import { capital } from "../shell/lib/text.js";
import { button, spoken } from "../shell/ui/controls.js";
import { affinities, byKind, cardButton, pileMark, tally } from "./cards/cards.js";
import { board } from "./table/board.js";
import { aids, lookSheet } from "./table/details.js";
import { holdings } from "./table/hand.js";
import { animate } from "./table/motion.js";
import { cardName } from "./table/sentences.js";
import { Table } from "./table/state.js";

/** @import { ReplayScreen, ReplayTable } from "../shell/replay/source.js" */
/** @import { Card } from "./types.js" */

/** @param {ReplayTable} live @returns {ReplayScreen} */
export function screen(live) {
  const table = new Table(live);
  return {
    draw: () => [
      h(
        "main",
        { class: classes("mg", table.view.seat === null && "mg-all-open") },
        board(table),
        table.view.seat === null ? openHands(table, live.cards) : holdings(table),
      ),
      lookSheet(table),
    ],
    tools: () =>
      aids(table).map(({ aid, title }) =>
        button(title, () => table.open({ aid }), { kind: "tool" }),
      ),
    stepped: (event) => animate(table, event),
    tone: (seat) => `mg-hue-${seat}`,
  };
}

/** @param {Table} table @param {{hands: string[][], memories: string[][]}} cards */
function openHands(table, { hands, memories }) {
  /** @param {"hand" | "memory"} pile @param {[Card, number][]} cards */
  const laidOut = (pile, cards) =>
    h(
      "div",
      null,
      h("h3", null, pileMark(pile), capital(pile), cards.length ? "" : ": empty"),
      h(
        "ul",
        { class: "mg-cards" },
        cards.map(([card, copies]) =>
          h(
            "li",
            null,
            cardButton(card, () => table.open({ card: card.id }), { copies }),
          ),
        ),
      ),
    );
  const trays = hands.map((hand, seat) => {
    const [held, stored] = [hand.map(table.card), memories[seat].map(table.card)];
    const being = table.view.beings[seat];
    const count = [...held, ...stored].filter((card) => card.kind === "affinity").length;
    return h(
      "li",
      { class: classes(`mg-tray mg-hue-${seat}`, seat === table.view.turn && "mg-to-move") },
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
  return h("ul", { class: "mg-open-hands", "aria-label": "Everyone’s cards" }, trays);
}
