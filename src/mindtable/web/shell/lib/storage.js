/**
 * What this browser remembers: your name, your choices, and the token of each of your seats.
 * Every later release must read what is kept: see tests/browser/test_released_storage.py.
 */

const PREFIX = "mindtable:";
const SEAT = "seat:";
const MOST_SEATS = 200;
const MOST_PAST = 200;
const MOST_FORMER = 50;
const EVENING_MS = 6 * 3600 * 1000;

/**
 * @typedef {object} KeptSeat
 * @property {string} table
 * @property {string} token
 * @property {number} since
 * @property {number | null} [seat]
 * @property {string} [game]
 * @property {boolean} [over]
 * @property {boolean} [listed] Among the past games.
 * @property {string} [player] Who it was last said to belong to.
 * @property {string} [shown] The table's status when it was last on screen.
 * @property {number} [heard] The number of the last line of talk that was.
 * @property {string[]} [dismissed] The calls to it that were waved away.
 * @property {number} [company] When that was, if others there may start a game.
 */
/** @typedef {{replay: string, title: string, facts: string, when: number}} PastGame */

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 * @returns {boolean} false where the browser blocks storage
 */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {{player: string, key: string, name: string} | null} */
export const recallPlayer = () => recall("player");

/** For a game that starts without asking for one. @returns {string} */
export const playerName = () => recall("name") ?? "Player";

/** A half-made move, and the `seq` that it was begun at. @param {string} table @returns {{seq: number, draft: any} | null} */
export const recallDraft = (table) => recall(`draft:${table}`);

/** @param {string} table @param {ReturnType<typeof recallDraft>} kept */
export const keepDraft = (table, kept) => keep(`draft:${table}`, kept);

/** @param {string} table @returns {KeptSeat | null} */
export const recallSeat = (table) => recall(SEAT + table);

/** @param {string} table @param {string} token @param {number | null} seat */
export function keepSeat(table, token, seat) {
  const finished = keptSeats()
    .slice(MOST_SEATS)
    .filter((seat) => seat.over);
  for (const seat of finished) forgetSeat(seat.table);
  return keep(SEAT + table, { table, token, seat, since: Date.now() });
}

/** @param {string} table @param {Partial<KeptSeat>} facts */
export function noteSeat(table, facts) {
  const seat = recallSeat(table);
  if (seat) keep(SEAT + table, { ...seat, ...facts });
}

/** @param {string} table */
export function forgetSeat(table) {
  keep(SEAT + table, null);
  keepDraft(table, null);
}

/** Tokens that have stopped working. By them, a table knows a browser again. @returns {string[]} */
export const formerTokens = () => recall("former") ?? [];

/** @param {string} table @param {string} token */
export function retireSeat(table, token) {
  keep("former", [...new Set([token, ...formerTokens()])].slice(0, MOST_FORMER));
  forgetSeat(table);
}

/** The seats at which a game may start while another page is on screen. */
export const tonightsSeats = () =>
  keptSeats().filter((seat) => Date.now() - (seat.company ?? 0) < EVENING_MS);

/** @returns {KeptSeat[]} newest first */
export function keptSeats() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + SEAT))
      .map((key) => recall(key.slice(PREFIX.length)))
      .filter(Boolean)
      .sort((a, b) => b.since - a.since);
  } catch {
    return [];
  }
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
  for (const key of Object.keys(localStorage))
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}
