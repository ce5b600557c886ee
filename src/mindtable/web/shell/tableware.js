/** What every game's table offers around the play itself: catching up, and going again. */

import { button } from "./controls.js";
import { complain, h, plural, redraw } from "./draw.js";
import { openTable } from "./seating.js";
import { address } from "./site.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */

let leaving = false;

/** The end screen's buttons. @param {LiveTable} live */
export function endButtons(live) {
  const { game, seats, seat, memory, rules } = live.now;
  const alone = seat !== null && seats.every((other, number) => number === seat || other?.bot);
  async function again() {
    const me = /** @type {number} */ (seat);
    // The new table seats you first, with everyone else in the same order round it.
    const bots = seats.map((_, n) => seats[(me + n) % seats.length]?.bot ?? "regular");
    leaving = true;
    redraw();
    try {
      const setup = { game, players: seats.length, memory, rules };
      await openTable(setup, seats[me]?.name ?? "", alone ? bots : undefined);
    } catch (error) {
      leaving = false;
      complain(error);
    }
  }
  const record = address(`api/${live.path}/record`);
  return h(
    "div",
    { class: "row even wrap" },
    seat !== null &&
      button(alone ? "Play again" : "New table", again, { kind: "button primary", off: leaving }),
    h("a", { class: "button", href: record, download: "" }, "Download record"),
    h("a", { class: "button", href: address(".") }, "Home"),
  );
}

/**
 * Says that moves were made during a break in the connection.
 * @param {LiveTable} live
 * @param {() => void} openLog
 */
export function missedNotice(live, openLog) {
  if (!live.missed || live.now.status === "over") return null;
  function dismiss() {
    live.missed = null;
    redraw();
  }
  return h(
    "p",
    { class: "caution row" },
    h("span", null, `You missed ${plural(live.missed[1] - live.missed[0], "move")}.`),
    live.now.memory !== "classic" && button("Show them", openLog, { kind: "link" }),
    button("Dismiss", dismiss, { kind: "link" }),
  );
}
