/** Literature's rules on one screen. */

import { plural } from "../../../shell/lib/text.js";
import { picture } from "../../../shell/ui/controls.js";
import { art, crest, tile } from "../../cards/cards.js";

/** @import { Point } from "../../../shell/rules/help.js" */
/** @import { Rules } from "../../types.js" */

/** @param {Rules} rules @returns {Point[]} */
export const summary = ({ deck, wrong_split: split, limit }) => [
  {
    art: crest("high-spades"),
    title: "Win",
    text: `more half-suits than the other team. Each suit has two: *2 to 7*, and *9 to Ace*.${deck === 54 ? " The *8s and Jokers* make a ninth." : ""}`,
  },
  {
    art: tile("queen-hearts"),
    title: "Ask",
    text: "an opponent for a card that you lack, of a half-suit that you hold. *Hit:* take it and go on. *Miss:* it is their turn. Everyone hears.",
  },
  {
    art: crest("low-diamonds"),
    title: "Claim",
    text: "a half-suit at any point of your turn, by naming who on your team holds each card. *Right:* you win it.",
  },
  {
    art: tile("2-clubs"),
    title: "Wrong?",
    text: `${split === "void" ? "If an opponent has a card of it, they win it. If only a name is wrong, it is void." : "The other team wins it, even if only a name is wrong."} You go on either way.`,
  },
  {
    art: picture(art("coin-dawn")),
    title: "Emptied",
    text: "your hand by a claim? Pass the lead to a teammate.",
  },
  {
    art: picture(art("coin-dusk")),
    title: "Stalled?",
    text: `After ${plural(limit, "repeat")} in a row the game ends.`,
  },
];
