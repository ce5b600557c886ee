/** What frames every page: its title and header, or a message in place of it. */

import { address, fileAddress } from "../lib/addresses.js";
import { classes, h } from "../lib/draw.js";
import { button, linkButton, primary } from "./controls.js";
import { icon, picture } from "./elements.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { ButtonOptions } from "./controls.js" */

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Mindtable`;
}

/** The home page has tools but no title, and no link to itself. @param {Content} [title] @param {Content} [tools] @param {Content} [mark] beneath the title */
export function header(title, tools, mark) {
  const logo = picture(fileAddress("icon.svg"));
  const name = h("span", { class: classes(title && "spoken") }, "Mindtable");
  return h(
    "header",
    { class: "masthead" },
    h("a", { class: "brand row", href: tools && !title ? undefined : address(".") }, logo, name),
    title && h("div", { class: "title" }, h("h1", null, title), mark),
    tools && h("nav", { "aria-label": "Tools" }, tools),
  );
}

/** A button in the header. @param {string} label @param {() => unknown} act @param {string} id */
export const tool = (label, act, id) => button(label, act, { id, kind: "tool" });

/** A phone has room only for its picture. @param {string} label @param {string} path @param {() => unknown} act @param {ButtonOptions} more */
export function iconTool(label, path, act, more) {
  const content = [icon(24, path), h("span", null, label)];
  return button(content, act, { kind: "tool", title: label, "aria-label": label, ...more });
}

const BOOK = "M12 7c-2-2-6-2.5-9-2v13c3-.5 7 0 9 2 2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13";

/** @param {() => unknown} act */
export const rulesTool = (act) => iconTool("Rules", BOOK, act, { id: "rules" });

/** @param {string} label @param {() => unknown} act */
export const menuTool = (label, act) =>
  iconTool("Menu", "M4 6h16M4 12h16M4 18h16", act, { id: "menu", "aria-label": label });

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
