/** The table in a replay: the same board, over one seat's hand or everyone's. */

import { classes, h, redraw } from "../shell/lib/draw.js";
import { capital } from "../shell/lib/text.js";
import { fly } from "../shell/screen/motion.js";
import { button, picture, spoken } from "../shell/ui/controls.js";
import { sheet } from "../shell/ui/sheet.js";
import { art, cardName, emblem, houseOf, teamOf } from "./cards/cards.js";
import { log } from "./notes/log.js";
import { notes } from "./notes/notes.js";
import { news, notices, realms, seats } from "./table/board.js";
import { revealSheet } from "./table/details.js";
import { hand } from "./table/hand.js";
import { Table } from "./table/state.js";
import { cardTip } from "./table/tips.js";

/** @import { ReplayScreen, ReplayTable } from "../shell/replay/source.js" */
/** @import { Draft } from "./table/state.js" */

/** It keeps no draft: there is no move to make. */
class Onlooker extends Table {
  /** @param {Draft} changes */
  change(changes) {
    this.draft = { ...this.draft, ...changes };
    redraw();
  }
}

/** @param {ReplayTable} live @returns {ReplayScreen} */
export function screen(live) {
  const table = new Onlooker(live);
  return {
    draw: () => [draw(table, live), openSheet(table)],
    tools: () => [
      table.notes && button("Notes", () => table.change({ sheet: "notes" }), { kind: "tool" }),
      button("Log", () => table.change({ sheet: "log" }), { kind: "tool" }),
    ],
    stepped(event) {
      const place = table.view.seat === null ? "#holder" : "#seat";
      if (event.hit) fly(art(event.card), `${place}-${event.target}`, `${place}-${event.seat}`);
    },
    tone: teamOf,
  };
}

/** @param {Table} table @param {ReplayTable} live */
function draw(table, live) {
  const open = table.view.seat === null || table.view.phase === "over";
  return h(
    "main",
    { class: classes("war", table.literature && "literature", open && "all-open") },
    h("div", { class: "board" }, realms(table), seats(table), news(table)),
    notices(table),
    open ? openHands(table, live.cards.hands) : hand(table),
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
    return picture(art(`${card}-tile`), kind, cardName(card), {
      key: card,
      ...cardTip(table, card),
    });
  }
  const order = hands.map((_, seat) => seat).sort((a, b) => (a % 2) - (b % 2) || a - b);
  const rows = order.map((seat) =>
    h(
      "li",
      { key: seat, class: classes(teamOf(seat), seat === table.view.turn && "to-move") },
      h(
        "span",
        { id: `holder-${seat}`, class: "holder" },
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
  return h("ul", { class: "open-hands", style, "aria-label": "Every hand" }, rows);
}

/** @param {Table} table */
function openSheet(table) {
  const { sheet: name } = table.draft;
  const close = table.closeSheet;
  if (name === "reveal") return revealSheet(table);
  if (name === "notes") return sheet(name, { title: "Notes", close, body: notes(table, true) });
  return name === "log" && sheet(name, { title: "Log", close, body: log(table) });
}
