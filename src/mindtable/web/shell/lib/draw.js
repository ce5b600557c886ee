/** Drawing. A page is a function of its state; `redraw` brings the screen up to date with it. */

import { createElement } from "../../vendor/preact.module.js";
import { asSentence } from "./text.js";

/** @typedef {import("../../vendor/preact.module.js").ComponentChildren} Content */
/** Puts a page on screen. @typedef {(draw: () => Content) => void} Show */
/** @typedef {"redraw" | "toast" | "banner" | "question" | "tip" | "outdated" | "other-player" | "returned"} Signal */

/**
 * An element. Words are laid flat, since Preact 10 throws when it moves a nested array that begins
 * with text. Other arrays keep their place, so that their neighbours keep their state.
 */
export const h = /** @type {typeof createElement} */ (
  (/** @type {any} */ type, /** @type {any} */ props, /** @type {any[]} */ ...children) => {
    const flat = children.some(Array.isArray) ? children.flat(Infinity) : children;
    const words = flat.some((it) => typeof it === "string" || typeof it === "number");
    return createElement(type, props, ...(words ? flat : children));
  }
);

/** From this width on, there is room beside the table. The style sheets have the same. */
export const isWide = () => matchMedia("(min-width: 64rem)").matches;

/** Tell the `App`, which has acted by the time that this returns. @param {Signal} name @param {unknown} [detail] */
export function signal(name, detail) {
  dispatchEvent(new CustomEvent(name, { detail }));
}

/** @param {Signal} name @param {(detail: any) => void} act */
export const onSignal = (name, act) =>
  addEventListener(name, (event) => act(/** @type {CustomEvent} */ (event).detail));

export const redraw = () => signal("redraw");

/** A hidden page is never painted, so the wait has an end. @returns {Promise<void>} */
export const painted = () =>
  new Promise((resume) => {
    requestAnimationFrame(() => setTimeout(resume));
    setTimeout(resume, 100);
  });

/** Change some state, and show it. @template T @param {Readonly<T>} state @param {NoInfer<Partial<T>>} changes */
export function update(state, changes) {
  Object.assign(state, changes);
  redraw();
}

/** It is shown at once. @param {string} text @param {boolean} [verbatim] for text that starts with a person's name */
export const toast = (text, verbatim = false) =>
  signal("toast", { text: verbatim ? text : asSentence(text) });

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
