/** The forms that a notice above a table takes. */

import { h } from "../lib/draw.js";
import { listed } from "../lib/text.js";

/** @import { Content } from "../lib/draw.js" */

/** @param {Content} text @param {Content[]} controls */
export const strip = (text, ...controls) =>
  h("div", { class: "caution strip" }, h("p", null, text), ...controls);

/** @param {Content} text @param {Content[]} answers */
export const question = (text, ...answers) =>
  h(
    "div",
    { class: "caution question", role: "status" },
    h("p", null, text),
    h("div", { class: "row wrap" }, answers),
  );

/** @param {string | null | undefined} name */
export const named = (name) => h("bdi", null, name);

/** Several names, as a message's values. @param {(string | undefined)[]} names */
export const people = (names) => ({ names: listed(names.map(named)), count: names.length });
