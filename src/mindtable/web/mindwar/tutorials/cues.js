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
export const OTHER_CARD = [".slot.missing", "mindwar/tutorial:slip-card"];

/**
 * The second and third taps of an ask.
 * @param {string} name the opponent to ask
 * @param {string} why
 * @param {{confirm?: string, notOthers?: string}} [words] `notOthers` is why to ask nobody else
 * @returns {Cue[]}
 */
export const ask = (name, why, { confirm = "mindwar/tutorial:ask-fox", notOthers } = {}) => [
  {
    say: why,
    tap: action(`seat-${SEATS[name]}`),
    slips: notOthers ? [[".targets button", notOthers]] : [],
  },
  { say: confirm, tap: action("ask"), when: ".targets [aria-pressed=true]" },
];

export const FIRST_ASK = ask("Fox", "mindwar/tutorial:guess", {
  confirm: "mindwar/tutorial:heard",
});
export const SECOND_ASK = ask("Fox", "mindwar/tutorial:fox-again");

/** The notes are a sheet on a phone, and a panel on a wide screen. @param {string} inSheet @param {string} inPanel @returns {Cue[]} */
export const readNotes = (inSheet, inPanel) => [
  {
    say: inSheet,
    when: ".sheet .deduced",
    see: ".sheet .deduced",
    tap: ".sheet .close",
    ends: true,
  },
  { say: inPanel, when: ".notes-aid", see: ".notes-aid" },
];
