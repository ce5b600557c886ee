/** The lobby's options, in plain words. */

import { plural } from "../../shell/lib/text.js";
import { choice, including } from "../../shell/ui/controls.js";

/** @import { Rules } from "../types.js" */

/** @typedef {((rules: object) => void) | null} Change */

/** @template T @param {Change} change @param {string} option @returns {((value: T) => void) | null} */
export const picker = (change, option) => change && ((value) => change({ [option]: value }));

/** @param {Rules} rules @param {Change} change */
export function options({ declare, standoff, limit }, change) {
  return [
    choice({
      name: "declare",
      label: "When to claim or attack",
      options: [
        ["turn-start", "Start of your turn"],
        ["own-turn", "Any time in your turn"],
      ],
      value: declare,
      pick: picker(change, "declare"),
      help:
        declare === "turn-start"
          ? "As printed. A House that you complete by asking can be stolen before you claim it."
          : "A gentler variant. You can claim a House as soon as you complete it.",
    }),
    choice({
      name: "standoff",
      label: "Standoff",
      options: including(
        [
          [0, "As printed"],
          [10, "After 10"],
          [20, "After 20"],
          [40, "After 40"],
        ],
        standoff,
      ),
      value: standoff,
      pick: picker(change, "standoff"),
      help: standoff
        ? `After ${plural(standoff, "repeat")} in a row (asks that cover old ground), you may declare mid-turn until someone does. Our addition, to break a stall.`
        : "No standoffs. Players who forget nothing may stall until the limit.",
    }),
    limitChoice(limit, change, "Houses"),
  ];
}

/** @param {number} limit @param {Change} change @param {string} sets what the game calls Houses */
export const limitChoice = (limit, change, sets) =>
  choice({
    name: "limit",
    label: "Limit on stalling",
    options: including(
      [
        [50, "50"],
        [100, "100"],
        [200, "200"],
        [1000, "1,000"],
      ],
      limit,
    ),
    value: limit,
    pick: picker(change, "limit"),
    help: `After ${plural(limit, "repeat")} in a row the game ends, and the ${sets} already won decide it.`,
  });
