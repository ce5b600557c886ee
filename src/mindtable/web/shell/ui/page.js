/** What frames every page: its title and header, or a message in place of it. */

import { address, fileAddress } from "../lib/addresses.js";
import { classes, h } from "../lib/draw.js";
import { button, linkButton, primary } from "./controls.js";
import { picture } from "./elements.js";

/** @import { Content } from "../lib/draw.js" */

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Mindtable`;
}

/** @param {Content} [title] @param {Content} [tools] @param {Content} [mark] beneath the title */
export function header(title, tools, mark) {
  const logo = picture(fileAddress("icon.svg"));
  const name = h("span", { class: classes(title && "spoken") }, "Mindtable");
  return h(
    "header",
    { class: "masthead" },
    h("a", { class: "brand row", href: address(".") }, logo, name),
    title && h("div", { class: "title" }, h("h1", null, title), mark),
    tools && h("nav", { "aria-label": "Tools" }, tools),
  );
}

/** A button in the header. @param {string} label @param {() => unknown} act @param {string} id */
export const tool = (label, act, id) => button(label, act, { id, kind: "tool" });

/** @param {string} label @param {() => unknown} act */
export const menuTool = (label, act) =>
  button(h("span", { class: "bars" }), act, { id: "menu", kind: "tool", "aria-label": label });

/** A page of one column. @param {Content} head @param {string} kind @param {Content[]} parts */
export const framed = (head, kind, ...parts) => [
  head,
  h("main", { class: `page ${kind}` }, ...parts),
];

/** @param {Content[]} content */
export const emptyPage = (...content) => framed(header(), "empty", ...content);

/** @param {string} words */
export const loading = (words) => emptyPage(h("p", { role: "status" }, words));

/** A page that only says why there is nothing to show, and where to go. @param {string} title @param {string} why */
export const deadEnd = (title, why, way = "Go to the home page", href = address(".")) =>
  emptyPage(
    h("h1", null, title),
    h("p", null, why),
    linkButton(way, href, { class: "button primary" }),
  );

/** A browser fetches a module only once, so only a reload can mend a page. @param {Error} error */
export const broken = (error) =>
  emptyPage(
    h("h1", null, "Something went wrong"),
    h("p", null, error.message),
    primary("Try again", () => location.reload(), { id: "retry" }),
  );
