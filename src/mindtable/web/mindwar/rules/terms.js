/** The terms of Mind War and of Literature, as they stand under a table's options. */

import { plural } from "../../shell/lib/text.js";

/** @import { Term } from "../../shell/rules/glossary.js" */
/** @import { Rules } from "../schema.js" */

/** Those that both have. @param {Rules} rules @param {string} noun for a House @returns {Term[]} */
const commonTerms = ({ limit }, noun) => [
  {
    name: "Ask",
    forms: /\bask\b/,
    means: `Name a card that you lack, of a ${noun} that you hold, to one opponent. If they have it, it is yours and you go on. If not, it is their turn.`,
  },
  {
    name: "Toss",
    forms: /\btoss\b/,
    means:
      "A coin picks the team that starts, and that team picks which of its players goes first.",
  },
  {
    name: "Out of cards",
    forms: /\bout of cards\b/i,
    means:
      "With an empty hand you cannot ask, be asked or claim. You still win or lose with your team.",
  },
  {
    name: "Repeat",
    forms: /\brepeat(s|ed asks?)?\b/,
    means: `An ask over old ground: the card has changed hands before, or the player asked has already asked or been asked for it. After ${limit} in a row the game ends.`,
  },
];

/** @param {Rules} rules @returns {Term[]} */
export function terms(rules) {
  const { declare, standoff } = rules;
  const when =
    declare === "turn-start"
      ? "only as your turn begins, before its first ask"
      : "at any point of your own turn";
  return [
    ...commonTerms(rules, "House"),
    {
      name: "House",
      forms: /\bHouses?\b/,
      means:
        "Six cards under one crest. There are eight Houses, and your team wins one by a claim or a Sneak Attack.",
    },
    {
      name: "Realm",
      forms: /\brealms?\b/,
      means:
        "A row of four Houses: Stone or Gems. A team that wins a whole realm wins the game at once.",
    },
    {
      name: "Claim",
      forms: /\b[Cc]laim(s|ed)?\b/,
      means: `Say that your team holds all six cards of a House, ${when}. Right wins it; wrong gives it to the other team.`,
    },
    {
      name: "Sneak Attack",
      forms: /\b(Sneak Attacks?|attack)\b/,
      means: `Steal a House by naming the opponent who holds each of its six cards, ${when}. One wrong name gives it to them.`,
    },
    {
      name: "Declaration",
      forms: /\bdeclar(e|ation)\b/,
      means:
        "A claim or a Sneak Attack. Right or wrong, it settles a House, whose cards leave play.",
    },
    ...(standoff && declare === "turn-start"
      ? [
          {
            name: "Standoff",
            forms: /\b[Ss]tandoff\b/,
            means: `It begins after ${plural(standoff, "repeat")} in a row. Until the next claim or Sneak Attack, a player may make one even after asking.`,
          },
        ]
      : []),
  ];
}

/** @param {Rules} rules @returns {Term[]} */
export const literatureTerms = (rules) => [
  ...commonTerms(rules, "half-suit"),
  {
    name: "Half-suit",
    forms: /\bhalf-suits?\b/,
    means: `Six cards of one suit: the Low ones, 2 to 7, or the High ones, 9 to Ace.${rules.deck === 54 ? " The four 8s and the two Jokers count as a ninth." : ""} The team that wins more of them wins.`,
  },
  {
    name: "Claim",
    forms: /\b[Cc]laim(s|ed)?\b/,
    means: `${rules.declare === "any-time" ? "At any time, on your turn or not" : "At any point of your turn"}, name who on your team holds each card of a half-suit. Six right names win it. Right or wrong, its cards leave play and the turn stays where it is.`,
  },
  {
    name: "Lead",
    forms: /\blead\b/,
    means:
      "The next turn. If a claim empties your hand on your turn, you pass it to a teammate with cards, or failing that to an opponent.",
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
