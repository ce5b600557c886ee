/** The rules of Mind War and of Literature, each on one screen. */

import { plural } from "../../shell/lib/text.js";
import { picture } from "../../shell/ui/elements.js";
import { art, crest, tile } from "../cards/pictures.js";

/** @import { Point } from "../../shell/rules/sheet.js" */
/** @import { Rules } from "../schema.js" */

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

/** @param {Rules} rules @returns {Point[]} */
export const literatureSummary = ({ declare, deck, wrong_split: split, stop, limit }) => [
  {
    art: crest("high-spades"),
    title: "Win",
    text: `more half-suits than the other team. Each suit has two: *2 to 7*, and *9 to Ace*.${deck === 54 ? " The *8s and Jokers* make a ninth." : ""}${stop === "majority" ? " Play stops once that is sure." : ""}`,
  },
  {
    art: tile("queen-hearts"),
    title: "Ask",
    text: "an opponent for a card that you lack, of a half-suit that you hold. *Hit:* take it and go on. *Miss:* it is their turn. Everyone hears.",
  },
  {
    art: crest("low-diamonds"),
    title: "Claim",
    text: `a half-suit ${declare === "any-time" ? "at any time, *even out of turn*" : "at any point of your turn"}, by naming who on your team holds each card. *Right:* you win it.`,
  },
  {
    art: tile("2-clubs"),
    title: "Wrong?",
    text: `${split === "void" ? "If an opponent has a card of it, they win it. If only a name is wrong, it is void." : "The other team wins it, even if only a name is wrong."} ${declare === "any-time" ? "The turn stays put" : "You go on either way"}.`,
  },
  {
    art: picture(art("coin-dawn")),
    title: "Emptied",
    text: `your hand by a claim${declare === "any-time" ? ", on your turn" : ""}? Pass the lead to a teammate.`,
  },
  {
    art: picture(art("coin-dusk")),
    title: "Stalled?",
    text: `After ${plural(limit, "repeat")} in a row the game ends.`,
  },
];
