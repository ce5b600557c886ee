/** Puts the Mind Game table together, and reacts to each move. */

import { focusOn, h, update } from "../../shell/lib/draw.js";
import { photoAddress } from "../../shell/lib/sets.js";
import {
  aidPanels,
  aidTools,
  announced,
  missedNotice,
  tabletop,
} from "../../shell/screen/layout.js";
import { preload } from "../../shell/screen/motion.js";
import { callToMove } from "../../shell/screen/source.js";
import { topSheet } from "../../shell/ui/sheet.js";
import { art } from "../cards/cards.js";
import { actions } from "../moves/bar.js";
import { calling, pickSheet } from "../moves/pick.js";
import { confirmSheet } from "../moves/revelation.js";
import { inBrief } from "../notes/log.js";
import { board } from "./board.js";
import { aids, detailsSheet } from "./details.js";
import { ending } from "./ending.js";
import { holdings } from "./hand.js";
import { MOST_LAID_OUT } from "./middle.js";
import { isRoutine, linesOf } from "./sentences.js";
import { Table } from "./state.js";
import { sightsOf } from "./turns.js";

/** @import { Screen, Source, Surround } from "../../shell/screen/source.js" */
/** @import { GameEvent } from "../schema.js" */
/** @import { Part } from "./turns.js" */

/** @param {Source} source @param {Surround} page @returns {Screen} */
export function screen(source, page) {
  const table = new Table(source, page);
  const cards = [...table.cards.values()];
  const photos = cards.flatMap(({ photo }) => (photo ? photoAddress(photo) : []));
  preload([...photos, ...cards.map((card) => art(card.emblem))]);
  return {
    draw: () => draw(table),
    tools: () => aidTools(aids(table), (aid) => table.open({ aid })),
    tell: (number) => clue(table, number),
    happened: (events) => happened(table, events),
    beats: table.beats,
  };
}

/** @param {Table} table */
function draw(table) {
  const over = table.shown.phase === "over";
  // First, since the notes follow it.
  const felt = board(table);
  const missed = missedNotice(table, () => table.open({ aid: "log" }));
  return [
    tabletop(
      table,
      "mg",
      aidPanels(aids(table)),
      felt,
      h("div", { class: "notices" }, missed),
      over ? ending(table) : table.view.seat !== null && holdings(table),
      table.memo("announced", [table.now], () => announcements(table)),
    ),
    !over && (table.page.bar?.() ?? actions(table)),
    detailsSheet(table) ?? pickSheet(table) ?? confirmSheet(table),
  ];
}

/** The turn that a move began, with every Affinity that it showed or may have moved. @param {Table} table @param {number} number */
function clue(table, number) {
  const turn = table.turns.filter((it) => it.start < number).pop();
  /** @param {Part} part */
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

/** @param {Table} table @param {GameEvent[]} events */
function happened(table, events) {
  const { seat, phase, legal } = table.view;
  if (events.some((event) => event.seat === seat) && !topSheet()) focusOn(".prompt");
  // A question must not wait unseen beneath a card that was being read, nor the end.
  if (legal.pick || phase === "over") return update(table, { looks: [] });
  const seen = events.flatMap((it) => sightsOf(it.facts, seat)).filter((it) => it.by === seat);
  const isTooMuch =
    new Set(seen.map((it) => it.owner)).size > 1 ||
    new Set(seen.flatMap((it) => it.cards)).size > MOST_LAID_OUT;
  const turn = table.lap.find(({ parts }) => parts.some((it) => it.fact === seen[0]));
  if (isTooMuch && turn) table.beats.after(() => table.open({ seen: turn.number }));
}
