/** Addresses. All start from this file's own, so the site works under any path. */

export const ROOT = new URL("../../../", import.meta.url);

/** @param {string} path */
export const address = (path) => new URL(path, ROOT).href;

/** @param {string} table */
export const tableAddress = (table) => address(`t/${encodeURIComponent(table)}`);

/** @param {string} game @param {string} name */
export const artAddress = (game, name) => address(`art/${game}/${encodeURIComponent(name)}.svg`);
