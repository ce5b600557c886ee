/** Literature: an ordinary deck in half-suits, and claims that name each holder. */

import { capital } from "../../shell/lib/text.js";
import { HALF_SUITS } from "../cards/decks.js";
import { fan } from "../cards/pictures.js";
import { literatureOptions, literatureRuleSets } from "../lobby/options.js";
import { literatureFigures } from "../rules/figures.js";
import { literatureSummary } from "../rules/summary.js";
import { literatureTerms } from "../rules/terms.js";

/** @import { Preset } from "./index.js" */

/** @type {Preset} */
export const literature = {
  pages: {
    tagline: "The classic team game with an ordinary deck. Ask, remember, and name who holds what.",
    cover: () => fan(["10-diamonds", "jack-clubs", "queen-hearts", "king-spades", "ace-diamonds"]),
    options: literatureOptions,
    ruleSets: literatureRuleSets,
    figures: literatureFigures,
    summary: literatureSummary,
    terms: literatureTerms,
  },
  look: "literature",
  rows: HALF_SUITS,
  hasSneaks: false,
  claimsNameHolders: true,
  words: {
    house: "half-suit",
    declaration: "claim",
    row: capital,
    inHand: (house) => capital(house.split("-")[0]),
    aboutRow: (half) => [
      capital(half),
      `The ${half === "low" ? "2 to 7" : "9 to Ace"} of each suit. Every half-suit counts the same.`,
    ],
    mayDeclare: ({ legal }) =>
      legal.ask
        ? "You may also claim, before or after asking."
        : "So you must claim, even if you are not sure.",
    claimIntro: "Which half-suit does your team hold whole? You must name the holder of each card.",
    afterWrong: ".",
    allWon: "Every half-suit has been claimed.",
  },
};
