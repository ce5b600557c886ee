/** The lobby's options, in plain words. */

import { plural } from "../../shell/lib/text.js";
import { choice, including } from "../../shell/ui/controls.js";

/** @import { ChangeRules } from "../../shell/games/types.js" */
/** @import { Rules } from "../schema.js" */

/** @template T @param {ChangeRules | null} change @param {string} option @returns {((value: T) => void) | null} */
const picker = (change, option) => change && ((value) => change({ [option]: value }));

/** @param {Rules} rules @param {ChangeRules | null} change */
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

/** @param {number} limit @param {ChangeRules | null} change @param {string} sets what the game calls Houses */
const limitChoice = (limit, change, sets) =>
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

/**
 * @param {Rules} rules
 * @param {ChangeRules | null} change
 * @param {unknown} _defaults
 * @param {number} players
 */
export const literatureOptions = (
  { deck, wrong_split: split, limit },
  change,
  _defaults,
  players,
) => [
  choice({
    name: "deck",
    label: "Deck",
    options: [
      [48, "48 cards"],
      [54, "54 cards", players !== 6 && "54 cards share out evenly only among six players."],
    ],
    value: deck,
    pick: picker(change, "deck"),
    help:
      deck === 54
        ? "The four 8s and two Jokers make a ninth half-suit. For six players only."
        : "Eight half-suits, with the 8s left out.",
  }),
  choice({
    name: "wrong-split",
    label: "Right team, wrong names",
    options: [
      ["void", "Nobody wins it"],
      ["opponents", "Opponents win it"],
    ],
    value: split,
    pick: picker(change, "wrong_split"),
    help: "When your team does hold a whole half-suit, but your claim puts a card in the wrong hand.",
  }),
  limitChoice(limit, change, "half-suits"),
];
