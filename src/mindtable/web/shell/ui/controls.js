/** The controls that every page shares. */

import { h, redraw } from "../lib/draw.js";
import { toggleTip } from "./tips.js";

/** @import { Content } from "../lib/draw.js" */

/**
 * The one way to disable a control is to give the reason, as `off`. The button is then dimmed but
 * keeps the keyboard's focus, and gives that reason on a tap, on hover and to a screen reader.
 * `about` adds what the button shows, such as a card, to the tap's answer.
 * Tutorials and tests find it by `id`, which becomes `data-id`. `anchor` is its id in the document.
 * @typedef {string | false | null | undefined} Off
 * @typedef {{id?: string, anchor?: string, kind?: string, off?: Off, about?: () => Content, disabled?: never, "aria-disabled"?: never, [attribute: string]: unknown}} ButtonOptions
 */

/** @param {Content} label @param {() => unknown} act @param {ButtonOptions} [options] */
export function button(label, act, { id, anchor, kind = "button", off, about, ...more } = {}) {
  const use = off ? closed(off, about) : { onClick: () => act() };
  return h(
    "button",
    { type: "button", "data-id": id, id: anchor, class: kind, ...more, ...use },
    label,
  );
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

/** The one that a player most likely wants. @param {Content} label @param {() => unknown} act @param {ButtonOptions} [more] */
export const primary = (label, act, more) =>
  button(label, act, { kind: "button primary", ...more });

/** A button within a sentence. @param {Content} label @param {() => unknown} act @param {string} [id] */
export const textButton = (label, act, id) => button(label, act, { id, kind: "link" });

/** A cross that closes or hides something. @param {string} label @param {() => unknown} act */
export const cross = (label, act, id = "close") =>
  button("×", act, { id, kind: "close", "aria-label": label });

/** A link that looks like a button. @param {Content} label @param {string} href @param {object} [attributes] */
export const linkButton = (label, href, attributes) =>
  h("a", { class: "button", href, ...attributes }, label);

/** A button that asks for a file. @param {string} label @param {(file: File) => Promise<unknown>} use @param {ButtonOptions & {accept?: string}} [options] */
export function fileButton(label, use, { accept, ...options } = {}) {
  /** @type {{current: HTMLInputElement | null}} */
  const input = { current: null };
  /** @param {Event} event */
  async function onChange(event) {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    if (picker.files?.[0]) await use(picker.files[0]);
    picker.value = ""; // so that the same file, once mended, can be chosen again
  }
  return [
    h("input", { type: "file", accept, hidden: true, ref: input, onChange }),
    button(label, () => input.current?.click(), options),
  ];
}

/** The options of a `choice` or a `menu`. @template T @param {T[]} values @param {(value: T) => string} text @returns {[T, string][]} */
export const labelled = (values, text) => values.map((value) => [value, text(value)]);

/**
 * One of a few values, side by side. With no `pick`, just the value in words.
 * @template T
 * @param {object} field
 * @param {string} field.name
 * @param {string} field.label
 * @param {[value: T, text: Content, off?: Off][]} field.options
 * @param {T} field.value
 * @param {((value: T) => void) | null} field.pick
 * @param {Content} [field.help]
 */
export function choice({ name, label, options, value, pick, help }) {
  const small = help && h("p", { class: "help", id: `${name}-help` }, help);
  if (!pick) {
    const text = options.find(([option]) => option === value)?.[1];
    return h("div", { class: "field" }, h("p", null, `${label}: `, h("b", null, text)), small);
  }
  const radios = options.map(([option, text, off]) => {
    const use = off ? closed(off) : { onChange: () => pick(option) };
    const radio = { type: "radio", name, value: `${option}`, checked: option === value, ...use };
    return h("label", { key: radio.value }, h("input", radio), h("span", null, text));
  });
  return h(
    "fieldset",
    { class: "field", "aria-describedby": help ? `${name}-help` : undefined },
    h("legend", null, label),
    h("div", { class: "segments" }, radios),
    small,
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} value
 * @param {(value: string) => void} pick
 */
export function menu(name, label, options, value, pick) {
  /** @param {Event} event */
  const onChange = (event) => pick(/** @type {HTMLSelectElement} */ (event.target).value);
  const items = options.map(([option, text]) => h("option", { value: option }, text));
  return h("select", { name, "aria-label": label, value, onChange }, items);
}

/**
 * Makes sections that are drawn only once they are opened, and remembers which of them are.
 * @returns {(title: Content, draw: () => Content, id?: string) => Content}
 */
export function folds() {
  const unfolded = new Set();
  return (title, draw, id) => {
    const key = id ?? title;
    const open = unfolded.has(key);
    /** @type {{current: HTMLElement | null}} */
    const ref = { current: null };
    function toggle() {
      if (!unfolded.delete(key)) unfolded.add(key);
      const section = ref.current; // a redraw empties it
      redraw();
      if (!open) section?.scrollIntoView({ block: "nearest" });
    }
    const handle = button(title, toggle, { id, kind: "handle", "aria-expanded": open });
    return h("div", { class: "fold", ref }, handle, open && draw());
  };
}
