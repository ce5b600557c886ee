/** Written by scripts/web_types.py: change the Python, and run that. */

/** @type {import("../schema.js").Team[]} */
export const TEAMS = ["dawn", "dusk"];

/** @type {Record<string, string[]>} */
export const REALMS = {
  stone: ["gold", "silver", "copper", "iron"],
  gems: ["sapphire", "emerald", "ruby", "topaz"],
};

/** @type {Record<string, string[]>} */
export const HALF_SUITS = {
  low: ["low-clubs", "low-diamonds", "low-hearts", "low-spades"],
  high: ["high-clubs", "high-diamonds", "high-hearts", "high-spades"],
};

/** @type {Record<string, string[]>} */
export const HOUSE_CARDS = {
  gold: ["gold-king", "gold-queen", "gold-prince", "gold-princess", "gold-wizard", "gold-dragon"],
  silver: [
    "silver-king",
    "silver-queen",
    "silver-prince",
    "silver-princess",
    "silver-wizard",
    "silver-dragon",
  ],
  copper: [
    "copper-king",
    "copper-queen",
    "copper-prince",
    "copper-princess",
    "copper-wizard",
    "copper-dragon",
  ],
  iron: ["iron-king", "iron-queen", "iron-prince", "iron-princess", "iron-wizard", "iron-dragon"],
  sapphire: [
    "sapphire-king",
    "sapphire-queen",
    "sapphire-prince",
    "sapphire-princess",
    "sapphire-wizard",
    "sapphire-dragon",
  ],
  emerald: [
    "emerald-king",
    "emerald-queen",
    "emerald-prince",
    "emerald-princess",
    "emerald-wizard",
    "emerald-dragon",
  ],
  ruby: ["ruby-king", "ruby-queen", "ruby-prince", "ruby-princess", "ruby-wizard", "ruby-dragon"],
  topaz: [
    "topaz-king",
    "topaz-queen",
    "topaz-prince",
    "topaz-princess",
    "topaz-wizard",
    "topaz-dragon",
  ],
  "low-clubs": ["2-clubs", "3-clubs", "4-clubs", "5-clubs", "6-clubs", "7-clubs"],
  "high-clubs": ["9-clubs", "10-clubs", "jack-clubs", "queen-clubs", "king-clubs", "ace-clubs"],
  "low-diamonds": [
    "2-diamonds",
    "3-diamonds",
    "4-diamonds",
    "5-diamonds",
    "6-diamonds",
    "7-diamonds",
  ],
  "high-diamonds": [
    "9-diamonds",
    "10-diamonds",
    "jack-diamonds",
    "queen-diamonds",
    "king-diamonds",
    "ace-diamonds",
  ],
  "low-hearts": ["2-hearts", "3-hearts", "4-hearts", "5-hearts", "6-hearts", "7-hearts"],
  "high-hearts": [
    "9-hearts",
    "10-hearts",
    "jack-hearts",
    "queen-hearts",
    "king-hearts",
    "ace-hearts",
  ],
  "low-spades": ["2-spades", "3-spades", "4-spades", "5-spades", "6-spades", "7-spades"],
  "high-spades": [
    "9-spades",
    "10-spades",
    "jack-spades",
    "queen-spades",
    "king-spades",
    "ace-spades",
  ],
  eights: ["8-clubs", "8-diamonds", "8-hearts", "8-spades", "red-joker", "black-joker"],
};
