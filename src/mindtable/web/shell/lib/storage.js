/**
 * What this browser remembers: your choices, and how far it has got. It holds nothing secret.
 * Every later release must read what is kept: see tests/browser/test_released_storage.py.
 */

const PREFIX = "mindtable:";
const MOST_TABLES = 200;
const MOST_PAST = 200;

/**
 * @typedef {object} KeptTable
 * @property {number} [when]
 * @property {number | null} [seat]
 * @property {string} [game]
 * @property {boolean} [over]
 * @property {boolean} [hidden] From the home page's lists.
 * @property {string} [shown] Its status when it was last on screen.
 * @property {number} [heard] The number of the last line of talk that was.
 * @property {number} [watched] How many of its moves had been played on screen.
 * @property {string[]} [dismissed] The calls to it that were waved away.
 * @property {{set: string, card: string}} [trial] The card that it was dealt to try, and its set.
 */
/** A record that was uploaded here. @typedef {{replay: string, title: string, facts: string, when: number}} PastGame */

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The browser blocks storage.
  }
}

/** @param {string} kind @returns {[string, any][]} the rest of each key that starts so, and its value */
export function keptUnder(kind) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + kind))
      .map((key) => [key.slice((PREFIX + kind).length), recall(key.slice(PREFIX.length))]);
  } catch {
    return [];
  }
}

/** A half-made move, and the `seq` that it was begun at. @param {string} table @returns {{seq: number, draft: any} | null} */
export const recallDraft = (table) => recall(`draft:${table}`);

/** @param {string} table @param {ReturnType<typeof recallDraft>} kept */
export const keepDraft = (table, kept) => keep(`draft:${table}`, kept);

/** @param {string} table @returns {KeptTable} */
export const recallTable = (table) => recall(`table:${table}`) ?? {};

/** @param {string} table @param {KeptTable} facts */
export function noteTable(table, facts) {
  const kept = recallTable(table);
  keep(`table:${table}`, { ...kept, ...facts, when: Date.now() });
  if (kept.when) return;
  const newestFirst = keptUnder("table:").sort(([, a], [, b]) => b?.when - a?.when);
  for (const [old] of newestFirst.slice(MOST_TABLES)) {
    keep(`table:${old}`, null);
    keepDraft(old, null);
  }
}

/** @param {string} table @param {string} next the one that follows it */
export function carryTrial(table, next) {
  const { trial } = recallTable(table);
  if (trial) noteTable(next, { trial });
}

/** @returns {PastGame[]} newest first */
export const recallPast = () => recall("past") ?? [];

/** @param {string} replay */
const otherPast = (replay) => recallPast().filter((it) => it.replay !== replay);

/** @param {PastGame} game */
export function keepPast(game) {
  const all = [game, ...otherPast(game.replay)];
  keep("past", all.sort((a, b) => b.when - a.when).slice(0, MOST_PAST));
}

/** @param {string} replay */
export const forgetPast = (replay) => keep("past", otherPast(replay));

export function forgetEverything() {
  for (const [key] of keptUnder("")) keep(key, null);
}
