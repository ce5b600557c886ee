/** This browser as a player's device: made one quietly when it first needs to be, with no sign-up. */

import { call, codeOf, newKey, sender } from "./api.js";
import { redraw, signal } from "./draw.js";
import { keep, recall } from "./storage.js";

/** @import { Browser, Me } from "./schema.js" */

const UNNAMED = "Player";

/** As the server last told it. @type {Browser} */
export const browser = { site: "", me: null, signed_out: false, locked: false };

/** @param {Partial<Browser>} news */
function learn(news) {
  Object.assign(browser, news);
  sender.player = browser.me?.player ?? "";
  if (browser.me) keep("nonce", null);
  if (browser.signed_out) signal("other-player");
  redraw();
}

export const recognise = async () => learn(await call("device"));

/** Another tab may have made this browser a player, or another one. If not, take in the news. */
export async function hasChanged() {
  const before = browser.me?.player;
  const news = await call("device");
  if (before !== browser.me?.player) return false; // this page changed it meanwhile
  if (news.me?.player !== before) return true;
  learn(news);
  return false;
}

/** @type {Promise<void> | undefined} */
let first;

/** Once `browser` is known. A page can wait for it beside whatever else it loads. */
export const recognised = () => (first ??= recognise());

/** Null until they have given one. @returns {string | null} */
export function ownName() {
  const name = browser.me?.name ?? recall("name");
  return name === UNNAMED ? null : name;
}

export const playerName = () => ownName() ?? UNNAMED;

/** With it, a repeated request and a second tab get the same cookie. @returns {string} */
export function nonce() {
  const made = recall("nonce") ?? newKey();
  keep("nonce", made);
  return made;
}

/** Become a player, if this browser is none. @param {string} [name] */
export async function enrol(name) {
  await recognised();
  if (browser.me) return;
  learn(await call("device", { body: { name: name ?? playerName(), nonce: nonce() } }));
  keep("name", null);
}

/** @param {string} path @param {object} body @param {number} [seconds] for slow work @returns {Promise<any>} */
export async function asPlayer(path, body, seconds) {
  await enrol();
  try {
    return await call(path, { body, seconds });
  } catch (error) {
    if (codeOf(error) !== "no_player") throw error;
    const name = playerName();
    browser.me = null; // its cookie was cleared since the page loaded
    await enrol(name);
    return call(path, { body, seconds });
  }
}

/** @param {{name?: string, face?: string, puzzles?: Me["puzzles"]}} changes */
export const changeMe = async (changes) => learn({ me: await asPlayer("me", changes) });

/** @param {string} name */
export async function setName(name) {
  await enrol(name);
  if (browser.me?.name !== name) await changeMe({ name });
}
