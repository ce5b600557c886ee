/**
 * Earlier releases kept a player's key, seats' tokens and puzzles in the browser. They are given to
 * the server, for a cookie, and then erased. What this site does not know is kept, for another.
 */

import { ROOT } from "../lib/addresses.js";
import { call, codeOf, glanceAt } from "../lib/api.js";
import { toast } from "../lib/draw.js";
import { browser, changeMe, enrol, recognise, setName } from "../lib/me.js";
import { forgetPast, keep, keptUnder, noteTable, recall, recallPast } from "../lib/storage.js";
import { joinPlayer } from "./joining.js";

const CLAIMS_AT_ONCE = 20;
const PATIENCE_SECONDS = 120;
const UPLOAD_ID_LENGTH = 16;

/** @param {{unknownAt?: string[]}} kept */
const isUntried = (kept) => !kept.unknownAt?.includes(browser.site);

/** @param {string} key */
function setAside(key) {
  const kept = recall(key);
  if (kept) keep(key, { ...kept, unknownAt: [...(kept.unknownAt ?? []), browser.site] });
}

/** Lets a browser whose key is not known here start as a new player. */
export const setKeyAside = () => setAside("player");

/** @param {string | null} linked a seat's token, from the address @returns {Promise<boolean>} false if it is signed out */
export async function exchange(linked) {
  const old = recall("player");
  if (old && old.player === browser.me?.player)
    keep("player", null); // by a newer phrase, or a code
  else if (old && isUntried(old) && !(await exchangeKey(old))) {
    if (!browser.me) return false;
    setKeyAside();
  }
  const table = /^t\/([a-z0-9]+)/.exec(location.pathname.slice(ROOT.pathname.length))?.[1];
  if (linked && table) await claimLinked(table, linked);
  if (recall("player")) return true; // the rest is that other player's
  const seats = keptUnder("seat:").filter(([, seat]) => seat?.token && isUntried(seat));
  while (seats.length) await claim(seats.splice(0, CLAIMS_AT_ONCE).map(([, seat]) => seat));
  for (const [game, progress] of keptUnder("puzzles:")) {
    await changeMe({ puzzles: { [game]: progress } }).catch((error) => {
      if (codeOf(error) !== "malformed") throw error;
    });
    keep(`puzzles:${game}`, null);
  }
  // The server lists a player's games now, and can take a deleted name out of them.
  const past = recallPast().map((it) =>
    it.replay.length < UPLOAD_ID_LENGTH ? { ...it, title: it.title.split(" with ")[0] } : it,
  );
  keep("past", past.length ? past : null);
  for (const key of ["former", "club"]) keep(key, null);
  await recognise();
  return true;
}

/** @param {{key: string, name: string}} old */
async function exchangeKey(old) {
  const name = recall("name");
  const joined = await joinPlayer(old.key, true).catch((error) => {
    if (codeOf(error) !== "unknown_player") throw error;
    return false;
  });
  if (!joined) return false;
  keep("player", null);
  if (name && name !== old.name) await setName(name).catch(() => {}); // changed here, and not yet sent
  return true;
}

/** @param {string} table @param {string} token */
async function claimLinked(table, token) {
  await claim([{ table, token }]);
  const found = await glanceAt(table).catch(() => null); // the table's page says what is wrong
  if (found?.seat === null && !found.waiting.some((it) => it.you))
    toast("That private link is out of date");
}

/** @param {{table: string, token: string, [fact: string]: any}[]} seats */
async function claim(seats) {
  const name = recall("name");
  await enrol();
  const body = { seats: seats.map(({ table, token }) => ({ table, token })) };
  const { unknown } = await call("me/seats", { body, seconds: PATIENCE_SECONDS });
  for (const { table, token: _, game, over, listed, shown, heard } of seats) {
    if (unknown.includes(table)) {
      setAside(`seat:${table}`);
      keep("name", name); // the site that knows this seat has yet to be told it
      continue;
    }
    const past = recallPast();
    const hidden = listed ? !past.some((it) => it.replay === table) : over && shown !== "over";
    noteTable(table, { game, over: shown === "over" || listed, shown, heard, hidden });
    forgetPast(table);
    keep(`seat:${table}`, null);
  }
}
