/** A modal sheet. Not <dialog>, which Safari gained only in 15.4. */

import { Component } from "../../vendor/preact.module.js";
import { h } from "../lib/draw.js";
import { cross } from "./controls.js";
import { closeTip } from "./tips.js";

/** @import { Content } from "../lib/draw.js" */

/** @typedef {{title: Content, close: () => void, body: Content, foot?: Content}} Parts */
/** @typedef {Parts & {name: string}} Props */

const STOPS = "button:not([tabindex='-1']), a[href], input, select, summary, [tabindex='0']";

/** Topmost first. @type {Sheet[]} */
let open = [];
let onExtraEntry = history.state === "sheet";
/** What Back does if no sheet is open. @type {(() => void) | null} */
let beneath = null;

function addEntry() {
  if (!onExtraEntry) history.pushState("sheet", "");
  onExtraEntry = true;
}

/** For a part of a page that Back should close, as it does a sheet. @param {(() => void) | null} close */
export function closesOnBack(close) {
  beneath = close;
  if (close) addEntry();
}

/**
 * Back closes a sheet, by way of one extra entry in the history. That entry stays when a sheet is
 * closed some other way, since removing it could cancel a navigation, and Back then skips it.
 */
export function closeSheetsOnBack() {
  addEventListener("popstate", ({ state }) => {
    const wentBack = onExtraEntry && state !== "sheet";
    onExtraEntry = state === "sheet";
    if (!wentBack) return;
    (open[0]?.props.close ?? beneath ?? (() => history.back()))();
    if (beneath) addEntry();
  });
}

/** @extends {Component<Props>} */
class Sheet extends Component {
  /** @type {Element | null} */
  opener = null;
  /** @type {{current: HTMLElement | null}} */
  panel = { current: null };

  componentDidMount() {
    open.unshift(this);
    addEntry();
    closeTip();
    this.opener = document.activeElement;
    document.addEventListener("keydown", this.onKey);
    const panel = /** @type {HTMLElement} */ (this.panel.current);
    const field = panel.querySelector("input[required]");
    (field instanceof HTMLElement ? field : panel).focus();
  }

  componentWillUnmount() {
    open = open.filter((other) => other !== this);
    document.removeEventListener("keydown", this.onKey);
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
  }

  /** Keeps the keyboard inside. @param {KeyboardEvent} event */
  onKey = (event) => {
    if (open[0] !== this || event.defaultPrevented) return;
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
    const { name, title, close, body, foot } = this.props;
    const titleId = `sheet-title-${name}`;
    const heading = h("h2", { id: titleId, class: "row" }, title);
    /** @param {Event} event */
    const onClick = (event) => event.target === event.currentTarget && close();
    return h(
      "div",
      { class: "backdrop", onClick },
      h(
        "div",
        {
          class: "sheet",
          "data-id": name,
          role: "dialog",
          "aria-modal": true,
          "aria-labelledby": titleId,
          tabIndex: -1,
          ref: this.panel,
        },
        h("div", { class: "sheet-head" }, heading, cross("Close", close)),
        h("div", { class: "sheet-body", tabIndex: 0 }, body),
        foot && h("div", { class: "sheet-foot" }, foot),
      ),
    );
  }
}

/** @param {string} name tells one sheet from the next @param {Parts} parts */
export const sheet = (name, parts) => h(Sheet, { key: name, name, ...parts });

/** If one is open. */
export const topSheet = () => [...document.querySelectorAll(".sheet")].pop();
