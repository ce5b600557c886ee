/** The parts that each step of the action bar is made from. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { button } from "../../shell/ui/controls.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { ButtonOptions, Off } from "../../shell/ui/controls.js" */
/** @import { Table } from "../table/state.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Content[]} buttons */
export const buttons = (...buttons) => h("div", { class: "mg-buttons" }, ...buttons);

/**
 * A button with a second line.
 * @param {Content} label
 * @param {Content} detail
 * @param {() => unknown} act
 * @param {{primary?: boolean} & ButtonOptions} [options]
 */
export const option = (label, detail, act, { primary, ...options } = {}) =>
  button([h("span", null, label), " ", h("small", null, detail)], act, {
    kind: classes("button mg-option", primary && "primary"),
    ...options,
  });

/** @param {Table} table @param {Draft} draft the step to go back to */
export const backButton = (table, draft) =>
  button("Back", () => table.step(draft), { id: "back", kind: "button mg-go-back" });

/**
 * The button that makes a move.
 * @param {Table} table
 * @param {Content} label
 * @param {object} move
 * @param {{id?: string, primary?: boolean, off?: Off}} [options]
 */
export const commit = (table, label, move, { id = "confirm", primary = true, off } = {}) =>
  button(h("span", null, label), () => table.play(move), {
    id,
    kind: classes("button", primary && "primary"),
    off: off || table.locked,
  });

/** Bring the Hand into view, with the keyboard on the first card that can be chosen. */
export function goToHand() {
  const hand = /** @type {HTMLElement} */ (document.getElementById("mg-hand"));
  const bar = /** @type {HTMLElement} */ (document.querySelector(".mg-bar"));
  const { top, bottom } = hand.getBoundingClientRect();
  const covered = bottom - bar.getBoundingClientRect().top;
  scrollBy(0, Math.min(top, Math.max(0, covered)));
  // A finger gets no focus ring, so the Hand lights up for a moment.
  hand.animate([{ boxShadow: "0 0 0 4px #e3b94f" }, { boxShadow: "0 0 0 4px transparent" }], 700);
  focusOn("#mg-hand .mg-open");
}
