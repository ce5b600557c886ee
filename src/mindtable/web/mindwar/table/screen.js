/** Puts the table together, and reacts to each move. */

import { classes, focusOn, h, toast } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { aidPanels, aidTools, announced, tabletop } from "../../shell/screen/layout.js";
import { preload } from "../../shell/screen/motion.js";
import { cardsOf, houseName, houseOf } from "../cards/names.js";
import { art } from "../cards/pictures.js";
import { actions } from "../moves/bar.js";
import { declarationSheet } from "../moves/declare.js";
import { board, notices } from "./board.js";
import { aids, detailsSheet } from "./details.js";
import { ending } from "./ending.js";
import { hand } from "./hand.js";
import { race } from "./race.js";
import { sentence } from "./sentences.js";
import { Table } from "./state.js";

/** @import { Screen, Source, Surround } from "../../shell/screen/source.js" */
/** @import { GameEvent } from "../schema.js" */

/** @param {Source} source @param {Surround} page @returns {Screen} */
export function screen(source, page) {
  const table = new Table(source, page);
  const houses = new Set([...table.view.hand.map(houseOf), ...table.houses]);
  preload([...houses].flatMap(cardsOf).map(art));
  return {
    draw: () => draw(table),
    tools: () => aidTools(aids(table), (sheet) => table.change({ sheet })),
    tell: (number) => sentence(table, table.view.events[number - 1]),
    happened: (events) => happened(table, events),
    beats: table.beats,
  };
}

/** @param {Table} table */
function draw(table) {
  const { sheet } = table.draft;
  const over = table.shown.phase === "over";
  table.page.hold?.(sheet === "claim" && Boolean(table.view.legal.claim));
  return [
    tabletop(
      table,
      classes("war", table.preset.look),
      race(table),
      board(table),
      notices(table),
      over ? ending(table) : table.view.seat !== null && hand(table),
      aidPanels(aids(table)),
      announcements(table),
    ),
    !over && (table.page.bar?.() ?? actions(table)),
    sheet === "claim" || sheet === "sneak" ? declarationSheet(table, sheet) : detailsSheet(table),
  ];
}

/** Since your own last move: the latest asks, each that took your card, and every declaration. @param {Table} table */
function announcements(table) {
  const { phase, events, seat } = table.view;
  const from = Math.max(0, table.lastOwnMove);
  const places = events.slice(from).flatMap((_, n) => (table.quietRun(from + n) ? [] : from + n));
  const latest = places.slice(table.now.memory === "classic" ? -2 : -6);
  const lines = places.flatMap((place) => {
    const event = events[place];
    const matters = "house" in event || ("hit" in event && event.hit && event.target === seat);
    return matters || latest.includes(place) ? h("p", { key: place }, sentence(table, event)) : [];
  });
  const next = table.onTurn
    ? say("mindwar/story:your-turn")
    : phase === "over" && say("mindwar/story:over");
  return announced(lines, next && h("p", { key: `next-${events.length}` }, " ", next));
}

/** @param {Table} table @param {GameEvent[]} events */
function happened(table, events) {
  const { seat, phase, legal } = table.view;
  const mine = events.filter((event) => event.seat === seat).pop();
  if (mine) {
    // After a hit the House stays open, unless there is now a claim to make.
    const goesOn =
      mine.type === "ask" && mine.hit && !legal.claim?.houses.some((it) => table.isSureClaim(it));
    table.draft = {};
    table.change(goesOn ? { open: houseOf(mine.card) } : {});
    focusOn(".wanted .slot", ".prompt");
  }
  const { sheet, house } = table.draft;
  if (sheet === "claim" && (phase === "over" || (house && house in table.view.houses))) {
    table.closeSheet();
    if (house && house in table.view.houses) toast(`${houseName(house)} has just been claimed`);
  }
}
