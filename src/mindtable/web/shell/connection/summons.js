/** Calls a player from any other page when their friends start a game, or need them. */

import { tableAddress } from "../lib/addresses.js";
import { codeOf, glanceAt } from "../lib/api.js";
import { h, signal } from "../lib/draw.js";
import { noteTable, recallTable } from "../lib/storage.js";
import { isYourTurn } from "../screen/source.js";
import { Attention } from "../ui/attention.js";
import { cross, linkButton } from "../ui/controls.js";

/** @import { Snapshot } from "../lib/schema.js" */

/** @typedef {{table: string, words: string, key: string}} Call */

const EVERY_MS = 2500;
const MOST_WATCHED = 3;
const EVENING_MS = 6 * 3600 * 1000;
const YOUR_MOVE = "Your table is waiting for your move.";

/** @param {string[]} tables newest first @param {boolean} atHome where a list says whose turn it is */
export async function watch(tables, atHome) {
  const [attention, until] = [new Attention(), Date.now() + EVENING_MS];
  /** @type {string | undefined} */
  let called;
  while (tables.length && Date.now() < until) {
    const looks = await Promise.all(tables.splice(0, MOST_WATCHED).map(look));
    tables.unshift(...looks.flatMap(({ table }) => table ?? []));
    const call = looks.map((it) => it.call).find(Boolean);
    const said = call && call.table + call.key;
    if (said !== called) {
      const isListed = atHome && call?.words === YOUR_MOVE && !recallTable(call.table).hidden;
      signal("banner", call && !isListed ? banner(call) : null);
      if (call) attention.call("Mindtable", call.words);
    }
    called = said;
    await new Promise((resume) => setTimeout(resume, EVERY_MS));
  }
}

/** @param {string} table @returns {Promise<{table?: string, call?: Call}>} with no `table` once you have no part in it */
async function look(table) {
  try {
    const found = await glanceAt(table);
    const { seat, waiting, parting } = found;
    const hasPart = seat !== null || waiting.some((it) => it.you) || parting?.can_retake;
    const isOnScreen = location.href.startsWith(tableAddress(found.table));
    return hasPart && !isOnScreen ? { table: found.table, call: callFrom(found) } : {};
  } catch (error) {
    return codeOf(error) === "no_table" ? {} : { table };
  }
}

/** @param {Snapshot} table @returns {Call | undefined} */
function callFrom(table) {
  const { status, seat, seats, seq, waiting, asking, parting, calling_off: callingOff } = table;
  const kept = recallTable(table.table);
  const host = seats.find((it) => it?.host)?.name;
  const isHost = seats[seat ?? -1]?.host;
  const isNews = seat !== null && !isHost && kept.shown !== status;
  const asker = seats[asking[asking.length - 1]]?.name;
  const occasions = {
    "Your seat at a table was handed over. You can take it back.": parting?.can_retake,
    [`${host} has given you a seat.`]: seat !== null && kept.seat === null && status !== "over",
    [`${host} has reopened the lobby.`]: isNews && status === "lobby" && table.games_played > 0,
    [`${host} has dealt a new game.`]: isNews && status === "playing",
    [YOUR_MOVE]: isYourTurn(table) && !table.paused && `${seq}`,
    "Someone asks you for a seat.": isHost && waiting[0]?.number,
    [`${asker} asks for a rematch.`]: isHost && asker && asking.length,
    "Your table is asked to call its game off.":
      seat !== null && callingOff.length > 0 && !callingOff.includes(seat) && `${seq}`,
  };
  return Object.entries(occasions)
    .map(([words, mark], kind) => ({ table: table.table, words, mark, key: `${kind} ${mark}` }))
    .find(({ mark, key }) => mark && !kept.dismissed?.includes(key));
}

/** @param {Call} call */
function banner({ table, words, key }) {
  function dismiss() {
    noteTable(table, { dismissed: [...(recallTable(table).dismissed ?? []), key].slice(-8) });
    signal("banner", null);
  }
  return h(
    "div",
    { class: "banner row" },
    h("b", null, h("bdi", null, words)),
    linkButton("Go to the table", tableAddress(table), { class: "button primary" }),
    cross("Stay here", dismiss),
  );
}
