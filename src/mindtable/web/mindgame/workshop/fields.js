/** The fields of the workshop's forms, each with its faults beneath it. */

import { classes, h } from "../../shell/lib/draw.js";
import { asSentence, capital } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { caution, note } from "../../shell/ui/elements.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Fault } from "../../shell/lib/schema.js" */

/** What the printer is sure to refuse. */
const UNPRINTABLE = /\p{Emoji_Presentation}|(?!\p{sc=Latin}|\p{sc=Greek}|\p{sc=Cyrillic})\p{Lo}/u;

/** @param {Fault[]} faults @param {string} [id] */
export function complaint(faults, id) {
  const lines = faults.map(({ card, reason, message: whole }) => {
    const message = asSentence(card ? whole.slice(card.length + 2) : whole);
    return h("p", null, say("mindgame/menus:fault", { reason: reason ?? "", message }));
  });
  return h("div", { id, class: "ws-faults", role: "status" }, lines);
}

/**
 * @param {string} name @param {string} label @param {string | undefined} value @param {number} most
 * @param {{type: (text: string) => void, faults: Fault[], help?: Content, lines?: number, isBlank?: boolean}} parts
 */
export function textField(name, label, value, most, { type, faults, help, lines, isBlank }) {
  const [unprintable] = UNPRINTABLE.exec(value ?? "") ?? [];
  const input = h(lines ? "textarea" : "input", {
    ...(lines ? { rows: lines } : { type: "text" }),
    id: name,
    name,
    value: value ?? "",
    maxLength: most,
    dir: "auto",
    autocomplete: "off",
    "aria-invalid": faults.length > 0,
    "aria-describedby": `${name}-faults`,
    /** @param {{currentTarget: HTMLInputElement}} event */
    onInput: (event) => type(event.currentTarget.value),
    /** @param {{currentTarget: HTMLInputElement}} event */
    onFocus: (event) => isBlank && event.currentTarget.select(),
  });
  const title = h("label", { for: name }, label);
  return h(
    "div",
    { class: "field" },
    title,
    input,
    complaint(faults, `${name}-faults`),
    (value ?? "").length >= most && note(say("workshop:longest", { most })),
    unprintable && caution(say("workshop:unprintable", { letter: unprintable })),
    help && note(help),
  );
}

/** It shows as `text` once chosen, and as `long` in its list. @typedef {{value: any, text: string, long?: string}} MenuItem */

/**
 * A menu as wide as its words: the real one lies unseen over them. With `at` below 0 it adds.
 * @template {MenuItem} T
 * @param {{name: string, label: string, options: T[], at: number, isFaulty?: boolean}} menu
 * @param {(option: T) => void} pick
 */
export function chip({ name, label, options, at, isFaulty }, pick) {
  const items = options.map((it) =>
    h("option", { value: `${it.value}` }, capital(it.long ?? it.text)),
  );
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onChange = (event) => pick(options[event.currentTarget.selectedIndex - Number(at < 0)]);
  const value = at < 0 ? "" : `${options[at].value}`;
  return h(
    "span",
    { key: name, class: classes("ws-chip", at < 0 && "spare", isFaulty && "faulty") },
    h("span", { "aria-hidden": true }, options[at]?.text ?? say("mindgame/menus:more")),
    h(
      "select",
      { name, "aria-label": label, "aria-invalid": isFaulty, value, onChange },
      at < 0 && h("option", { value, disabled: true }, label),
      items,
    ),
  );
}
