/** Puts the Mind Game table together, and reacts to each move. */

import { classes, focusOn, h, update } from "../../shell/lib/draw.js";
import { aidPanels, aidTools, announced } from "../../shell/screen/layout.js";
import { callToMove } from "../../shell/screen/source.js";
import { topSheet } from "../../shell/ui/sheet.js";
import { actions } from "../moves/bar.js";
import { calling, pickSheet } from "../moves/pick.js";
import { confirmSheet } from "../moves/revelation.js";
import { recap } from "../notes/log.js";
import { inBrief, meanwhile } from "../notes/recap.js";
import { board } from "./board.js";
import { aids, detailsSheet } from "./details.js";
import { ending } from "./ending.js";
import { holdings } from "./hand.js";
import { animate } from "./motion.js";
import { notices } from "./notices.js";
import { isRoutine, linesOf } from "./sentences.js";
import { Table } from "./state.js";

/** @import { Screen, Source, Surround } from "../../shell/screen/source.js" */
/** @import { GameEvent } from "../schema.js" */
/** @import { Beat } from "./turns.js" */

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

/** The turn that a move began, with every Affinity that it showed or may have moved. @param {Table} table @param {number} number */
function clue(table, number) {
  const turn = table.turns.filter((it) => it.start < number).pop();
  /** @param {Beat} beat */
  function isClue({ event, fact }) {
    if (!fact) return event.type !== "store" && event.type !== "pick";
    const isBlank = "count" in fact && !fact.cards && (fact.fact === "seen" || fact.owner === null);
    return !isBlank && !isRoutine(fact);
  }
  return turn && linesOf(table, turn, (all) => all.filter(isClue)).map((it) => [it.words, " "]);
}

/** Each turn once it is finished. @param {Table} table */
function announcements(table) {
  const finished = table.lap.filter((turn) => !turn.open);
  return announced(
    finished.map((turn) => h("p", { key: turn.number }, inBrief(table, [turn]))),
    table.onTurn && h("p", { key: callToMove(table.now) }, calling(table)),
    table.view.phase === "over" && h("p", { key: "over" }, "The game is over."),
  );
}

/** A Revelation, or others' cards that you saw and that no pick laid out. @param {Table} table @param {Beat} beat */
function isSight({ view: { seat, events, legal } }, { event, fact }) {
  if (!fact) return event.type === "reveal";
  if (fact.fact !== "seen" || !fact.cards?.length || fact.owner === seat) return false;
  if (fact.by !== seat) return Boolean(fact.witnesses);
  const next = events[events.indexOf(event) + 1];
  return next ? next.type !== "pick" || next.seat !== seat : !legal.pick;
}

/** @param {Table} table @param {GameEvent[]} events */
function happened(table, events) {
  const { seat, phase, legal } = table.view;
  const shown = table.lap.filter(({ beats }) =>
    beats.some((beat) => events.includes(beat.event) && isSight(table, beat)),
  );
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
  // A question must not wait unseen beneath a card that was being read.
  if (legal.pick) update(table, { looks: [] });
  if (shown.length) {
    table.looks = [];
    table.open({ turn: shown[shown.length - 1].number });
  }
  animate(table, events[events.length - 1]);
}
