/** A modal sheet. Not <dialog>, which Safari gained only in 15.4. */

import { Component } from "../../vendor/preact.module.js";
import { h } from "../lib/draw.js";
import { button } from "./controls.js";
import { closeTip } from "./tips.js";

/** @import { Content } from "../lib/draw.js" */

/** @typedef {{title: Content, close: () => void, body: Content, foot?: Content}} Props */

const STOPS = "button:not([tabindex='-1']), a[href], input, select, summary, [tabindex='0']";

let opened = 0;
/** The open sheets, topmost last. @type {Sheet[]} */
const stack = [];

// Back closes a sheet, by way of one extra entry in the history. That entry stays when a sheet is
// closed some other way, since removing it could cancel a navigation, and Back then skips it.
let onExtraEntry = history.state === "sheet";
addEventListener("popstate", ({ state }) => {
  const wentBack = onExtraEntry && state !== "sheet";
  onExtraEntry = state === "sheet";
  if (!wentBack) return;
  if (stack.length) stack[stack.length - 1].props.close();
  else history.back();
});

/** @extends {Component<Props>} */
class Sheet extends Component {
  titleId = `sheet-title-${++opened}`;
  /** @type {Element | null} */
  opener = null;
  /** @type {{current: HTMLElement | null}} */
  panel = { current: null };

  componentDidMount() {
    stack.push(this);
    closeTip();
    if (!onExtraEntry) history.pushState("sheet", "");
    onExtraEntry = true;
    this.opener = document.activeElement;
    document.addEventListener("keydown", this.onKey);
    const panel = /** @type {HTMLElement} */ (this.panel.current);
    const field = panel.querySelector("input[required]");
    (field instanceof HTMLElement ? field : panel).focus();
  }

  componentWillUnmount() {
    stack.splice(stack.indexOf(this), 1);
    document.removeEventListener("keydown", this.onKey);
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
  }

  /** Keeps the keyboard inside. @param {KeyboardEvent} event */
  onKey = (event) => {
    if (stack[stack.length - 1] !== this || event.defaultPrevented) return;
    if (event.key === "Escape") {
      event.preventDefault(); // or the sheet beneath would take the same key
      this.props.close();
    }
    if (event.key !== "Tab" || !this.panel.current) return;
    const stops = [...this.panel.current.querySelectorAll(STOPS)];
    const at = stops.indexOf(/** @type {Element} */ (document.activeElement));
    if (at < 0 || at === (event.shiftKey ? 0 : stops.length - 1)) {
      event.preventDefault();
      /** @type {HTMLElement} */ (stops[event.shiftKey ? stops.length - 1 : 0]).focus();
    }
  };

  render() {
    const { title, close, body, foot } = this.props;
    /** @param {Event} event */
    const onClick = (event) => event.target === event.currentTarget && close();
    const cross = button("×", close, { kind: "close", "aria-label": "Close" });
    return h(
      "div",
      { class: "backdrop", onClick },
      h(
        "div",
        {
          class: "sheet",
          role: "dialog",
          "aria-modal": true,
          "aria-labelledby": this.titleId,
          tabIndex: -1,
          ref: this.panel,
        },
        h("div", { class: "sheet-head" }, h("h2", { id: this.titleId }, title), cross),
        h("div", { class: "sheet-body", tabIndex: 0 }, body),
        foot && h("div", { class: "sheet-foot" }, foot),
      ),
    );
  }
}

/** @param {string} key tells one sheet from the next @param {Props} props */
export const sheet = (key, props) => h(Sheet, { key, ...props });
