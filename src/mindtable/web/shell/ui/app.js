/** The root of the screen: a page, and the toasts, tips and sheets that float above it. */

import { render } from "../../vendor/preact.module.js";
import { h, onSignal, update, WIDE } from "../lib/draw.js";
import { textButton } from "./controls.js";
import { focusNext, listenForKeys } from "./keys.js";
import { closeSheetsOnBack } from "./sheet.js";
import { Tips } from "./tips.js";
import { allowTranslation } from "./translation.js";

/** @import { Content, Show } from "../lib/draw.js" */

const TOAST_MS = 4500;
const TOASTS_AT_ONCE = 3;
const MOST_TOASTS = 12;

export class App {
  /** @type {(() => Content) | null} */
  page = null;
  /** Whether the server has been upgraded since this page loaded. */
  outdated = false;
  /** Oldest first. Those beyond the first few wait their turn. @type {{text: string, timer?: number}[]} */
  messages = [];
  /** @type {Content} */
  banner = null;
  /** @type {(() => Content) | null} */
  question = null;
  tips = new Tips();
  wide = matchMedia(WIDE);

  /** @param {Element} root */
  constructor(root) {
    this.root = root;
    allowTranslation();
    listenForKeys();
    closeSheetsOnBack();
    onSignal("redraw", () => this.draw());
    onSignal("toast", (text) => this.toast(text));
    onSignal("banner", (banner) => update(this, { banner }));
    onSignal("question", (question) => update(this, { question }));
    onSignal("outdated", () => update(this, { outdated: true }));
    this.wide.addEventListener("change", () => this.draw());
  }

  /** @type {Show} */
  show = (page) => {
    if (!this.page) this.root.textContent = "";
    this.page = page;
    this.draw();
  };

  draw() {
    const { page, banner } = this;
    if (!page) return;
    const messages = this.messages.slice(0, TOASTS_AT_ONCE).map((message) => {
      message.timer ??= setTimeout(() => this.drop(message.text), TOAST_MS);
      return h("p", { key: message.text }, message.text);
    });
    const attributes = { class: "toasts", role: "alert", "aria-atomic": false };
    const toasts = h("div", attributes, banner, messages);
    const focused = document.activeElement !== document.body;
    render([this.outdated && offerToReload(), page(), this.question?.(), toasts], this.root);
    if (focused && document.activeElement === document.body) focusNext();
    this.tips.draw();
    if (banner || messages.length) keepToastsClear();
  }

  /** @param {string} text */
  toast(text) {
    if (!this.messages.some((it) => it.text === text))
      update(this, { messages: [...this.messages, { text }].slice(-MOST_TOASTS) });
  }

  /** @param {string} text */
  drop(text) {
    update(this, { messages: this.messages.filter((it) => it.text !== text) });
  }
}

const offerToReload = () =>
  h(
    "p",
    { class: "caution strip upgrade", role: "alert" },
    "Mindtable has been updated. Reloading loses nothing.",
    textButton("Reload", () => location.reload(), "reload"),
  );

/** Of the header's buttons, and of any question at the top of the screen. */
function keepToastsClear() {
  const tops = [...document.querySelectorAll(".masthead, .strips, .sheet-head")]
    .map((it) => it.getBoundingClientRect())
    .filter((box) => box.top < innerHeight / 6);
  const edge = Math.min(Math.max(0, ...tops.map((box) => box.bottom)), innerHeight / 2);
  /** @type {HTMLElement} */ (document.querySelector(".toasts")).style.top = `${edge + 6}px`;
}
