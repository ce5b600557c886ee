/** The root of the screen: a page, and the toasts, tips and sheets that float above it. */

import { render } from "../../vendor/preact.module.js";
import { h, onSignal, WIDE } from "../lib/draw.js";
import { SheetStack } from "./sheet.js";
import { Tips } from "./tips.js";
import { allowTranslation } from "./translation.js";

/** @import { Content, Show } from "../lib/draw.js" */

const TOAST_MS = 4500;

export class App {
  /** @type {() => Content} */
  page = () => null;
  message = "";
  messageTimer = 0;
  tips = new Tips();
  sheets = new SheetStack();
  wide = matchMedia(WIDE);

  /** @param {Element} root */
  constructor(root) {
    this.root = root;
    allowTranslation();
    onSignal("redraw", () => this.draw());
    onSignal("toast", (text) => this.toast(text));
    this.wide.addEventListener("change", () => this.draw());
  }

  /** @type {Show} */
  show = (page) => {
    this.page = page;
    this.draw();
  };

  draw() {
    const { page, message, sheets } = this;
    const toasts = h("div", { class: "toasts", role: "alert" }, message && h("p", null, message));
    render(sheets.around([page(), toasts]), this.root);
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
