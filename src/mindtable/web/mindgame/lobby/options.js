/** The lobby's options, in plain words. */

import { h } from "../../shell/lib/draw.js";
import { plural } from "../../shell/lib/text.js";
import { choice, including } from "../../shell/ui/controls.js";
import { CardSetChoice } from "./cardset.js";

/** @import { ChangeRules, Game } from "../../shell/games/types.js" */
/** @import { Rules } from "../schema.js" */

/** @param {Rules} rules @param {ChangeRules | null} change @param {Game} game */
export function options({ round_limit: limit, cards }, change, game) {
  return [
    choice({
      name: "round-limit",
      label: "Round limit",
      options: including(
        [
          [30, "30"],
          [60, "60"],
          [200, "200"],
          [0, "None"],
        ],
        limit,
      ),
      value: limit,
      pick: change && ((value) => change({ round_limit: value })),
      help: limit
        ? `If nobody has won after ${plural(limit, "round")}, the game is a draw.`
        : "The game goes on until somebody wins.",
    }),
    h(CardSetChoice, { set: cards, game, change }),
  ];
}
