/** The table in a replay: the same board, over one seat's hand or everyone's. */

import { classes, h } from "../shell/lib/draw.js";
import { capital } from "../shell/lib/text.js";
import { aidTools } from "../shell/screen/layout.js";
import { fly } from "../shell/screen/motion.js";
import { spoken } from "../shell/ui/elements.js";
import { cardName, houseOf, teamOf } from "./cards/names.js";
import { art, emblem, tile } from "./cards/pictures.js";
import { board, notices } from "./table/board.js";
import { aids, detailsSheet } from "./table/details.js";
import { hand } from "./table/hand.js";
import { Table } from "./table/state.js";
import { cardTip } from "./table/tips.js";

/** @import { Recording } from "../shell/replay/source.js" */
/** @import { Screen } from "../shell/screen/source.js" */
/** @import { Summary } from "./schema.js" */

/** @param {Recording} recording @returns {Screen} */
export function screen(recording) {
  const table = new Table(recording, {});
  return {
    draw: () => [draw(table, recording.cards), detailsSheet(table)],
    tools: () => aidTools(aids(table), (sheet) => table.change({ sheet }), "tool"),
    happened([event]) {
      const place = table.view.seat === null ? "#holder" : "#seat";
      if (event.hit) fly(art(event.card), `${place}-${event.target}`, `${place}-${event.seat}`);
    },
  };
}

/** @param {Table} table @param {Summary} cards */
function draw(table, { hands }) {
  const open = table.view.seat === null || table.view.phase === "over";
  return h(
    "main",
    { class: classes("tabletop war", table.preset.look, open && "all-open") },
    board(table),
    notices(table),
    open ? openHands(table, hands) : hand(table),
  );
}

/** Team by team. The card of the last ask is ringed, wherever it is. @param {Table} table @param {string[][]} hands */
function openHands(table, hands) {
  const last = table.view.events[table.view.events.length - 1];
  /** @param {string} card @param {number} n @param {string[]} cards */
  function shown(card, n, cards) {
    const asked = last?.type === "ask" && last.card === card;
    const newHouse = n > 0 && houseOf(cards[n - 1]) !== houseOf(card);
    const kind = classes("tile", asked && "asked", newHouse && "new-house");
    return tile(card, { key: card, class: kind, alt: cardName(card), ...cardTip(table, card) });
  }
  const order = hands.map((_, seat) => seat).sort((a, b) => (a % 2) - (b % 2) || a - b);
  const rows = order.map((seat) =>
    h(
      "li",
      { key: seat, class: classes(teamOf(seat), seat === table.view.turn && "to-move") },
      h(
        "span",
        { id: `holder-${seat}`, class: "holder stacked" },
        emblem(teamOf(seat)),
        table.who(seat),
        spoken(`, ${capital(teamOf(seat))}`, seat === table.view.turn && ", on turn"),
      ),
      h(
        "span",
        { class: "tiles" },
        hands[seat].length ? hands[seat].map(shown) : h("small", null, "No cards"),
      ),
    ),
  );
  const style = { "--a-side": hands.length / 2 };
  return h("ul", { class: "open-hands stacked", style, "aria-label": "Every hand" }, rows);
}
