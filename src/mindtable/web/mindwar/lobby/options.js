/** The lobby's options, in plain words. */

import { plural } from "../../shell/lib/text.js";
import { choice, including } from "../../shell/ui/controls.js";

/** @import { ChangeRules, RuleSet } from "../../shell/games/types.js" */
/** @import { Rules } from "../schema.js" */

/** @typedef {{label: string, options: [any, string][], help: string}} Field */

/** @param {Record<string, any>} rules @param {ChangeRules | null} change @param {Record<string, Field>} fields by option */
const choices = (rules, change, fields) =>
  Object.entries(fields).map(([option, field]) =>
    choice({
      ...field,
      name: option.replace("_", "-"),
      value: rules[option],
      pick: change && ((value) => change({ [option]: value })),
    }),
  );

/** @param {Rules} rules @param {ChangeRules | null} change */
export const options = (rules, change) =>
  choices(rules, change, {
    declare: {
      label: "When to claim or attack",
      options: [
        ["turn-start", "Start of your turn"],
        ["own-turn", "Any time in your turn"],
      ],
      help:
        rules.declare === "turn-start"
          ? "As printed. A House that you complete by asking can be stolen before you claim it."
          : "A gentler variant. You can claim a House as soon as you complete it.",
    },
    standoff: {
      label: "Standoff",
      options: including(
        [
          [0, "As printed"],
          [10, "After 10"],
          [20, "After 20"],
          [40, "After 40"],
        ],
        rules.standoff,
      ),
      help: rules.standoff
        ? `After ${plural(rules.standoff, "repeat")} in a row (asks that cover old ground), you may declare mid-turn until someone does. Our addition, to break a stall.`
        : "No standoffs. Players who forget nothing may stall until the limit.",
    },
    limit: limitField(rules.limit, "Houses"),
  });

/** @param {number} limit @param {string} sets what the game calls Houses @returns {Field} */
const limitField = (limit, sets) => ({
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
  help: `After ${plural(limit, "repeat")} in a row the game ends, and the ${sets} already won decide it.`,
});

/** @type {RuleSet[]} */
export const literatureRuleSets = [
  {
    id: "any-time",
    name: "Any time",
    rules: { declare: "any-time", deck: 48, wrong_split: "void", stop: "all" },
    help: "Claim whenever you are sure, on your turn or not. 48 cards.",
  },
  {
    id: "own-turn",
    name: "Own turn",
    rules: { declare: "own-turn", deck: 48, wrong_split: "void", stop: "all" },
    help: "Claim only on your own turn, as in the tutorial. 48 cards.",
  },
  {
    id: "first-to-five",
    name: "First to five",
    rules: { declare: "any-time", deck: 54, wrong_split: "opponents", stop: "majority" },
    help: "Nine half-suits, so no draws. Claim at any time, but any slip gives it to the opponents.",
  },
];

/** @param {Rules} rules @param {ChangeRules | null} change @param {unknown} _game @param {number} players */
export function literatureOptions(rules, change, _game, players) {
  const { declare, deck, limit, stop = "all" } = rules; // the oldest stored tables have no `stop`
  return choices({ ...rules, stop }, change, {
    declare: {
      label: "When to claim",
      options: [
        ["any-time", "At any time"],
        ["own-turn", "On your turn"],
      ],
      help:
        declare === "any-time"
          ? "Even out of turn, and with no cards left. The turn stays where it is."
          : "At any point of your own turn, before or after asking.",
    },
    deck: {
      label: "Deck",
      options: [
        [48, "48 cards"],
        [54, "54 cards"],
      ],
      help:
        deck === 54
          ? `The four 8s and two Jokers make a ninth half-suit.${deck % players ? " Some hands get one card more." : ""}`
          : "Eight half-suits, with the 8s left out.",
    },
    wrong_split: {
      label: "Right team, wrong names",
      options: [
        ["void", "Nobody wins it"],
        ["opponents", "Opponents win it"],
      ],
      help: "When your team does hold a whole half-suit, but your claim puts a card in the wrong hand.",
    },
    stop: {
      label: "Play until",
      options: [
        ["all", "All are claimed"],
        ["majority", "It is decided"],
      ],
      help:
        stop === "all"
          ? "Every half-suit is played for, even once a team cannot be caught."
          : "The game ends as soon as one team cannot be caught.",
    },
    limit: limitField(limit, "half-suits"),
  });
}
