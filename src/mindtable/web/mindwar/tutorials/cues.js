/** The controls that both tutorials point at. */

import { houseOf } from "../cards/names.js";

/** @import { Cue, Slip } from "../../shell/tutorial/types.js" */

/** @param {string} id */
export const action = (id) => `.actions [data-id=${id}]`;
/** @param {string} house */
export const houseOption = (house) => `.house-options [data-id=${house}]`;

export const CONFIRM = ".sheet [data-id=confirm]";
/** Each has the same seat in both tutorials. @type {Record<string, number>} */
export const SEATS = { Fox: 1, Heron: 2, Lynx: 3, Otter: 4 };

/** @type {Slip} */
export const OTHER_CARD = [".askable, .slot", "mindwar/tutorial:slip-card"];

/**
 * The three taps of an ask.
 * @param {string} say for the first two
 * @param {string} card
 * @param {string} name the opponent to ask
 * @param {string} why
 * @param {string} notOthers why to ask nobody else
 */
export function ask(say, card, name, why, notOthers) {
  /** @type {Slip} */
  const others = [`.targets .person, .aimable .sitter:not(#seat-${SEATS[name]})`, notOthers];
  const later = [
    { say, tap: `#slot-${card}` },
    { say: why, tap: action(`seat-${SEATS[name]}`), slips: [others] },
  ];
  return { say, tap: `#hand-${houseOf(card)}`, later };
}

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
