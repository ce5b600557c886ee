/** The root of the screen: a page, and the toasts, tips and sheets that float above it. */

import { render } from "../../vendor/preact.module.js";
import { h, onSignal, update } from "../lib/draw.js";
import { textButton } from "./controls.js";
import { focusNext, listenForKeys } from "./keys.js";
import { closeSheetsOnBack } from "./sheet.js";
import { Tips } from "./tips.js";
import { Toasts } from "./toasts.js";
import { allowTranslation } from "./translation.js";

/** @import { Content, Show } from "../lib/draw.js" */

export class App {
  /** @type {(() => Content) | null} */
  page = null;
  /** Whether the server has been upgraded since this page loaded. */
  outdated = false;
  toasts = new Toasts();
  /** @type {Content} */
  banner = null;
  /** @type {(() => Content) | null} */
  question = null;
  tips = new Tips();

  /** @param {Element} root */
  constructor(root) {
    this.root = root;
    allowTranslation();
    listenForKeys();
    closeSheetsOnBack();
    onSignal("redraw", () => this.draw());
    onSignal("banner", (banner) => update(this, { banner }));
    onSignal("question", (question) => update(this, { question }));
    onSignal("outdated", () => update(this, { outdated: true }));
    addEventListener("resize", () => this.draw());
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
    const attributes = { class: "toasts", role: "alert", "aria-atomic": false };
    const toasts = h("div", attributes, this.toasts.draw(), banner);
    const focused = document.activeElement !== document.body;
    render([this.outdated && offerToReload(), page(), this.question?.(), toasts], this.root);
    if (focused && document.activeElement === document.body) focusNext();
    this.tips.draw();
  }
}

const offerToReload = () =>
  h(
    "p",
    { class: "caution strip upgrade", role: "alert" },
    "Mindtable has been updated. Reloading loses nothing.",
    textButton("Reload", () => location.reload(), "reload"),
  );
