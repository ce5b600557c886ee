/** Literature's options in the lobby. */

import { choice } from "../../shell/ui/controls.js";
import { limitChoice, picker } from "./options.js";

/** @import { Rules } from "../types.js" */

/**
 * @param {Rules} rules
 * @param {((rules: object) => void) | null} change
 * @param {unknown} _defaults
 * @param {number} players
 */
export const options = ({ deck, wrong_split: split, limit }, change, _defaults, players) => [
  choice({
    name: "deck",
    label: "Deck",
    options: [
      [48, "48 cards"],
      [54, "54 cards", players !== 6 && "54 cards share out evenly only among six players."],
    ],
    value: deck,
    pick: picker(change, "deck"),
    help:
      deck === 54
        ? "The four 8s and two Jokers make a ninth half-suit. For six players only."
        : "Eight half-suits, with the 8s left out.",
  }),
  choice({
    name: "wrong-split",
    label: "Right team, wrong names",
    options: [
      ["void", "Nobody wins it"],
      ["opponents", "Opponents win it"],
    ],
    value: split,
    pick: picker(change, "wrong_split"),
    help: "When your team does hold a whole half-suit, but your claim puts a card in the wrong hand.",
  }),
  limitChoice(limit, change, "half-suits"),
];
