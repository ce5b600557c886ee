/** The card sets that a player keeps on the server. */

import { address } from "./addresses.js";
import { call } from "./api.js";
import { asPlayer, browser, recognised } from "./me.js";
import { keep, recall } from "./storage.js";

/** @import { KeptSet, SetSummary, Made } from "./schema.js" */

const MOST_SOURCES = 20;

/** Newest first. @param {string} [game] @returns {Promise<SetSummary[]>} */
export async function mySets(game) {
  await recognised();
  /** @type {SetSummary[]} */
  const sets = browser.me && !browser.locked ? await call("me/sets") : [];
  return sets.filter((it) => !game || it.game === game);
}

/** @param {string} id @returns {Promise<KeptSet>} */
export const openSet = (id) => call(`sets/${encodeURIComponent(id)}`);

/** @param {string} game @param {unknown} cards a built-in set's name, or a set as data @param {string} [name] */
export async function copySet(game, cards, name) {
  /** @type {Made} */
  const { set, faults } = await asPlayer("sets", { game, cards, name });
  if (!set) throw new Error(faults[0].message);
  return set;
}

/** @param {string} game @param {Record<string, string>} [query] */
export const workshopAddress = (game, query) =>
  address(`workshop/${game}${query ? `?${new URLSearchParams(query)}` : ""}`);

/** @param {string} photo */
export const photoAddress = (photo) => address(`pictures/${encodeURIComponent(photo)}.jpg`);

/** A short mark of a set's contents. @param {unknown} cards */
export function markOf(cards) {
  let mark = 0;
  for (const letter of JSON.stringify(cards)) mark = (mark * 31 + letter.charCodeAt(0)) % 2 ** 40;
  return mark.toString(36);
}

/** A table has only a set's cards, so this browser notes whose they were. @param {unknown} cards @param {string} [id] none for a built-in set */
export function noteSource(cards, id) {
  keep("sources", [[markOf(cards), id], ...(recall("sources") ?? [])].slice(0, MOST_SOURCES));
}

/** @param {unknown} cards @returns {string | undefined} */
export function sourceOf(cards) {
  const mark = markOf(cards);
  return recall("sources")?.find((/** @type {string[]} */ it) => it[0] === mark)?.[1] ?? undefined;
}
