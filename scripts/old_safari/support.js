/** What the oldest Safari that the README names can do, on a Mac and on an iPhone, by MDN's data. */

import { createRequire } from "node:module";

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** Something that a file uses and that Safari lacks. @typedef {{name: string, line: number}} Finding */

export const SAFARI = 15;

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** False for a feature that MDN does not list. @param {Identifier | undefined} feature @param {string} [prefix] */
export function lacks(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return ![support.safari, support.safari_ios].every((statements) =>
    [statements].flat().some((it) => {
      const plain = it.prefix === prefix && !it.flags && !it.alternative_name;
      return plain && isBy(it.version_added) && !isBy(it.version_removed);
    }),
  );
}

/** @param {string | false | undefined} version */
const isBy = (version) => Number.parseFloat(String(version).replace("≤", "")) <= SAFARI;
