/** A bubble that explains what was tapped. It takes no focus, so the next tap still does its job. */

import { render } from "../../vendor/preact.module.js";
import { h, onSignal, signal } from "../lib/draw.js";

/** @import { Content } from "../lib/draw.js" */

/** @typedef {{anchor: Element, draw: () => Content}} Tip */

const GAP = 10;
const MARGIN = 6;

/**
 * Explain `anchor`, or stop if it is being explained.
 * @param {Element} anchor
 * @param {() => Content} draw called again as the game moves on; giving nothing closes the tip
 */
export const toggleTip = (anchor, draw) =>
  signal("tip", anchor === tipAnchor() ? null : { anchor, draw });

export const closeTip = () => signal("tip", null);

/** What is being explained, if anything is. */
export const tipAnchor = () => document.querySelector("[data-explained]");

/**
 * Attributes that make something explain itself on a tap. Within a button, the button wins.
 * @param {() => Content} draw
 */
export const explains = (draw) => ({
  "data-explains": "",
  /** @param {Event} event */
  onClick(event) {
    const anchor = /** @type {Element} */ (event.currentTarget);
    if (anchor.parentElement?.closest("button, .tip")) return;
    event.stopPropagation(); // a term within something that explains itself
    toggleTip(anchor, draw);
  },
});

/** The usual content of a tip. @param {Content} art @param {Content} title @param {Content[]} lines */
export const entry = (art, title, ...lines) =>
  h(
    "div",
    { class: "entry row" },
    art,
    h(
      "div",
      null,
      h("b", null, title),
      lines.map((line) => line && [" ", h("p", null, line)]),
    ),
  );

export class Tips {
  /** @type {Tip | null} */
  open = null;
  /** It is on the page from the start, or a screen reader would miss its first words. */
  home = document.body.appendChild(document.createElement("div"));

  constructor() {
    this.home.setAttribute("role", "status");
    onSignal("tip", (tip) => this.show(tip));
    addEventListener("pointerdown", (event) => this.closeIfElsewhere(event), true);
    addEventListener("keydown", (event) => this.open && this.onKey(event), true);
    addEventListener("scroll", () => this.draw(), true);
  }

  /** @param {Tip | null} tip */
  show(tip) {
    this.open?.anchor.removeAttribute("data-explained");
    tip?.anchor.setAttribute("data-explained", "");
    this.open = tip;
    if (tip) this.draw();
    else render(null, this.home);
  }

  draw() {
    if (!this.open) return;
    const box = this.open.anchor.getBoundingClientRect();
    const content = box.width && box.bottom > 0 && box.top < innerHeight && this.open.draw();
    if (!content) return closeTip();
    render(h("div", { class: "tip", onClick: closeTip }, content), this.home);
    place(/** @type {HTMLElement} */ (this.home.firstElementChild), box);
  }

  /** @param {Event} event */
  closeIfElsewhere({ target }) {
    if (!this.open || !(target instanceof Element) || target.closest(".tip, .shield")) return;
    if (!this.open.anchor.contains(target)) closeTip();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key === "Escape") {
      // Or the same key would also close a sheet, or undo a step of the move.
      event.stopPropagation();
      closeTip();
    } else if (/^(Tab|Arrow)/.test(event.key)) closeTip();
    else if (event.key === "Enter" || event.key === " ") this.closeIfElsewhere(event);
  }
}

/** Above, where no finger hides it, if there is room. @param {HTMLElement} tip @param {DOMRect} box */
function place(tip, box) {
  const { offsetWidth: width, offsetHeight: height } = tip;
  const middle = box.left + box.width / 2;
  const furthest = document.documentElement.clientWidth - width - MARGIN;
  const left = Math.max(MARGIN, Math.min(middle - width / 2, furthest));
  const above = box.top - GAP - height >= MARGIN;
  const below = Math.min(box.bottom + GAP, innerHeight - height - MARGIN);
  tip.dataset.side = above ? "above" : "below";
  tip.style.transform = `translate(${left}px, ${above ? box.top - GAP - height : below}px)`;
  tip.style.setProperty("--point", `${middle - left}px`);
}
