/** The lobby's options, in plain words. */

import { choice, including } from "../shell/controls.js";
import { plural } from "../shell/draw.js";

/**
 * @param {import("./types.js").View["rules"]} rules
 * @param {((rules: object) => void) | null} change
 */
export function options({ declare, standoff, limit }, change) {
  /** @template T @param {string} name @returns {((value: T) => void) | null} */
  const pick = (name) => change && ((value) => change({ [name]: value }));
  return [
    choice({
      name: "declare",
      label: "When to claim or attack",
      options: [
        ["turn-start", "Start of your turn"],
        ["own-turn", "Any time in your turn"],
      ],
      value: declare,
      pick: pick("declare"),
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
      pick: pick("standoff"),
      help: standoff
        ? `After ${plural(standoff, "repeat")} in a row (asks that cover old ground), you may declare mid-turn until someone does. Our addition, to break a stall.`
        : "No standoffs. Players who forget nothing may stall until the limit.",
    }),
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
      pick: pick("limit"),
      help: `After ${plural(limit, "repeat")} in a row the game ends, and the Houses already won decide it.`,
    }),
  ];
}
