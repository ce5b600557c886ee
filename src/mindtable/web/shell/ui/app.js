/** The root of the screen: a page, and the toasts, tips and sheets that float above it. */

import { render } from "../../vendor/preact.module.js";
import { h, onSignal, update, WIDE } from "../lib/draw.js";
import { textButton } from "./controls.js";
import { focusNext, listenForKeys } from "./keys.js";
import { SheetStack } from "./sheet.js";
import { Tips } from "./tips.js";
import { allowTranslation } from "./translation.js";

/** @import { Content, Show } from "../lib/draw.js" */

const TOAST_MS = 4500;

export class App {
  /** @type {(() => Content) | null} */
  page = null;
  /** Whether the server has been upgraded since this page loaded. */
  outdated = false;
  message = "";
  messageTimer = 0;
  tips = new Tips();
  sheets = new SheetStack();
  wide = matchMedia(WIDE);

  /** @param {Element} root */
  constructor(root) {
    this.root = root;
    allowTranslation();
    listenForKeys();
    onSignal("redraw", () => this.draw());
    onSignal("toast", (text) => this.toast(text));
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
    const { page, message, sheets } = this;
    if (!page) return;
    const toasts = h("div", { class: "toasts", role: "alert" }, message && h("p", null, message));
    const focused = document.activeElement !== document.body;
    render(sheets.around([this.outdated && offerToReload(), page(), toasts]), this.root);
    if (focused && document.activeElement === document.body) focusNext();
    this.tips.draw();
  }

  /** @param {string} text */
  toast(text) {
    this.message = text;
    clearTimeout(this.messageTimer);
    if (text) this.messageTimer = setTimeout(() => this.toast(""), TOAST_MS);
    this.draw();
  }
}

const offerToReload = () =>
  h(
    "p",
    { class: "caution strip upgrade", role: "alert" },
    "Mindtable has been updated. Reloading loses nothing.",
    textButton("Reload", () => location.reload()),
  );
