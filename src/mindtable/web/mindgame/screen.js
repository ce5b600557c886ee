/** Puts the Mind Game table together, and reacts to each move. */

import { button } from "../shell/controls.js";
import { classes, focusOn, h, redraw } from "../shell/draw.js";
import { actions } from "./actions.js";
import { board } from "./board.js";
import { ending } from "./ending.js";
import { animate } from "./flights.js";
import { holdings } from "./hand.js";
import { recap } from "./log.js";
import { aids, lookSheet } from "./looks.js";
import { notices } from "./notices.js";
import { pickSheet } from "./pick.js";
import { confirmSheet } from "./revelation.js";
import { Table } from "./table.js";
import { sentence } from "./words.js";

/** @param {import("../shell/live.js").LiveTable} live @returns {import("../shell/types.js").Screen} */
export function screen(live) {
  const table = new Table(live);
  return {
    draw: () => draw(table),
    tools: () =>
      aids(table).map(({ aid, title }) =>
        button(title, () => table.open({ aid }), { kind: "tool mg-narrow-only" }),
      ),
    happened: (events) => happened(table, events),
  };
}

/** @param {Table} table */
function draw(table) {
  const over = table.view.phase === "over";
  const panels = aids(table).map(({ aid, title, draw: body }) =>
    h(
      "section",
      { key: aid, class: `mg-aid mg-${aid}-aid panel`, "aria-label": title, tabIndex: 0 },
      h("h2", null, title),
      body(table),
    ),
  );
  return [
    h(
      "main",
      { class: classes("mg", over && "mg-over", panels.length > 1 && "mg-noted") },
      over && ending(table),
      panels,
      board(table),
      notices(table),
      table.view.seat !== null && holdings(table),
      recap(table),
      announcements(table),
    ),
    !over && actions(table),
    lookSheet(table) ?? pickSheet(table) ?? confirmSheet(table),
  ];
}

/** For screen readers, which read out each finished turn as it is added. @param {Table} table */
function announcements(table) {
  const last = table.turns.length - 1;
  const finished = table.lap.filter((turn) => turn.number < last || turn.seat !== table.view.turn);
  return h(
    "div",
    { class: "spoken", "aria-live": "polite" },
    finished.map((turn) => h("p", { key: turn.number }, sentence(table, turn))),
    table.onTurn && h("p", { key: "yours" }, "Your turn."),
  );
}

/** @param {Table} table @param {import("./types.js").GameEvent[]} events */
function happened(table, events) {
  const { seat, phase } = table.view;
  const start = table.view.events.length - events.length;
  const revelation = table.lap
    .filter((turn) => turn.start >= start && turn.events[0].type === "reveal")
    .pop();
  if (phase === "over") {
    table.looks = [];
    redraw();
    scrollTo(0, 0);
    focusOn(".mg-ending h2");
    return;
  }
  if (events.some((event) => event.seat === seat) && !document.querySelector(".sheet")) {
    focusOn(".mg-prompt");
    if (!table.onTurn) scrollTo(0, 0);
  }
  if (revelation) {
    table.looks = [];
    table.open({ turn: revelation.number });
  }
  animate(table, events[events.length - 1]);
}
