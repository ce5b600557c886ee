/** Loads the games. The server names the folder of each, which has a `game.js`. */

import { address } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { RulesText } from "../rules/prose.js";

/** @import { GameInfo } from "../lib/schema.js" */
/** @import { Game, GameModule } from "./types.js" */

/** @param {string} [only] one game's name @returns {Promise<Game[]>} */
export async function loadGames(only) {
  /** @type {GameInfo[]} */
  const offered = await call("games");
  return Promise.all(offered.filter(({ game }) => !only || game === only).map(load));
}

/** @param {Game[]} games @param {string | undefined} name */
export const gameNamed = (games, name) => games.find((it) => it.game === name);

/** @param {GameInfo} offered @returns {Promise<Game>} */
async function load({ rules: defaults, ...info }) {
  /** @type {GameModule} */
  const module = (await importFrom(info, "game.js")).games[info.game];
  await Promise.all(module.styles.map((file) => addStyles(`${info.folder}/${file}`)));
  return { ...module, ...info, defaults, text: new RulesText(info.game, module) };
}

/** @param {{folder: string}} game @param {string} file */
export const importFrom = ({ folder }, file) => import(address(`web/${folder}/${file}`));

/** Where games share a style sheet, the first to ask waits for it. @param {string} path under `web/` */
export function addStyles(path) {
  const href = address(`web/${path}`);
  if ([...document.querySelectorAll("link")].some((link) => link.href === href)) return;
  return new Promise((onload) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror: onload }));
  });
}
