/** The turns so far, newest first. A *classic* table shows only each player's latest. */

import { classes, h, update } from "../../shell/lib/draw.js";
import { button } from "../../shell/ui/controls.js";
import { note } from "../../shell/ui/elements.js";
import { hue, kindMark, token } from "../cards/cards.js";
import { story } from "../table/sentences.js";
import { roundName } from "../table/turns.js";
import { inBrief, runsOf } from "./recap.js";

/** @import { Table } from "../table/state.js" */
/** @import { Turn } from "../table/turns.js" */

const PAGE = 60;

/** @param {Table} table */
export const hasWholeLog = ({ now, view }) => now.memory !== "classic" || view.phase === "over";

/** @param {Table} table */
export function log(table) {
  const all = hasWholeLog(table) ? table.turns : table.lap;
  if (!all.length) return note("No moves yet.");
  const shown = PAGE * (1 + table.earlierPages);
  const more = () => update(table, { earlierPages: table.earlierPages + 1 });
  return [lines(table, all.slice(-shown)), all.length > shown && button("Earlier turns", more)];
}

/** On a phone, which has no room for the log beside the table. @param {Table} table */
export const recap = (table) =>
  table.turns.length > 0 &&
  h(
    "section",
    { class: "mg-recap narrow-only", "aria-label": "Each player’s latest turn" },
    lines(table, table.lap),
  );

/** @param {Table} table @param {Turn[]} oldestFirst */
function lines(table, oldestFirst) {
  const runs = runsOf(table, oldestFirst).reverse();
  /** @param {Turn} turn */
  const line = (turn) =>
    button(
      [emblem(table, turn), h("span", null, story(table, turn))],
      () => table.open({ turn: turn.number }),
      { kind: classes("mg-line list-button", table.missed(turn.start) && "missed") },
    );
  const rows = runs.map((run, n) => {
    const [{ number, round }] = run;
    const all = () => [...run].reverse().map(line);
    return h(
      "li",
      { key: number },
      round !== runs[n - 1]?.[0].round && h("h3", null, roundName(round)),
      run.length > 1
        ? table.fold(h("span", null, inBrief(table, run)), all, `run-${number}`)
        : all(),
    );
  });
  return h("ol", { class: "mg-log" }, rows);
}

/** @param {Table} table @param {Turn} turn */
function emblem(table, { move, seat }) {
  if (move && "pay" in move) return token(table.card(move.card));
  const mark = kindMark(move?.type === "reveal" ? "affinity" : "chi");
  return h("span", { class: `mg-token mg-plain ${hue(seat)}` }, mark);
}
