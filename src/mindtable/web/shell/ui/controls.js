/** The controls that every page shares. */

import { address } from "../lib/addresses.js";
import { classes, h, redraw } from "../lib/draw.js";
import { toggleTip } from "./tips.js";

/** @import { Content } from "../lib/draw.js" */

/**
 * The one way to disable a control is to give the reason, as `off`. The button is then dimmed but
 * keeps the keyboard's focus, and gives that reason on a tap, on hover and to a screen reader.
 * `about` adds what the button shows, such as a card, to the tap's answer.
 * @typedef {string | false | null | undefined} Off
 * @typedef {{kind?: string, off?: Off, about?: () => Content, disabled?: never, "aria-disabled"?: never, [attribute: string]: unknown}} ButtonOptions
 */

/** @param {Content} label @param {() => unknown} act @param {ButtonOptions} [options] */
export function button(label, act, { kind = "button", off, about, ...attributes } = {}) {
  const use = off ? closed(off, about) : { onClick: () => act() };
  return h("button", { type: "button", class: kind, ...attributes, ...use }, label);
}

/** The attributes of a disabled control. @param {string} reason @param {() => Content} [about] */
const closed = (reason, about) => ({
  "aria-disabled": true,
  title: reason,
  /** @param {Event} event */
  onClick(event) {
    event.preventDefault(); // or a radio button would be checked
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    // Read from the page, since the reason may change or pass while the tip is open.
    const draw = () => [about?.(), h("p", { class: "reason" }, control.title)];
    toggleTip(control, () => control.hasAttribute("aria-disabled") && draw());
  },
});

/** @param {string} src @param {string} [kind] @param {string} [alt] @param {object} [attributes] */
export const picture = (src, kind = "", alt = "", attributes = {}) =>
  h("img", { src, alt, class: kind, draggable: false, ...attributes });

/** Text for screen readers alone. @param {Content[]} content */
export const spoken = (...content) => h("span", { class: "spoken" }, ...content);

/**
 * One of a few values, side by side. With no `pick`, just the value in words.
 * @template T
 * @param {object} field
 * @param {string} field.name
 * @param {string} field.label
 * @param {[value: T, text: string, off?: Off][]} field.options
 * @param {T} field.value
 * @param {((value: T) => void) | null} field.pick
 * @param {Content} [field.help]
 */
export function choice({ name, label, options, value, pick, help }) {
  const note = help && h("p", { class: "help", id: `${name}-help` }, help);
  if (!pick) {
    const text = options.find(([option]) => option === value)?.[1];
    return h("div", { class: "field" }, h("p", null, `${label}: `, h("b", null, text)), note);
  }
  const radios = options.map(([option, text, off]) => {
    const use = off ? closed(off) : { onChange: () => pick(option) };
    return h(
      "label",
      { key: text },
      h("input", { type: "radio", name, checked: option === value, ...use }),
      h("span", null, text),
    );
  });
  return h(
    "fieldset",
    { class: "field", "aria-describedby": help ? `${name}-help` : undefined },
    h("legend", null, label),
    h("div", { class: "segments" }, radios),
    note,
  );
}

/**
 * The usual values of a number, and the present one if it is not among them.
 * @param {[number, string][]} options
 * @param {number} value
 * @returns {[number, string][]}
 */
export const including = (options, value) =>
  options.some(([option]) => option === value) ? options : [...options, [value, String(value)]];

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 * @param {(value: string) => void} pick
 */
export function menu(label, options, value, pick) {
  /** @param {Event} event */
  const onChange = (event) => pick(/** @type {HTMLSelectElement} */ (event.target).value);
  const items = options.map(([option, text]) => h("option", { value: option }, text));
  return h("select", { "aria-label": label, value, onChange }, items);
}

/** @type {Set<string>} */
const unfolded = new Set();

/** A section that is drawn only once it is opened. @param {string} title @param {() => Content} draw */
export function fold(title, draw) {
  const open = unfolded.has(title);
  /** @type {{current: HTMLElement | null}} */
  const ref = { current: null };
  function toggle() {
    if (!unfolded.delete(title)) unfolded.add(title);
    redraw();
    if (!open) ref.current?.scrollIntoView({ block: "nearest" });
  }
  const handle = button(title, toggle, { kind: "handle", "aria-expanded": open });
  return h("div", { class: "fold", ref }, handle, open && draw());
}

/** @param {Content} [title] @param {Content} [tools] */
export function header(title, tools) {
  const logo = picture(address("web/icon.svg"));
  const name = h("span", { class: classes(title && "spoken") }, "Mindtable");
  return h(
    "header",
    { class: "masthead" },
    h("a", { class: "brand", href: address(".") }, logo, name),
    title && h("h1", null, title),
    tools && h("nav", { "aria-label": "Tools" }, tools),
  );
}

/** A page that only says why there is nothing to show. @param {string} title @param {string} why */
export function deadEnd(title, why) {
  const home = h("a", { class: "button primary", href: address(".") }, "Go to the home page");
  return [
    header(),
    h("main", { class: "page empty" }, h("h1", null, title), h("p", null, why), home),
  ];
}
