/** The turns so far, newest first. A *classic* table shows only each player's latest. */

import { classes, h, update } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { rich } from "../../shell/lib/words.js";
import { button } from "../../shell/ui/controls.js";
import { note } from "../../shell/ui/elements.js";
import { emblem } from "../table/seats.js";
import { story } from "../table/sentences.js";
import { lapOf, roundName } from "../table/turns.js";

/** @import { Table } from "../table/state.js" */
/** @import { Turn } from "../table/turns.js" */

const PAGE = 60;

/** @param {Table} table */
export const hasWholeLog = ({ now, shown }) => now.memory !== "classic" || shown.phase === "over";

/** It stops short of the event that is playing. @param {Table} table */
export function log(table) {
  const { turns, view, earlierPages } = table;
  const { place = view.events.length, turn = turns.length - 1 } = table.beats.current ?? {};
  const first = Math.max(0, turn + 1 - PAGE * (1 + earlierPages));
  const all = hasWholeLog(table)
    ? turns.slice(first, turn + 1)
    : lapOf(turns, view.players, turn + 1);
  const told = all.filter(({ start }) => start < place);
  if (!told.length) return note("No moves yet.");
  const more = () => update(table, { earlierPages: earlierPages + 1 });
  return [
    rows(table, told, place),
    hasWholeLog(table) && first > 0 && button("Earlier turns", more),
  ];
}

/** @param {Table} table @param {Turn[]} oldestFirst @param {number} place */
function rows(table, oldestFirst, place) {
  const { events } = table.view;
  const names = table.seats.map((seat) => seat.name).join();
  /** Built once, since Preact then passes over it. @param {Turn} turn */
  function line(turn) {
    const end = Math.min(turn.end, place);
    const missed = table.missed(turn.start);
    return table.memo(`line ${turn.number}`, [events[end - 1], missed, names], () => {
      const parts = turn.parts.filter((it) => !events.slice(end, turn.end).includes(it.event));
      return button(
        [emblem(table, turn), h("span", null, story(table, { ...turn, parts }))],
        () => table.open({ turns: [turn.number] }),
        { kind: classes("mg-line list-button", missed && "missed") },
      );
    });
  }
  const runs = runsOf(table, oldestFirst).reverse();
  const items = runs.map((run, n) => {
    const [{ number, round }] = run;
    const all = () => [...run].reverse().map(line);
    const title = () => h("span", null, inBrief(table, run));
    return h(
      "li",
      { key: number },
      round !== runs[n - 1]?.[0].round && h("h3", null, roundName(round)),
      run.length > 1
        ? table.fold(
            table.memo(`run ${number}`, [events[run[run.length - 1].start], names], title),
            all,
            `run-${number}`,
          )
        : all(),
    );
  });
  return h("ol", { class: "mg-log" }, items);
}

/** Oldest first, with each run of quiet turns within a round as one. @param {Table} table @param {Turn[]} turns */
function runsOf(table, turns) {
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
const isQuiet = (table, { start, end }) => (table.quietRun(start)?.[1] ?? 0) >= end;

/** @param {Table} table @param {Turn[]} run */
export function inBrief(table, run) {
  if (!isQuiet(table, run[0])) return story(table, run[0]);
  const names = listed([...new Set(run.map((turn) => turn.seat))].map((seat) => table.who(seat)));
  return rich("mindgame/story:quiet", { names, round: run[0].round });
}
