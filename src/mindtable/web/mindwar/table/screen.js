/** Puts the table together, and reacts to each move. */

import { classes, focusOn, h, toast } from "../../shell/lib/draw.js";
import { aidPanels, aidTools } from "../../shell/screen/layout.js";
import { fly } from "../../shell/screen/motion.js";
import { cardsOf, houseName } from "../cards/names.js";
import { art } from "../cards/pictures.js";
import { actions, keepHouseOpen } from "../moves/bar.js";
import { declarationSheet } from "../moves/declare.js";
import { board, notices } from "./board.js";
import { aids, detailsSheet } from "./details.js";
import { ending } from "./ending.js";
import { hand } from "./hand.js";
import { announcements } from "./news.js";
import { isDeclaration, sentence } from "./sentences.js";
import { Table } from "./state.js";

/** @import { Screen, Source, Surround } from "../../shell/screen/source.js" */
/** @import { GameEvent } from "../schema.js" */

/** @param {Source} source @param {Surround} page @returns {Screen} */
export function screen(source, page) {
  const table = new Table(source, page);
  return {
    draw: () => draw(table),
    tools: () => aidTools(aids(table), (sheet) => table.change({ sheet })),
    tell: (number) => sentence(table, table.view.events[number - 1]),
    happened: (events) => happened(table, events),
  };
}

/** @param {Table} table */
function draw(table) {
  const { phase, hand: cards } = table.view;
  const { sheet } = table.draft;
  const over = phase === "over";
  table.page.hold?.(sheet === "claim" && Boolean(table.view.legal.claim));
  const kind = classes(
    "tabletop war",
    table.preset.look,
    over ? "over" : !cards.length && "handless",
  );
  return [
    h(
      "main",
      { class: kind, "data-seq": table.now.seq },
      table.page.aside?.(),
      over && ending(table),
      board(table),
      notices(table),
      aidPanels(aids(table)),
      !over && hand(table),
      announcements(table),
    ),
    !over && actions(table),
    sheet === "claim" || sheet === "sneak" ? declarationSheet(table, sheet) : detailsSheet(table),
  ];
}

/** @param {Table} table @param {GameEvent[]} events */
function happened(table, events) {
  const { seat, phase } = table.view;
  const mine = events.filter((event) => event.seat === seat).pop();
  if (mine) {
    table.draft = {};
    // A wrong name needs the truth beside it. A right claim needs no extra tap.
    const compare =
      isDeclaration(mine) && mine.holders && (mine.type === "sneak" || mine.winner !== table.team);
    table.change(compare ? { sheet: "reveal", house: mine.house } : {});
    if (mine.type === "ask" && mine.hit) keepHouseOpen(mine.card);
    else if (!compare) focusOn(".prompt");
  }
  const { sheet, house } = table.draft;
  if (sheet === "claim" && (phase === "over" || (house && house in table.view.houses))) {
    table.closeSheet();
    if (house && house in table.view.houses) toast(`${houseName(house)} has just been claimed`);
  }
  if (phase === "over") {
    scrollTo(0, 0);
    if (!table.draft.sheet) focusOn(".ending h2");
  }
  animate(table, events[events.length - 1]);
}

/** @param {Table} table @param {GameEvent} event */
function animate(table, event) {
  if (event.type === "ask" && event.hit) {
    /** @param {number} seat */
    const place = (seat) =>
      seat === table.view.seat && document.getElementById(`slot-${event.card}`)
        ? `#slot-${event.card}`
        : `#seat-${seat}`;
    fly(art(event.card), place(event.target), place(event.seat));
  } else if (isDeclaration(event)) {
    cardsOf(event.house).forEach((card, n) => {
      fly(art(card), `#seat-${event.revealed[card]}`, `#house-${event.house}`, 130 * n);
    });
  }
}
