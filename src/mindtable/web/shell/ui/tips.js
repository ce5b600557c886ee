/** A bubble that explains what was tapped. It takes no focus, so the next tap still does its job. */

import { h, render } from "../../vendor/preact.module.js";

/** @import { Content } from "../lib/draw.js" */

const GAP = 10;
const MARGIN = 6;

/** @type {{anchor: Element, draw: () => Content} | null} */
let open = null;

// It is on the page from the start, or a screen reader would miss its first words.
const home = document.body.appendChild(document.createElement("div"));
home.setAttribute("role", "status");

/**
 * Explain `anchor`, or stop if it is being explained.
 * @param {Element} anchor
 * @param {() => Content} draw called again as the game moves on; giving nothing closes the tip
 */
export function toggleTip(anchor, draw) {
  open = open?.anchor === anchor ? null : { anchor, draw };
  redrawTip();
}

/** What is being explained, if anything is. */
export const tipAnchor = () => open?.anchor;

export function closeTip() {
  open = null;
  render(null, home);
}

export function redrawTip() {
  const box = open?.anchor.getBoundingClientRect();
  const onScreen = box?.width && box.bottom > 0 && box.top < innerHeight;
  const content = onScreen && open?.draw();
  if (!content) return closeTip();
  render(h("div", { class: "tip", onClick: closeTip }, content), home);
  place(/** @type {HTMLElement} */ (home.firstElementChild), box);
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
    { class: "entry" },
    art,
    h(
      "div",
      null,
      h("b", null, title),
      lines.map((line) => line && [" ", h("p", null, line)]),
    ),
  );

/** @param {Event} event */
function closeIfElsewhere({ target }) {
  if (!open || !(target instanceof Element) || target.closest(".tip, .shield")) return;
  if (!open.anchor.contains(target)) closeTip();
}

addEventListener("pointerdown", closeIfElsewhere, true);
addEventListener("keydown", onKey, true);
addEventListener("scroll", () => open && redrawTip(), true);
addEventListener("resize", () => open && redrawTip());

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!open) return;
  if (event.key === "Escape") {
    // Or the same key would also close a sheet, or undo a step of the move.
    event.stopPropagation();
    closeTip();
  } else if (/^(Tab|Arrow)/.test(event.key)) closeTip();
  else if (event.key === "Enter" || event.key === " ") closeIfElsewhere(event);
}
