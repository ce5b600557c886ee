/**
 * Loads the games. The server names the folder of each, which has a `game.js`. Presets of one
 * engine share a folder, whose `game.js` exports them as `presets`.
 */

import { address } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { RulesText } from "../rules/prose.js";

/** @import { Help } from "../rules/help.js" */
/** @import { Game, GameInfo, GameModule } from "./types.js" */

/** @typedef {Omit<GameInfo, "defaults"> & {rules: any, folder: string}} Offered */

/** @param {string} [only] one game's name @returns {Promise<Game[]>} */
export async function loadGames(only) {
  /** @type {Offered[]} */
  const offered = await call("games");
  return Promise.all(offered.filter(({ game }) => !only || game === only).map(load));
}

/**
 * The game at a table. Its preset decides, since a table may have been made under the engine's name.
 * @param {Game[]} games
 * @param {{game: string, rules: Record<string, any>} | null} table
 */
export const gameAt = (games, table) =>
  games.find((it) => it.game === table?.rules.preset) ??
  games.find((it) => it.game === table?.game);

/** @param {Offered} offered @returns {Promise<Game>} */
async function load(offered) {
  const { rules: defaults, ...info } = offered;
  const folder = `web/${info.folder}`;
  const exported = await import(address(`${folder}/game.js`));
  /** @type {GameModule & Help} */
  const module = exported.presets?.[defaults.preset] ?? exported.default;
  await Promise.all(module.styles.map((file) => addStyles(address(`${folder}/${file}`))));
  return { ...module, ...info, defaults, text: new RulesText(info.game, module) };
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} href */
export function addStyles(href) {
  /** @param {(event: unknown) => void} onload */
  function add(onload) {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror: onload }));
  }
  if (!styles.has(href)) styles.set(href, new Promise(add));
  return styles.get(href);
}
