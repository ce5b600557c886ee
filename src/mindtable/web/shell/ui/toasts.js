/** Passing messages: one at a time, over the header's title, where they hide nothing of a table. */

import { classes, h, onSignal, update } from "../lib/draw.js";

/** Chat and a table's news wait their turn. Nothing else does. @typedef {{text: string, waits?: boolean}} Toast */

const GLANCE_MS = 3000;
const LETTER_MS = 40;
const LONGEST_MS = 8000;
const MOST_WAITING = 12;

export class Toasts {
  /** The first is on show. @type {(Toast & {since?: number})[]} */
  queue = [];
  timer = 0;

  constructor() {
    onSignal("toast", (toast) => this.add(toast));
  }

  /** Whatever it interrupts starts again after it. @param {Toast} toast */
  add(toast) {
    if (!toast.text.trim()) return;
    const others = this.queue.filter((it) => it.text !== toast.text);
    if (others[0] && !toast.waits) others[0].since = undefined;
    const queue = toast.waits ? [...others, toast] : [toast, ...others];
    queue.splice(1, queue.length - 1 - MOST_WAITING);
    update(this, { queue });
  }

  draw() {
    const [toast, ...backlog] = this.queue;
    clearTimeout(this.timer);
    if (!toast) return null;
    /** @type {() => void} */
    const next = () => update(this, { queue: backlog });
    const haste = toast.waits && backlog.length ? 2 : 1;
    toast.since ??= Date.now();
    const lasts = Math.min(GLANCE_MS + LETTER_MS * toast.text.length, LONGEST_MS) / haste;
    this.timer = setTimeout(next, toast.since + lasts - Date.now());
    const attributes = { key: toast.text, class: classes("toast", toast.waits && "chatter") };
    return h("p", { ...attributes, onClick: next }, h("span", null, toast.text));
  }
}
