/** Puts the Mind Game table together, and reacts to each move. */

import { classes, focusOn, h, redraw } from "../../shell/lib/draw.js";
import { button } from "../../shell/ui/controls.js";
import { actions } from "../moves/bar.js";
import { pickSheet } from "../moves/pick.js";
import { confirmSheet } from "../moves/revelation.js";
import { recap } from "../notes/log.js";
import { board } from "./board.js";
import { aids, lookSheet } from "./details.js";
import { ending } from "./ending.js";
import { holdings } from "./hand.js";
import { animate } from "./motion.js";
import { notices } from "./notices.js";
import { sentence } from "./sentences.js";
import { Table } from "./state.js";

/** @import { LiveTable } from "../../shell/connection/socket.js" */
/** @import { Screen } from "../../shell/games/types.js" */
/** @import { GameEvent } from "../types.js" */

/** @param {LiveTable} live @returns {Screen} */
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

/** @param {Table} table @param {GameEvent[]} events */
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
