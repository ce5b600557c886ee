/** Mind War's rules on one screen. */

import { plural } from "../../shell/lib/text.js";
import { picture } from "../../shell/ui/controls.js";
import { art, crest, tile } from "../cards/cards.js";

/** @import { Point } from "../../shell/rules/help.js" */
/** @import { Rules } from "../types.js" */

/** @param {Rules} rules @returns {Point[]} */
export function summary({ declare, standoff, limit }) {
  const early = declare === "turn-start";
  const stall =
    early && standoff > 0 && standoff < limit
      ? `After ${plural(standoff, "repeat")} in a row a standoff lets you declare mid-turn. After ${limit} the game ends.`
      : `After ${plural(limit, "repeat")} in a row the game ends.`;
  return [
    {
      art: crest("gold"),
      title: "Win",
      text: "all four Houses of one realm for your team, or else the most of the eight.",
    },
    {
      art: tile("emerald-queen"),
      title: "Ask",
      text: "an opponent for a card that you lack, of a House that you hold. *Hit:* take it and go on. *Miss:* it is their turn. Everyone hears.",
    },
    {
      art: crest("ruby"),
      title: "Claim",
      text: "a House when you and your partners hold all six of its cards.",
    },
    {
      art: tile("iron-dragon"),
      title: "Steal",
      text: "one in a Sneak Attack: name the opponent who holds each card.",
    },
    {
      art: picture(art("coin-dawn")),
      title: "When?",
      text: `Claim or attack ${early ? "*only before your turn’s first ask*" : "*at any point of your turn*"}. *Right:* you win the House and go on. *Wrong:* they win it, and your turn ends.`,
    },
    { art: picture(art("coin-dusk")), title: "Stalled?", text: stall },
  ];
}
