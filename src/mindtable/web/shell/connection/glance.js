/** Looking at one of your tables from elsewhere, which does not count as being there. */

import { call } from "../lib/api.js";

/** @import { Snapshot } from "../lib/schema.js" */

const NO_EVENTS = 1e9;

/** The table where its company is now. @param {string} table @returns {Promise<Snapshot>} */
export async function glanceAt(table) {
  const found = await call(`tables/${table}?glance=1&since=${NO_EVENTS}`);
  return found.next ? glanceAt(found.next) : found;
}
