/** The chat, with the table's own notices among its lines. */

import { wordsOf } from "../connection/socket.js";
import { h } from "../lib/draw.js";
import { note } from "../ui/elements.js";

/** @import { LiveTable } from "../connection/socket.js" */

const MOST_LETTERS = 300;

/** @param {LiveTable} live */
export function chat(live) {
  const { talk, seat, seats, can_chat: open } = live.now;
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const field = /** @type {HTMLFormElement} */ (event.target).elements[0];
    if (!(field instanceof HTMLInputElement) || !field.value.trim()) return;
    const text = field.value;
    field.value = "";
    if (!(await live.post("chat", { text }))) field.value ||= text;
  }
  const lines = talk.map((line) =>
    h(
      "p",
      { key: line.number, class: line.name === null ? "help" : "" },
      line.name !== null && h("b", null, h("bdi", null, line.name), ": "),
      h("bdi", null, wordsOf(line)),
    ),
  );
  const field = { type: "text", name: "message", maxLength: MOST_LETTERS, autocomplete: "off" };
  return h(
    "div",
    { class: "chat stacked" },
    h(
      "div",
      { class: "lines", role: "log", "aria-label": "Chat", tabIndex: lines.length ? 0 : undefined },
      h("div", null, lines),
    ),
    seats[seat ?? -1]?.muted && note("The host has muted you."),
    open &&
      h(
        "form",
        { class: "row", onSubmit },
        h("input", { ...field, "aria-label": "Message", placeholder: "Say something" }),
        h("button", { class: "button" }, "Send"),
      ),
  );
}
