/** The keyboard: the focus is never lost, and the next thing to do is always a key or two away. */

import { focusOn } from "../lib/draw.js";
import { topSheet } from "./sheet.js";

const OPEN = ":not([aria-disabled=true])";
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** To the words that say what to do. A screen reader reads them, and Enter does it. */
export function focusNext() {
  const sheet = topSheet();
  if (sheet instanceof HTMLElement) sheet.focus();
  else focusOn(".bar .hint-words", ".bar .prompt", "main h2[tabindex]");
}

/** Whether the player is typing or studying, and so keeps the focus when their turn comes. */
export const isBusy = () =>
  Boolean(topSheet() || document.activeElement?.closest("input[type=text], select, .aid"));

export function listenForKeys() {
  addEventListener("keydown", onKey);
  // Not :focus-visible, which would also ring what is focused before the first touch.
  addEventListener("keydown", () => document.body.classList.add("by-keys"), true);
  addEventListener("pointerdown", () => document.body.classList.remove("by-keys"), true);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (event.defaultPrevented || modified || !(target instanceof HTMLElement)) return;
  const part = target.closest(".sheet, .bar.actions");
  const row = part ?? target.closest("[data-id=hand], .seat-ring");
  // A key that is held down must not run on into the next step.
  if (key === "Enter" && event.repeat) event.preventDefault();
  else if (key === "Escape" && !part && target.isConnected) focusNext();
  else if (key === "Enter" && part && target.matches("[tabindex]:not(button), [type=radio]"))
    doNext(part, event);
  else if (key in STEPS && row && target.matches("button, .prompt"))
    step(row, target, STEPS[key], event);
}

/** @param {Element} part @param {Event} event */
function doNext(part, event) {
  event.preventDefault();
  const main = part.querySelector(`.primary${OPEN}`);
  if (main instanceof HTMLElement) main.click();
  else if (part.matches(".sheet")) focusOn(`.sheet-body button${OPEN}, .sheet-body input`);
  else focusOn("main [data-next]", `.bar .button${OPEN}:not(.hint-button)`);
}

/** @param {Element} part @param {Element} from @param {number} way @param {Event} event */
function step(part, from, way, event) {
  const buttons = [...part.querySelectorAll("button")].filter(
    (it) => it.offsetParent && !it.matches(".close, .query"),
  );
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (from));
  buttons[(Math.max(at, -Math.max(0, way)) + way + buttons.length) % buttons.length]?.focus();
  event.preventDefault();
}
