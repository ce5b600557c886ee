/** Puts the table together, and reacts to each move. */

import { classes, focusOn, h, redraw } from "../../shell/lib/draw.js";
import { fly } from "../../shell/screen/motion.js";
import { button } from "../../shell/ui/controls.js";
import { sheet } from "../../shell/ui/sheet.js";
import { art, cardsOf } from "../cards/cards.js";
import { actions, keepHouseOpen } from "../moves/bar.js";
import { declarationSheet } from "../moves/declare.js";
import { log } from "../notes/log.js";
import { notes } from "../notes/notes.js";
import { news, notices, realms, seats } from "./board.js";
import { revealSheet } from "./details.js";
import { ending } from "./ending.js";
import { hand, WIDE } from "./hand.js";
import { isDeclaration, sentence } from "./sentences.js";
import { Table } from "./state.js";

/** @import { LiveTable } from "../../shell/connection/socket.js" */
/** @import { Screen } from "../../shell/games/types.js" */
/** @import { GameEvent } from "../types.js" */

// The aids are drawn beside the table, but only a wide screen shows them there.
const wide = matchMedia(WIDE);
wide.addEventListener("change", redraw);

const AIDS = {
  notes: { title: "Notes", draw: notes },
  log: { title: "Log", draw: log },
};

/** @param {LiveTable} live @returns {Screen} */
export function screen(live) {
  const table = new Table(live);
  return {
    draw: () => draw(table),
    tools: () =>
      aids(table).map((aid) =>
        button(AIDS[aid].title, () => table.change({ sheet: aid }), { kind: "tool narrow-only" }),
      ),
    happened: (events) => happened(table, events),
  };
}

/** @param {Table} table @returns {(keyof typeof AIDS)[]} */
function aids({ live, view }) {
  if (view.phase === "over" || live.now.memory === "log") return ["log"];
  return live.now.memory === "assisted" ? ["notes", "log"] : [];
}

/** @param {Table} table */
function draw(table) {
  const over = table.view.phase === "over";
  const panels = aids(table).map((aid) =>
    h(
      "section",
      { key: aid, class: `aid ${aid}-aid panel`, "aria-label": AIDS[aid].title, tabIndex: 0 },
      h("h2", null, AIDS[aid].title),
      AIDS[aid].draw(table, wide.matches),
    ),
  );
  return [
    h(
      "main",
      {
        class: classes(
          "war",
          table.literature && "literature",
          over ? "over" : !table.view.hand.length && "handless",
        ),
        "data-seq": table.live.now.seq,
      },
      over && ending(table),
      h("div", { class: "board" }, realms(table), seats(table), news(table)),
      notices(table),
      !over && hand(table),
      panels,
      announcements(table),
    ),
    !over && actions(table),
    openSheet(table),
  ];
}

/** For screen readers, which read out each line as it is added. @param {Table} table */
function announcements(table) {
  const { events, phase } = table.view;
  const last = events.length - 1;
  const text = last < 0 ? [] : sentence(table, events[last]);
  return h(
    "div",
    { class: "spoken", "aria-live": "polite" },
    h(
      "p",
      { key: last },
      text,
      table.onTurn && " Your turn.",
      phase === "over" && " The game is over.",
    ),
  );
}

/** @param {Table} table */
function openSheet(table) {
  const { sheet: name } = table.draft;
  if (name === "claim" || name === "sneak") return declarationSheet(table, name);
  if (name === "reveal") return revealSheet(table);
  if (!name || !aids(table).includes(name)) return null;
  const { title, draw: body } = AIDS[name];
  return sheet(name, { title, close: table.closeSheet, body: body(table, true) });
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
