/** Calls a player from any other page when their friends start a game, or need them. */

import { tableAddress } from "../lib/addresses.js";
import { h, signal } from "../lib/draw.js";
import { noteSeat, recallSeat, tonightsSeats } from "../lib/storage.js";
import { isYourTurn } from "../screen/source.js";
import { Attention } from "../ui/attention.js";
import { cross, linkButton } from "../ui/controls.js";
import { follow } from "./glance.js";

/** @import { Snapshot } from "../lib/schema.js" */

/** @typedef {{table: string, words: string, key: string}} Call */

const EVERY_MS = 2500;
const MOST_WATCHED = 3;

/** @param {string | undefined} onScreen the table whose own page this is */
export async function watch(onScreen) {
  const attention = new Attention();
  const watched = () => tonightsSeats().filter((seat) => seat.table !== onScreen);
  /** @type {string | undefined} */
  let called;
  while (watched().length || called) {
    const tables = await Promise.all(watched().slice(0, MOST_WATCHED).map(follow));
    const call = tables.map(callFrom).find(Boolean);
    if (call?.key !== called) {
      signal("banner", call && banner(call));
      if (call) attention.call("Mindtable", call.words);
    }
    called = call?.key;
    await new Promise((resume) => setTimeout(resume, EVERY_MS));
  }
}

/** @param {Snapshot | null} table @returns {Call | undefined} */
function callFrom(table) {
  const kept = table && recallSeat(table.table);
  if (!table || !kept || table.status === "over") return;
  const { status, seat, seats, seq, waiting } = table;
  const host = seats.find((it) => it?.host)?.name;
  const occasions = {
    [`${host} has reopened the lobby.`]: status === "lobby" && kept.shown !== status,
    [`${host} has dealt a new game.`]: status === "playing" && kept.shown !== status,
    [`${host} has given you a seat.`]: seat !== null && kept.seat === null,
    "Your table is waiting for your move.": isYourTurn(table) && !table.paused && `${seq}`,
    "Someone asks you for a seat.": seats[seat ?? -1]?.host && waiting[0]?.number,
  };
  return Object.entries(occasions)
    .filter(([, holds]) => holds)
    .map(([words, mark]) => ({ table: table.table, words, key: `${table.table} ${words} ${mark}` }))
    .find(({ key }) => !kept.dismissed?.includes(key));
}

/** @param {Call} call */
function banner({ table, words, key }) {
  function dismiss() {
    noteSeat(table, { dismissed: [...(recallSeat(table)?.dismissed ?? []), key].slice(-8) });
    signal("banner", null);
  }
  return h(
    "div",
    { class: "banner" },
    h("b", null, h("bdi", null, words)),
    linkButton("Go to the table", tableAddress(table), { class: "button primary" }),
    cross("Stay here", dismiss),
  );
}
