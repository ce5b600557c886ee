/** Calls a player from any other page when their friends start a game. */

import { tableAddress } from "../lib/addresses.js";
import { h, signal } from "../lib/draw.js";
import { noteSeat, recallSeat, tonightsSeats } from "../lib/storage.js";
import { Attention } from "../ui/attention.js";
import { cross, linkButton } from "../ui/controls.js";
import { follow } from "./glance.js";

/** @import { Snapshot } from "../lib/schema.js" */

const EVERY_MS = 2500;
const MOST_WATCHED = 3;

/** @param {string | undefined} onScreen the table whose own page this is */
export async function watch(onScreen) {
  const attention = new Attention();
  const watched = () => tonightsSeats().filter((seat) => seat.table !== onScreen);
  for (let called = ""; watched().length || called; ) {
    const tables = await Promise.all(watched().slice(0, MOST_WATCHED).map(follow));
    const table = tables.find(
      (it) => it && it.status !== "over" && it.status !== recallSeat(it.table)?.shown,
    );
    const call = table ? `${table.table} ${table.status}` : "";
    if (call !== called) signal("banner", table && banner(table));
    if (table && call !== called) attention.call("Mindtable", words(table));
    called = call;
    await new Promise((resume) => setTimeout(resume, EVERY_MS));
  }
}

/** @param {Snapshot} table */
function words({ status, seats }) {
  const host = seats.find((seat) => seat?.host)?.name;
  return status === "lobby" ? `${host} has reopened the lobby.` : `${host} has dealt a new game.`;
}

/** @param {Snapshot} table */
function banner(table) {
  function dismiss() {
    noteSeat(table.table, { shown: table.status });
    signal("banner", null);
  }
  return h(
    "div",
    { class: "banner" },
    h("b", null, h("bdi", null, words(table))),
    linkButton("Go to the table", tableAddress(table.table), { class: "button primary" }),
    cross("Stay here", dismiss),
  );
}
