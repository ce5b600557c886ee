/** The lobby's options, in plain words. */

import { h } from "../../shell/lib/draw.js";
import { setting } from "../../shell/ui/setting.js";
import { CardSetChoice } from "./cardset.js";

/** @import { ChangeRules, Game } from "../../shell/games/types.js" */
/** @import { Rules } from "../schema.js" */

/** @param {Rules} rules @param {ChangeRules | null} change @param {Game} game @param {number} players @param {string | null} [unrated] */
export const options = ({ cards }, change, game, players, unrated) =>
  h(CardSetChoice, { set: cards, game, change, players, custom: unrated === "cards" });

/** @param {Rules} rules @param {ChangeRules | null} change */
export function limits({ round_limit: limit }, change) {
  const pick = change && ((/** @type {number} */ value) => change({ round_limit: value }));
  return setting("mindgame/rules:round-limit", [30, 60, 200, 0], limit, pick);
}
