/** The parts that each step of the action bar is made from. */

import { classes, h } from "../../shell/lib/draw.js";
import { button } from "../../shell/ui/controls.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { ButtonOptions } from "../../shell/ui/controls.js" */
/** @import { Table } from "../table/state.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Content[]} buttons */
export const buttons = (...buttons) => h("div", { class: "mg-buttons" }, ...buttons);

/**
 * A button that may have a second line, and a picture.
 * @param {Content} label
 * @param {Content} detail
 * @param {() => unknown} act
 * @param {{primary?: boolean, art?: Content} & ButtonOptions} [options]
 */
export const option = (label, detail, act, { primary, art, ...options } = {}) =>
  button([art, h("span", null, label, detail && [" ", h("small", null, detail)])], act, {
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
 * @param {{primary?: boolean, detail?: Content} & ButtonOptions} [options]
 */
export const commit = (table, label, move, { detail, off, ...options } = {}) =>
  option(label, detail, () => table.play(move), {
    id: "confirm",
    primary: true,
    off: off || table.locked,
    ...options,
  });
