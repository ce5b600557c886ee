/** Turns in brief: a run that told nothing new, and what happened while the bots played on. */

import { listed } from "../../shell/lib/text.js";
import { rich } from "../../shell/lib/words.js";
import { recapOf } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { story } from "../table/sentences.js";
import { befell } from "../table/turns.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Table } from "../table/state.js" */
/** @import { Turn } from "../table/turns.js" */

/** Oldest first, with each run of quiet turns within a round as one. @param {Table} table @param {Turn[]} turns */
export function runsOf(table, turns) {
  /** @type {Turn[][]} */
  const runs = [];
  for (const turn of turns) {
    const run = runs[runs.length - 1];
    if (run?.[0].round === turn.round && isQuiet(table, run[0]) && isQuiet(table, turn))
      run.push(turn);
    else runs.push([turn]);
  }
  return runs;
}

/** @param {Table} table @param {Turn} turn */
export const isQuiet = (table, { start, end }) => (table.quietRun(start)?.[1] ?? 0) >= end;

/** @param {Table} table @param {Turn[]} run */
export function inBrief(table, run) {
  if (!isQuiet(table, run[0])) return story(table, run[0]);
  const names = listed([...new Set(run.map((turn) => turn.seat))].map((seat) => table.who(seat)));
  return rich("mindgame/story:quiet", { names, round: run[0].round });
}

/** Actions first, then all who only drew and stored. What was done to you has its own notice. @param {Table} table */
export function meanwhile(table) {
  const { seat } = table.view;
  // The last of them is in the middle of the table.
  const turns = table.lap.filter((turn) => turn.end > table.lastOwnMove + 1).slice(0, -1);
  if (!table.page.skipped?.()) return null;
  const quiet = turns.filter((turn) => isQuiet(table, turn));
  /** @param {Turn} turn */
  const rank = ({ move }) => (move?.type === "reveal" ? 0 : move && "pay" in move ? 1 : 2);
  /** @type {Content[]} */
  const lines = turns
    .filter((turn) => !befell(turn, seat))
    .filter((turn) => !quiet.includes(turn))
    .sort((a, b) => rank(a) - rank(b))
    .map((turn) =>
      button(story(table, turn), () => table.open({ turn: turn.number }), {
        kind: "recap-line",
      }),
    );
  if (quiet.length) lines.push(inBrief(table, quiet));
  return lines.length > 0 && recapOf("Meanwhile", lines, "narrow-only");
}
