/** This browser as a player: made quietly at its first seat, and never asked to sign up. */

import { call, callOnce, codeOf } from "../lib/api.js";
import {
  keep,
  keptSeats,
  noteSeat,
  playerName,
  recall,
  recallPlayer,
  recallSeat,
} from "../lib/storage.js";
import { seatedAddress } from "./seating.js";

/** @import { Me } from "../lib/schema.js" */

const CLAIMS_AT_ONCE = 20;

/** @type {(path: string, body?: object) => Promise<any>} */
export async function asPlayer(path, body) {
  const key = recallPlayer()?.key;
  try {
    return await call(path, { body, key });
  } catch (error) {
    // It was replaced, or deleted, on another device.
    if (codeOf(error) === "unknown_player" && key === recallPlayer()?.key) keep("player", null);
    throw error;
  }
}

/** Become a player if need be, and take in the seats, the name and the puzzles that are kept here. */
export async function enrol() {
  const name = playerName();
  if (!recallPlayer() && keep("player", null)) {
    const made = await call("players", { body: { name } });
    if (!recallPlayer()) keep("player", { ...made, name }); // another tab may have been quicker
  }
  const own = recallPlayer();
  if (!own) return;
  if (own.name !== name) keep("player", { ...own, name: (await asPlayer("me", { name })) && name });
  const untied = keptSeats().filter((seat) => seat.player !== own.player);
  while (untied.length) {
    const some = untied.splice(0, CLAIMS_AT_ONCE);
    await asPlayer("me/seats", { seats: some.map(({ table, token }) => ({ table, token })) });
    for (const { table } of some) noteSeat(table, { player: own.player });
  }
}

/** Whichever has got further, here or at the server, goes to the other. @param {Me} me @param {string[]} games */
export async function matchPuzzles({ puzzles: stored }, games) {
  /** @type {Record<string, unknown>} */
  const puzzles = {};
  for (const game of games) {
    const own = recall(`puzzles:${game}`);
    const lead = (own?.tried ?? 0) - (stored[game]?.tried ?? 0);
    if (lead > 0) puzzles[game] = own;
    if (lead < 0) keep(`puzzles:${game}`, stored[game]);
  }
  if (Object.keys(puzzles).length) await asPlayer("me", { puzzles });
}

/** Move your seat here from another device, if you have one at that table. @param {string} table @returns {Promise<string | null>} its token */
export async function reclaimSeat(table) {
  /** @type {Me} */
  const me = await asPlayer("me");
  if (!me.tables.includes(table)) return null;
  const seated = await asPlayer(`tables/${table}/reclaim`, {});
  history.replaceState(history.state, "", seatedAddress(seated));
  return seated.token;
}

/** Your seat in a finished game, on whichever device. @param {string} table @returns {Promise<number | null>} */
export async function seatPlayed(table) {
  const kept = recallSeat(table)?.seat ?? null;
  if (kept !== null || !recallPlayer()) return kept;
  const found = await asPlayer(`me/games?table=${encodeURIComponent(table)}`).catch(() => null);
  return found?.games[0]?.seat ?? null;
}

/** @param {string} path @param {string} name the file's */
export async function download(path, name) {
  const headers = { "Mindtable-Player": recallPlayer()?.key ?? "" };
  const href = URL.createObjectURL(await callOnce(path, { headers }, { form: "blob" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
