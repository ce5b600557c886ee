/** The parts of a rules page. */

import { h } from "../lib/draw.js";

/** @import { Content } from "../lib/draw.js" */

/** Text in which *stars* mark what is bold. @param {string} text */
export const marked = (text) =>
  text.split("*").map((part, n) => (n % 2 ? h("b", null, part) : part));

/** @param {string} text */
export const heading = (text) => h("h2", null, text);

/** @param {string} text */
export const say = (text) => h("p", null, marked(text));

/** @param {string[]} lines */
export const bullets = (...lines) =>
  h(
    "ul",
    { class: "bullets" },
    lines.map((line) => h("li", null, marked(line))),
  );

/** What we decided where the published rules are silent. @param {string} text */
export const ruling = (text, label = "Our ruling") =>
  h("p", { class: "ruling" }, marked(`*${label}.* ${text}`));

/** @param {string} caption @param {Content[]} content */
export const figure = (caption, ...content) =>
  h("figure", null, ...content, h("figcaption", null, caption));
