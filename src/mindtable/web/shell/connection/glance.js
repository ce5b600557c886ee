/** Looking at one of your tables from elsewhere, which does not count as being there. */

import { call, codeOf } from "../lib/api.js";
import { forgetSeat, keepSeat, noteSeat, recallSeat, retireSeat } from "../lib/storage.js";

/** @import { Snapshot } from "../lib/schema.js" */
/** @import { KeptSeat } from "../lib/storage.js" */

const NO_EVENTS = 1e9;

/** @param {{table: string, token?: string}} kept @returns {Promise<Snapshot>} */
export async function glanceAt({ table, token }) {
  try {
    return await call(`tables/${table}?glance=1&since=${NO_EVENTS}`, { token });
  } catch (error) {
    if (codeOf(error) === "unknown_token" && token && token === recallSeat(table)?.token)
      retireSeat(table, token);
    throw error;
  }
}

/** A seat's table; or what followed it, unless that is kept already. @param {KeptSeat} kept @returns {Promise<Snapshot | null>} */
export async function follow(kept) {
  const found = await glanceAt(kept).catch((error) => {
    if (codeOf(error) === "no_table") noteSeat(kept.table, { company: 0 });
    return null;
  });
  if (found?.status === "over") noteSeat(kept.table, { over: true });
  if (!found?.next) return found;
  if (found.status === "over") noteSeat(kept.table, { company: 0 });
  else forgetSeat(kept.table); // a move was taken back
  if (recallSeat(found.next)) return null;
  keepSeat(found.next, kept.token, found.seat);
  noteSeat(found.next, { company: kept.company });
  return follow({ ...kept, table: found.next });
}

/** Where the company of a table is now. @param {string} table @returns {Promise<string>} */
export async function latestTable(table) {
  const { next } = await glanceAt({ table });
  return next ? latestTable(next) : table;
}
