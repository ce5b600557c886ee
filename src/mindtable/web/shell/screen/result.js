/** The end of a game: a celebration on the table, and the result beside it. */

import { Component } from "../../vendor/preact.module.js";
import { classes, focusOn, h } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { sound } from "../ui/sounds.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { AnyTable } from "./state.js" */

const CONFETTI = 28;
/** Its multiples never bunch. */
const GOLDEN = 0.618;

/** For the middle of the table. @param {boolean} glad unless the reader lost or drew @param {Content} trophy */
export function celebration(glad, trophy) {
  const pieces = Array.from({ length: glad ? CONFETTI : 0 }, (_, n) =>
    h("i", { style: { "--n": n, "--at": (n * GOLDEN) % 1 } }),
  );
  return h(
    "div",
    { key: "trophy", class: classes("trophy", glad && "glad"), "aria-hidden": true },
    trophy,
    h("div", { class: "confetti" }, pieces),
  );
}

/** @typedef {{table: AnyTable, glad: boolean, children?: Content}} Props */

/** @extends {Component<Props>} */
class Result extends Component {
  componentDidMount() {
    if (!this.props.table.beats.watched) return;
    sound(this.props.glad ? "win" : "lose");
    scrollTo(0, 0);
    if (!document.querySelector(".sheet")) focusOn(".ending h2");
  }

  render() {
    const marks = { class: "ending panel", "data-id": "result", "aria-label": say("felt:result") };
    return h("section", marks, this.props.children);
  }
}

/**
 * @param {AnyTable} table
 * @param {{glad: boolean, headline: Content, why: Content}} outcome
 * @param {Content} more what follows the next step
 */
export const result = (table, { glad, headline, why }, more) =>
  h(
    Result,
    { key: "result", table, glad },
    h("h2", { tabIndex: -1 }, headline),
    h("p", null, why),
    table.page.afterwards?.(),
    more,
  );
