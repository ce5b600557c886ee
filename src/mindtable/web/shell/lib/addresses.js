/** Addresses. All start from this file's own, so the site works under any path. */

/** The client's files. The server names the folder after its version. */
const WEB = new URL("../../", import.meta.url);
export const ROOT = new URL("../", WEB);
export const VERSION = WEB.pathname.slice(ROOT.pathname.length + "web-".length, -1);

/** @param {string} path */
export const address = (path) => new URL(path, ROOT).href;

/** @param {string} path */
export const fileAddress = (path) => WEB.href + path;

/** @param {string} table */
export const tableAddress = (table) => address(`t/${encodeURIComponent(table)}`);

/** @param {string} game @param {string} name */
export const artAddress = (game, name) =>
  `${ROOT.href}art/${game}/${encodeURIComponent(name)}.svg?v=${VERSION}`;
