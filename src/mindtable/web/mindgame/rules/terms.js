/** The game's terms, as they stand at a table of this size with this card set. */

/** @import { Term } from "../../shell/rules/glossary.js" */
/** @import { Rules } from "../schema.js" */

export const CLASHING = ["dark", "light"];

/** Whether the set has both of the Affinities that clash. @param {Rules} rules */
export const canClash = ({ cards: set }) =>
  CLASHING.every((id) => set.cards.some((card) => card.id === id));

/** The two that clash, as the set names them. @param {Rules} rules @param {string} link the words between */
export const clashing = ({ cards: set }, link) =>
  CLASHING.map((id) => set.cards.find((card) => card.id === id)?.name).join(` ${link} `);

/** @param {number} players */
export const neededFor = (players) => players + 2;

/** @param {Rules} rules @param {number} players */
export const vocabulary = (rules, players) => ({
  affinity: {
    name: "Affinity",
    forms: /\bAffinit(y|ies)\b/,
    means: `Gather ${neededFor(players)} Affinities, in Hand and Memory together, and reveal them to win. Showing one from your Hand takes 1 Chi off a cost.`,
  },
  chi: {
    name: "Chi",
    forms: /\bChi\b(?! Stack)/,
    means:
      "Chi pays for Beings and Attacks: at most 3 at once, and with no change. You draw it when you meditate.",
  },
  attack: {
    name: "Attack",
    forms: /\bAttacks?\b/,
    means:
      "Pay an Attack’s cost and do what it says. It then comes back to your Hand, to be played again on a later turn.",
  },
  being: {
    name: "Being",
    forms: /\bBeings?\b/,
    means:
      "A Being is placed in front of any player who has none, and helps or hinders them: they are the “you” of its text. They may pick it up when they meditate.",
  },
  hand: {
    name: "Hand",
    forms: /\bHands?\b/,
    means:
      "The cards that you can play or pay with. Rivals know only how many, until an Attack shows them more.",
  },
  memory: {
    name: "Memory",
    forms: /\bMemor(y|ies)\b/,
    means:
      "Your face-down queue: cards go in underneath and come out from the top. Attacks on just your Hand miss them, and Affinities there still count.",
  },
  chiStack: {
    name: "Chi Stack",
    forms: /\bChi Stack\b/,
    means: "The Chi that you draw from as you meditate. Chi that is spent goes back under it.",
  },
  inspirationStack: {
    name: "Inspiration Stack",
    forms: /\bInspiration( Stack)?\b/,
    means:
      "The Affinities, Beings and Attacks that nobody has yet. You may pick up its top card as you meditate.",
  },
  meditation: {
    name: "Meditation",
    forms: /\b[Mm]editat(e|ed|ing|ion)\b/,
    means: "A turn spent on yourself: draw Chi, pick up one card, then store one if you wish.",
  },
  store: {
    name: "Store",
    forms: /\bstored?\b/,
    means: "Put a card from your Hand under your Memory, as the last step of a Meditation.",
  },
  revelation: {
    name: "Revelation",
    forms: /\b(Revelation|reveal(ed)?)\b/,
    means: `A turn spent showing your Hand and Memory. With ${neededFor(players)} Affinities${canClash(rules) ? " and no clash" : ""} you win. Otherwise everyone has seen your cards.`,
  },
  cost: {
    name: "Cost",
    forms: /\b(Printed cost|costs?)\b/,
    means:
      "The number on a card, changed by Beings, less 1 if you show an Affinity. Above 3, the card cannot be played.",
  },
  naming: {
    name: "Naming",
    forms: /\b[Nn]ame(d|s)?\b/,
    means:
      "Say which Affinities you want. Whoever you ask must hand over each one that they have, in Hand or Memory. The whole table hears the names and sees the hits.",
  },
  clash: {
    name: "Clash",
    forms: /\b(clash(es)?|Dark (with|and) Light)\b/,
    means: `You cannot win while you have both ${clashing(rules, "and")}, in Hand or Memory. Only a card, yours or a rival’s, can rid you of one.`,
  },
});

/** @param {Rules} rules @param {number} players @returns {Term[]} */
export function terms(rules, players) {
  const { clash, naming, ...rest } = vocabulary(rules, players);
  const names = rules.cards.cards.some((it) => it.kind === "attack" && it.effect[0].do === "name");
  return [...Object.values(rest), ...(names ? [naming] : []), ...(canClash(rules) ? [clash] : [])];
}
