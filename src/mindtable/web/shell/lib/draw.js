/** Drawing. A page is a function of its state; `redraw` brings the screen up to date with it. */

import { h, render } from "../../vendor/preact.module.js";
import { redrawTip } from "../ui/tips.js";
import { asSentence } from "./text.js";

/** @typedef {import("../../vendor/preact.module.js").ComponentChildren} Content */

export { h };

const TOAST_MS = 4500;

/** @type {() => Content} */
let page = () => null;
let message = "";
let messageTimer = 0;

/** @param {() => Content} draw */
export function show(draw) {
  page = draw;
  redraw();
}

export function redraw() {
  const note = h("div", { class: "toasts", role: "alert" }, message && h("p", null, message));
  render([page(), note], /** @type {Element} */ (document.getElementById("app")));
  redrawTip();
}

/** @param {string} text @param {boolean} [verbatim] for text that starts with a person's name */
export function toast(text, verbatim = false) {
  message = verbatim ? text : asSentence(text);
  clearTimeout(messageTimer);
  if (text) messageTimer = setTimeout(() => toast(""), TOAST_MS);
  redraw();
}

/** @param {unknown} error */
export function complain(error) {
  toast(error instanceof Error ? error.message : String(error));
}

/** Move the keyboard's focus to the first of these that is on screen. @param {string[]} selectors */
export function focusOn(...selectors) {
  for (const selector of selectors) {
    const element = document.querySelector(selector);
    if (element instanceof HTMLElement) return element.focus({ preventScroll: true });
  }
}

/** A class attribute from those of `names` that are set. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
