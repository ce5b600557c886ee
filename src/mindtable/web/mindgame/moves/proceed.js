/** The moves that need no tap: the usual pick-up, and the answer to a question that has only one. */

import { update } from "../../shell/lib/draw.js";
import { takeUsual } from "./meditate.js";

/** @import { Table } from "../table/state.js" */

/** Time to see the cards. A quicker answer would also tell the others that there was no choice. */
const GLANCE_MS = 800;

/** The question must be put, or its absence would show what was seen. @param {Table} table */
export function onlyAnswer({ onTurn, view }) {
  if (!onTurn || !view.legal.pick) return null;
  const { cards, least, most, seats } = view.legal.pick;
  const alike = !most || most === cards.length || new Set(cards).size === 1;
  return !seats.length && least === most && alike && { type: "pick", cards: cards.slice(0, most) };
}

/** Call at each drawing. The server takes the same answer from two devices as one. @param {Table} table */
export function proceed(table) {
  const { seq } = table.now;
  const answer = onlyAnswer(table);
  if (table.locked || table.proceededAt === seq || !(answer || table.usualAt === seq)) return;
  table.proceededAt = seq;
  async function move() {
    if (table.locked || table.now.seq !== seq) return update(table, { proceededAt: -1 });
    await (answer ? table.play(answer) : takeUsual(table));
    // If it was refused, the bar offers it.
    if (!answer) update(table, { usualAt: -1 });
  }
  if (answer) table.beats.after(() => setTimeout(move, GLANCE_MS));
  else setTimeout(move);
}
