/** Loads the games. The server names the folder of each, which has a `game.js`. */

import { call } from "./api.js";
import { address } from "./site.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {Omit<import("./types.js").GameInfo, "defaults"> & {rules: object, folder: string}} Offered */

/** @param {string} [only] one game's name @returns {Promise<Game[]>} */
export async function loadGames(only) {
  /** @type {Offered[]} */
  const offered = await call("games");
  return Promise.all(offered.filter(({ game }) => !only || game === only).map(load));
}

/** @param {Offered} offered @returns {Promise<Game>} */
async function load(offered) {
  const { rules: defaults, ...info } = offered;
  const folder = `web/${offered.folder}`;
  /** @type {import("./types.js").GameModule} */
  const module = (await import(address(`${folder}/game.js`))).default;
  await Promise.all(module.styles.map((file) => addStyles(address(`${folder}/${file}`))));
  return { ...module, ...info, defaults };
}

/** @param {string} href */
function addStyles(href) {
  return new Promise((onload) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror: onload }));
  });
}
