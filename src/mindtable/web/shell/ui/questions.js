/** A question that must be answered before something is done. */

import { h, signal } from "../lib/draw.js";
import { button } from "./controls.js";
import { buttonRow } from "./elements.js";
import { sheet } from "./sheet.js";

/** @import { Content } from "../lib/draw.js" */

/** Closes the question on screen, so that whoever asked it is not left waiting. @type {(() => void) | null} */
let dismiss = null;

/**
 * @template T
 * @param {Content} title
 * @param {() => Content} body
 * @param {[label: Content, answer: T, primary?: boolean][]} answers
 * @returns {Promise<T | null>} null if it was closed
 */
export const choose = (title, body, answers) =>
  new Promise((resolve) => {
    /** @param {T | null} answer */
    function close(answer) {
      dismiss = null;
      signal("question", null);
      resolve(answer);
    }
    dismiss?.();
    dismiss = () => close(null);
    const buttons = answers.map(([label, answer, primary]) =>
      button(h("span", null, label), () => close(answer), {
        id: primary ? "yes" : "no",
        kind: primary ? "button primary" : "button",
      }),
    );
    signal("question", () =>
      sheet("question", {
        title: h("span", null, title),
        close: () => close(null),
        body: body(),
        foot: buttonRow(buttons),
      }),
    );
  });

/** @param {Content} title @param {Content} words what it will cost @param {Content} yes */
export const confirmed = async (title, words, yes) =>
  Boolean(
    await choose(title, () => h("p", null, words), [
      ["Cancel", false],
      [yes, true, true],
    ]),
  );
