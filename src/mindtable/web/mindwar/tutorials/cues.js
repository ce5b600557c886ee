/** The controls that both tutorials point at. */

/** @import { Cue, Slip, Target } from "../../shell/tutorial/types.js" */

/** @param {string} label @returns {Target} */
export const action = (label) => [".actions button", label];
/** @param {string} house @returns {Target} */
export const houseOption = (house) => [".house-options button", house];

export const CONFIRM = ".sheet-foot .primary";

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
    tap: [".targets button", name],
    slips: notOthers ? [[".targets button", notOthers]] : [],
  },
  { say: confirm, tap: ".actions .confirm", when: ".targets [aria-pressed=true]" },
];
