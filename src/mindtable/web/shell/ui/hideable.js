/** A row of a list, which keeps its place once hidden, so that it can be brought back. */

import { h, redraw } from "../lib/draw.js";
import { button, cross } from "./controls.js";

/** @param {{href: string, title: string, facts: string}} entry @param {boolean} hidden @param {() => void} toggle */
export function hideable({ href, title, facts }, hidden, toggle) {
  function act() {
    toggle();
    redraw();
  }
  return h(
    "li",
    { key: href },
    hidden
      ? h("p", { class: "help", role: "status" }, `${title} is hidden.`)
      : h("a", { href }, h("b", null, title), h("span", null, facts)),
    hidden
      ? button("Undo", act, { id: "undo", kind: "tool" })
      : cross(`Hide ${title} from this list`, act, "hide"),
  );
}
