/** Literature: an ordinary deck in half-suits, and claims that name each holder. */

import { rich } from "../../shell/lib/words.js";
import { term } from "../../shell/rules/glossary.js";
import { HALF_SUITS } from "../cards/decks.js";
import { coin, crest, fan, tile } from "../cards/pictures.js";
import { literatureOptions, literatureRuleSets } from "../lobby/options.js";
import { literatureFigures } from "../rules/figures.js";

/** @import { Point } from "../../shell/rules/sheet.js" */
/** @import { Rules } from "../schema.js" */
/** @import { Preset } from "./index.js" */

/** @param {Required<Rules>} rules @returns {Point[]} */
const summary = ({ preset, declare, deck, wrong_split, stop, limit }) => [
  [crest("high-spades"), rich("mindwar/rules:literature-win", { deck, stop })],
  [tile("queen-hearts"), rich("mindwar/rules:ask", { preset })],
  [crest("low-diamonds"), rich("mindwar/rules:literature-claim", { declare })],
  [tile("2-clubs"), rich("mindwar/rules:literature-wrong", { declare, wrong_split })],
  [coin("dawn"), rich("mindwar/rules:literature-emptied", { declare })],
  [coin("dusk"), rich("mindwar/rules:stalled", { limit })],
];

/** @param {Required<Rules>} rules */
const terms = ({ preset, declare, deck, wrong_split, limit }) => [
  term("mindwar/rules:term-ask", { preset }),
  term("mindwar/rules:term-toss"),
  term("mindwar/rules:term-out", { declare }),
  term("mindwar/rules:term-repeat", { limit }),
  term("mindwar/rules:term-half-suit", { deck }),
  term("mindwar/rules:term-literature-claim", { declare }),
  term("mindwar/rules:term-lead"),
  ...(wrong_split === "void" ? [term("mindwar/rules:term-void")] : []),
];

/** @type {Preset} */
export const literature = {
  pages: {
    tagline: "The classic team game with an ordinary deck. Ask, remember, and name who holds what.",
    cover: () => fan(["10-diamonds", "jack-clubs", "queen-hearts", "king-spades", "ace-diamonds"]),
    options: literatureOptions,
    ruleSets: literatureRuleSets,
    figures: literatureFigures,
    summary,
    terms,
  },
  look: "literature",
  rows: HALF_SUITS,
  hasSneaks: false,
  claimsNameHolders: true,
};
