/** Puts the Mind Game table together, and reacts to each move. */

import { classes, focusOn, h, update } from "../../shell/lib/draw.js";
import { aidPanels, aidTools, announced } from "../../shell/screen/layout.js";
import { topSheet } from "../../shell/ui/sheet.js";
import { cardName, cardNames } from "../cards/cards.js";
import { actions } from "../moves/bar.js";
import { pickSheet } from "../moves/pick.js";
import { confirmSheet } from "../moves/revelation.js";
import { recap } from "../notes/log.js";
import { inBrief, meanwhile } from "../notes/recap.js";
import { board } from "./board.js";
import { aids, detailsSheet } from "./details.js";
import { ending } from "./ending.js";
import { holdings } from "./hand.js";
import { animate } from "./motion.js";
import { notices } from "./notices.js";
import { sentence } from "./sentences.js";
import { Table } from "./state.js";
import { outcomesOf, showedYou } from "./turns.js";

/** @import { Screen, Source, Surround } from "../../shell/screen/source.js" */
/** @import { GameEvent } from "../schema.js" */

/** @param {Source} source @param {Surround} page @returns {Screen} */
export function screen(source, page) {
  const table = new Table(source, page);
  return {
    draw: () => draw(table),
    tools: () => aidTools(aids(table), (aid) => table.open({ aid })),
    tell: (number) => clue(table, number),
    happened: (events) => happened(table, events),
  };
}

/** @param {Table} table */
function draw(table) {
  const over = table.view.phase === "over";
  const panels = aidPanels(aids(table));
  return [
    h(
      "main",
      {
        class: classes("tabletop mg", over && "mg-over", panels.length > 1 && "mg-noted"),
        "data-seq": table.now.seq,
      },
      table.page.aside?.(),
      over && ending(table),
      panels,
      board(table),
      notices(table),
      !over && meanwhile(table),
      table.view.seat !== null && holdings(table),
      recap(table),
      announcements(table),
    ),
    !over && actions(table),
    detailsSheet(table) ?? pickSheet(table) ?? confirmSheet(table),
  ];
}

/** The turn that a move began, with every Affinity that it showed. @param {Table} table @param {number} number */
function clue(table, number) {
  const turn = table.turns.filter((it) => it.start < number).pop();
  if (!turn) return null;
  const [first] = turn.events;
  /** @param {number} seat @param {string[]} cards */
  function held(seat, cards) {
    const shown = cards.filter((id) => table.card(id).kind === "affinity");
    return shown.length > 0 && [" ", table.who(seat), " had ", cardNames(table, shown), "."];
  }
  return [
    sentence(table, turn),
    "discount" in first &&
      first.discount && [" It was paid by showing ", cardName(table, first.discount), "."],
    first.type === "reveal" && held(first.seat, [...first.hand, ...first.memory]),
    outcomesOf(turn.events).map((it) => it.do === "see" && held(it.owner, it.cards ?? [])),
  ];
}

/** Each turn once it is finished. @param {Table} table */
function announcements(table) {
  const last = table.turns.length - 1;
  const finished = table.lap.filter((turn) => turn.number < last || turn.seat !== table.view.turn);
  return announced(
    finished.map((turn) => h("p", { key: turn.number }, inBrief(table, [turn]))),
    table.onTurn && h("p", { key: "yours" }, "Your turn."),
    table.view.phase === "over" && h("p", { key: "over" }, "The game is over."),
  );
}

/** @param {Table} table @param {GameEvent[]} events */
function happened(table, events) {
  const { seat, phase } = table.view;
  const start = table.view.events.length - events.length;
  const shown = table.lap
    .filter((turn) => turn.start + turn.events.length > start)
    .filter((turn) => turn.events[0].type === "reveal" || showedYou(table, turn));
  if (phase === "over") {
    update(table, { looks: [] });
    scrollTo(0, 0);
    focusOn(".mg-ending h2");
    return;
  }
  if (events.some((event) => event.seat === seat) && !topSheet()) {
    focusOn(".prompt");
    if (!table.onTurn) scrollTo(0, 0);
  }
  if (shown.length) {
    table.looks = [];
    table.open({ turn: shown[shown.length - 1].number });
  }
  animate(table, events[events.length - 1]);
}
