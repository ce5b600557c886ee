/** Literature's terms, as they stand under a table's options. */

import { commonTerms } from "../terms.js";

/** @import { Term } from "../../../shell/rules/glossary.js" */
/** @import { Rules } from "../../types.js" */

/** @param {Rules} rules @returns {Term[]} */
export const terms = (rules) => [
  ...commonTerms(rules, "half-suit"),
  {
    name: "Half-suit",
    forms: /\bhalf-suits?\b/,
    means: `Six cards of one suit: the Low ones, 2 to 7, or the High ones, 9 to Ace.${rules.deck === 54 ? " The four 8s and the two Jokers count as a ninth." : ""} The team that wins more of them wins.`,
  },
  {
    name: "Claim",
    forms: /\b[Cc]laim(s|ed)?\b/,
    means:
      "At any point of your turn, name who on your team holds each card of a half-suit. Six right names win it. Right or wrong, its cards leave play and your turn goes on.",
  },
  {
    name: "Lead",
    forms: /\blead\b/,
    means:
      "The next turn. If your claim empties your hand, you pass it to a teammate with cards, or failing that to an opponent.",
  },
  ...(rules.wrong_split === "void"
    ? [
        {
          name: "Void",
          forms: /\bvoid\b/,
          means:
            "Won by nobody. The team that claimed it did hold all six cards, but a name was wrong.",
        },
      ]
    : []),
];
