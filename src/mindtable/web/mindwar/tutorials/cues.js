/** The controls that both tutorials point at. */

/** @import { Cue, Slip } from "../../shell/tutorial/types.js" */

/** @param {string} id */
export const action = (id) => `.actions [data-id=${id}]`;
/** @param {string} house */
export const houseOption = (house) => `.house-options [data-id=${house}]`;

export const CONFIRM = ".sheet [data-id=confirm]";
/** Each has the same seat in both tutorials. @type {Record<string, number>} */
export const SEATS = { Fox: 1, Heron: 2, Lynx: 3, Otter: 4 };

/** @type {Slip} */
export const OTHER_CARD = [
  ".slot.missing",
  "That would ask for another card: fine in a real game, but not here.",
];

/**
 * The second and third taps of an ask.
 * @param {string} name the opponent to ask
 * @param {string} why
 * @param {string} [confirm]
 * @param {string} [notOthers] why to ask nobody else
 * @returns {Cue[]}
 */
export const ask = (name, why, confirm = `Tap *Ask ${name}*.`, notOthers) => [
  {
    say: why,
    tap: action(`seat-${SEATS[name]}`),
    slips: notOthers ? [[".targets button", notOthers]] : [],
  },
  { say: confirm, tap: action("ask"), when: ".targets [aria-pressed=true]" },
];
