/** Names that stay different from each other when there is no room for the whole of them. */

import { h } from "../lib/draw.js";

/** So few letters always show. */
const FEW = 4;

/** Where a name parts from the one most like it; 0 if its first letters tell. @param {string} name @param {{name: string}[]} all */
export function partingOf(name, all) {
  const letters = [...name];
  const shared = all
    .map((other) => [...other.name])
    .map((it) => letters.findIndex((letter, n) => letter !== it[n]));
  const at = Math.max(...shared);
  if (at < FEW) return 0;
  const word = letters.lastIndexOf(" ", at - 1) + 1;
  return letters.slice(0, at - word < FEW - 1 ? word : at).join("").length;
}

/** Its beginning gives way first: `P… Whisper`. @param {string} name @param {number} [parting] */
export const tellingEnd = (name, parting) =>
  parting
    ? h(
        "span",
        { class: "parted" },
        h("span", null, name.slice(0, parting)),
        h("span", null, name.slice(parting)),
      )
    : name;
