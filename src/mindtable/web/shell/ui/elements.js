/** The parts of a page that only show something. */

import { h } from "../lib/draw.js";
import { capital, listed } from "../lib/text.js";

/** @import { Content } from "../lib/draw.js" */

/** @param {string} src @param {string} [kind] @param {string} [alt] @param {object} [attributes] */
export const picture = (src, kind = "", alt = "", attributes = {}) =>
  h("img", { src, alt, class: kind, draggable: false, ...attributes });

/** A line drawing, for the eye alone. @param {number} size of its square @param {string} d its path @param {string} [kind] */
export const icon = (size, d, kind) =>
  h("svg", { class: kind, viewBox: `0 0 ${size} ${size}`, "aria-hidden": true }, h("path", { d }));

/** Text for screen readers alone. @param {Content[]} content */
export const spoken = (...content) => h("span", { class: "spoken" }, ...content);

/** Small print. @param {Content[]} content */
export const note = (...content) => h("p", { class: "help" }, ...content);

/** @param {Content[]} content */
export const caution = (...content) => h("p", { class: "caution" }, ...content);

/** What a check found. @param {"alert" | "status"} role @param {Content} title @param {string[]} lines @param {Content[]} more */
export const findings = (role, title, lines, ...more) =>
  h(
    "div",
    { class: "caution findings", role },
    h("b", null, title),
    h("ul", null, listItems(lines.map(capital))),
    ...more,
  );

/** A caution, with controls at its side. @param {Content} text @param {Content[]} controls */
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

/** A name that somebody chose, in a script of any direction. @param {string | null | undefined} name */
export const named = (name) => h("bdi", null, name);

/** @param {string | null | undefined} name */
export const namedInBold = (name) => h("b", null, named(name));

/** Several names, as a message's values. @param {(string | undefined)[]} names */
export const people = (names) => ({ names: listed(names.map(named)), count: names.length });

/** What a message's `<a>` makes of its words. @param {string} href @param {object} [attributes] */
export const linkTo = (href, attributes) => (/** @type {Content} */ words) =>
  h("a", { href, ...attributes }, words);

/** Side by side, and equally wide. @param {Content[]} buttons */
export const buttonRow = (...buttons) => h("div", { class: "row even wrap" }, ...buttons);

/** Rows that each lead to a game or a club, or with none, `empty`. @param {Content[]} rows @param {Content} [empty] */
export const linkList = (rows, empty) => (rows.length ? h("ul", { class: "resume" }, rows) : empty);

/** One of those rows. @param {string} href @param {Content} title @param {Content} [facts] @param {(event: Event) => void} [onClick] */
export function linkRow(href, title, facts, onClick) {
  const words = [h("b", null, title), facts && h("span", null, facts)];
  return h("li", { key: href }, h("a", { href, onClick }, words));
}

/** @param {Content} title @param {Content[]} content */
export const panel = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", null, title), ...content);

/** @param {Content[]} contents */
export const listItems = (contents) => contents.map((content) => h("li", null, content));

/** @param {string | null} kind @param {Content} heads @param {Content} rows @param {object} [attributes] of its body */
export const dataTable = (kind, heads, rows, attributes = {}) =>
  h("table", { class: kind }, h("thead", null, h("tr", null, heads)), h("tbody", attributes, rows));

/** @param {Content} label @param {object} [attributes] */
export const column = (label, attributes) => h("th", { scope: "col", ...attributes }, label);

/** @param {Content} label @param {Content[]} cells */
export const dataRow = (label, ...cells) =>
  h("tr", null, h("th", { scope: "row" }, label), ...cells);
