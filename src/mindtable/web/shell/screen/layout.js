/** The parts that every game's screen is laid out with. Their styles are in layout.css. */

import { classes, h, isWide, update } from "../lib/draw.js";
import { plural } from "../lib/text.js";
import { button, textButton } from "../ui/controls.js";
import { caution, note } from "../ui/elements.js";
import { iconTool } from "../ui/page.js";
import { sheet } from "../ui/sheet.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { AnyTable } from "./state.js" */

/**
 * A panel beside the table on a wide screen, and a sheet on a narrow one.
 * @typedef {object} Aid
 * @property {"log" | "notes"} name
 * @property {string} title
 * @property {() => Content} draw
 */

/** @param {Aid[]} aids */
export const aidPanels = (aids) =>
  aids.map(({ name, title, draw }) =>
    h(
      "section",
      {
        key: name,
        class: `aid ${name}-aid panel`,
        "data-id": name,
        "aria-label": title,
        tabIndex: 0,
      },
      h("h2", null, title),
      isWide() && draw(),
    ),
  );

const AID_ICONS = {
  notes: "M11 5H4v15h15v-7M9 15l1-4 8-8 3 3-8 8z",
  log: "M12 7.5V12l3 2M4 9a8.5 8.5 0 1 1 0 6M3.5 4.5V9H8",
};

/** @param {Aid[]} aids @param {(name: Aid["name"]) => void} open @param {string} [kind] */
export const aidTools = (aids, open, kind = "tool narrow-only") =>
  aids.map(({ name, title }) =>
    iconTool(title, AID_ICONS[name], () => open(name), { id: name, kind }),
  );

/** @param {Aid[]} aids @param {string | undefined} name of the one that is open @param {() => void} close */
export function aidSheet(aids, name, close) {
  const aid = aids.find((it) => it.name === name);
  return aid && sheet(aid.name, { title: aid.title, close, body: aid.draw() });
}

const heights = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = /** @type {HTMLElement} */ (target);
    if (style.getPropertyValue("--height") === `${contentRect.height}px`) continue;
    style.setProperty("--height", `${contentRect.height}px`);
    // That may resize a part again, as by a scroll bar, which is an error within the same frame.
    heights.disconnect();
    requestAnimationFrame(() => document.querySelectorAll("[data-fitted]").forEach(fitted));
  }
});

/** A ref that tells a part's styles its --height. Safari 15 has no container queries. @param {Element | null} element */
export function fitted(element) {
  if (!element) return;
  element.toggleAttribute("data-fitted", true);
  heights.observe(element);
}

/** A tap anywhere on it skips the beats. @param {AnyTable} table @param {string} kind @param {Content[]} parts */
export function tabletop({ beats, now, page, shown }, kind, ...parts) {
  const seated = shown.seat !== null && shown.phase !== "over" && "seated";
  const state = { "data-seq": now.seq, "data-playing": beats.current && "" };
  const attributes = { class: classes("tabletop", kind, seated), ...state, onClick: beats.skip };
  return h("main", attributes, page.aside?.(), ...parts);
}

/**
 * Always the next thing to do. It stays on screen when the header has scrolled away, so it has a
 * way to the rules too.
 * @param {AnyTable} table
 * @param {{kind: string, [attribute: string]: unknown}} options
 * @param {Content} content
 */
export function actionBar({ onTurn, locked, page, beats }, { kind, ...attributes }, content) {
  const help = { id: "help", kind: "query", "aria-label": "How to play" };
  return h(
    "section",
    {
      class: classes("bar actions", kind, onTurn && "yours", locked && "locked"),
      "data-id": "move",
      "aria-label": "Your move",
      onClick: beats.skip,
      ...attributes,
    },
    content,
    page.openRules && button(h("span", null, "?"), page.openRules, help),
  );
}

/** Scroll, if need be, until the bar covers none of the hand. */
export function uncoverHand() {
  const box = document.querySelector("[data-id=hand]")?.getBoundingClientRect();
  const floor = document.querySelector(".bar")?.getBoundingClientRect().top;
  if (!box || !floor) return;
  const margin = 10;
  scrollBy(0, Math.min(box.top - margin, Math.max(0, box.bottom + margin - floor)));
}

/** It takes the keyboard's focus at each step, so a screen reader reads it. @param {Content} text @param {Content} [help] */
export const prompt = (text, help) =>
  h("div", { class: "prompt", tabIndex: -1 }, h("p", null, text), help && note(help));

/** For screen readers, which read out each line as it is added. @param {Content[]} lines */
export const announced = (...lines) =>
  h("div", { class: "spoken", "aria-live": "polite" }, ...lines);

/** Says that moves were made during a break in the connection. @param {AnyTable} table @param {() => void} openLog */
export function missedNotice({ source, now }, openLog) {
  if (!source.missed || now.status === "over") return null;
  return h(
    "p",
    { class: "caution row" },
    h("span", null, `You missed ${plural(source.missed[1] - source.missed[0], "move")}.`),
    now.memory !== "classic" && textButton("Show them", openLog),
    textButton("Dismiss", () => update(source, { missed: null })),
  );
}

/** Before a move that the player knows to be hopeless. @param {Content} why */
export const willFail = (why) => caution(h("b", null, "This will fail. "), why);
