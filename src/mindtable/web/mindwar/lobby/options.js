/** The lobby's options, in plain words. */

import { setting } from "../../shell/ui/setting.js";

/** @import { ChangeRules, RuleSet } from "../../shell/games/types.js" */
/** @import { Rules } from "../schema.js" */

/** An option's message, and its usual values. @typedef {[string, (string | number)[]]} Field */

/** @param {Record<string, any>} rules whose `preset` words them @param {ChangeRules | null} change @param {Record<string, Field>} fields by option */
const choices = (rules, change, fields) =>
  Object.entries(fields).map(([option, [id, usual]]) =>
    setting(id, usual, rules[option], change && ((value) => change({ [option]: value })), rules),
  );

/** @param {Rules} rules @param {ChangeRules | null} change */
export const limits = (rules, change) =>
  choices(rules, change, { limit: ["mindwar/rules:limit", [50, 100, 200, 1000]] });

/** @param {Rules} rules @param {ChangeRules | null} change */
export const options = (rules, change) =>
  choices(rules, change, {
    declare: ["mindwar/rules:declare", ["turn-start", "own-turn"]],
    standoff: ["mindwar/rules:standoff", [0, 10, 20, 40]],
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

/** @param {Required<Rules>} rules @param {ChangeRules | null} change @param {unknown} _game @param {number} players */
export function literatureOptions(rules, change, _game, players) {
  const { deck, stop = "all" } = rules; // the oldest stored tables have no `stop`
  return choices({ ...rules, stop, spare: deck % players }, change, {
    declare: ["mindwar/rules:declare", ["any-time", "own-turn"]],
    deck: ["mindwar/rules:deck", [48, 54]],
    wrong_split: ["mindwar/rules:wrong-split", ["void", "opponents"]],
    stop: ["mindwar/rules:stop", ["all", "majority"]],
  });
}
