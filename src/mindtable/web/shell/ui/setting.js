/** A choice whose words are all in one message of the catalogue. */

import { say } from "../lib/words.js";
import { choice, labelled } from "./controls.js";

/**
 * The message gives the field its name and its label. Its `.option` and its `.help` word a `$value`.
 * @template {string | number | boolean} T
 * @param {string} id
 * @param {T[]} usual the values on offer, besides the present one
 * @param {T} value
 * @param {((value: T) => void) | null} pick
 * @param {Parameters<typeof say>[1]} [more] the message's other values
 */
export function setting(id, usual, value, pick, more) {
  /** @param {string} part @param {T} it */
  const words = (part, it) => say(part, { ...more, value: typeof it === "number" ? it : `${it}` });
  const options = labelled([...new Set([...usual, value])], (it) => words(`${id}.option`, it));
  const [label, help] = [words(id, value), words(`${id}.help`, value)];
  return choice({ name: id.split(":")[1], label, options, value, pick, help });
}
