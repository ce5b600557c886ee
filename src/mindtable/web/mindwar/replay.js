/** The table in a replay: the same board, over one seat's hand or everyone's. */

import { classes, h } from "../shell/lib/draw.js";
import { capital } from "../shell/lib/text.js";
import { faceOf } from "../shell/screen/felt.js";
import { aidTools, tabletop } from "../shell/screen/layout.js";
import { spoken } from "../shell/ui/elements.js";
import { cardName, houseOf, teamOf } from "./cards/names.js";
import { emblem, tile } from "./cards/pictures.js";
import { moment } from "./table/beats.js";
import { board, notices } from "./table/board.js";
import { lit } from "./table/counsel.js";
import { aids, detailsSheet } from "./table/details.js";
import { hand } from "./table/hand.js";
import { race } from "./table/race.js";
import { sentence } from "./table/sentences.js";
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
    tell: (number) => sentence(table, table.view.events[number - 1]),
  };
}

/** @param {Table} table @param {Summary} cards */
function draw(table, { hands }) {
  const open = table.view.seat === null || table.view.phase === "over";
  return tabletop(
    table,
    classes("war", table.preset.look, open && "all-open"),
    race(table),
    board(table),
    notices(table),
    open ? openHands(table, hands) : hand(table),
  );
}

/** Team by team. The card of the ask on show is ringed, wherever it is. @param {Table} table @param {string[][]} hands */
function openHands(table, hands) {
  const { counsel, view } = table;
  const last = counsel && !counsel.clue ? counsel.advised : moment(table)?.event;
  /** @param {string} card @param {number} n @param {string[]} cards */
  function shown(card, n, cards) {
    const asked = last?.type === "ask" && last.card === card;
    const newHouse = n > 0 && houseOf(cards[n - 1]) !== houseOf(card);
    const kind = classes(
      "tile",
      asked && "asked",
      newHouse && "new-house",
      lit(table, "cards", card),
    );
    return tile(card, { key: card, class: kind, alt: cardName(card), ...cardTip(table, card) });
  }
  const order = hands.map((_, seat) => seat).sort((a, b) => (a % 2) - (b % 2) || a - b);
  const rows = order.map((seat) =>
    h(
      "li",
      { key: seat, class: classes(teamOf(seat), seat === view.turn && "to-move") },
      h(
        "span",
        { id: `holder-${seat}`, class: classes("holder stacked", lit(table, "seat", seat)) },
        faceOf(table, seat),
        emblem(teamOf(seat)),
        table.label(seat),
        spoken(`, ${capital(teamOf(seat))}`, seat === view.turn && ", on turn"),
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
