/** What the coach says in the Literature tutorial. Its game is in `mindtable/mindwar/tutorial.py`. */

import { action, ask, CONFIRM, houseOption, OTHER_CARD, SEATS } from "./cues.js";

/** @import { Script, Slip } from "../../shell/tutorial/types.js" */

/** A square of the claim's grid. @param {string} card @param {string} name */
const square = (card, name) => `[name=${card}][value="${SEATS[name]}"]`;

/** @type {Slip[]} */
const OTHER_NAME = [
  [".naming input, .naming button", "That could be right too. This time, follow the arrow."],
];

/** @type {Script} */
export const literature = {
  slips: [
    OTHER_CARD,
    [".targets [aria-pressed=false]", "You may ask any opponent in a real game, but not here."],
    [action("claim"), "A claim names the holder of all six cards of a half-suit. Not just now."],
    [".house-options button", "You know too little of that half-suit to name its holders."],
    [".naming input, .naming button", "Leave these names: one wrong name spoils a claim."],
  ],
  steps: [
    {
      seq: 1,
      say: "You, Heron and Otter are team *Dawn*, against Fox, Lynx and Wren. Nobody sees another player’s cards, not even a partner’s.",
      see: ".seat.dawn",
    },
    {
      seq: 1,
      say: "The 8s are left out, and each suit splits into two *half-suits*: Low is 2 to 7, and High is 9 to Ace. The team that wins more of them wins.",
      see: ".realms",
    },
    {
      seq: 1,
      say: "Your hand is sorted by half-suit. You hold three *Low Hearts*, and the empty slots are the three that you lack.",
      see: "#hand-low-hearts",
    },
    {
      seq: 1,
      say: "On your turn, *ask* an opponent for a missing card of any half-suit in your hand. Tap the *5 of Hearts*.",
      tap: "#slot-5-hearts",
      later: ask(
        "Fox",
        "You do not know who has it yet, so guess. Tap *Fox*.",
        "The whole table hears every ask, and nobody can lie. Tap *Ask Fox*.",
      ),
    },
    {
      seq: 2,
      say: "Fox had it, so you take it and your turn goes on. Now tap the *6 of Hearts*.",
      tap: "#slot-6-hearts",
      later: ask("Fox", "Try *Fox* again."),
    },
    {
      seq: 3,
      say: "A miss ends your turn. The player you asked goes next, so it is Fox’s turn.",
      see: ".news",
    },
    {
      seq: 5,
      say: "Every ask is a *clue*. To ask for the 6, Heron must hold another Low Heart. You have 2 to 5, so it is the *7*.",
      see: ".news, #slot-7-hearts",
    },
    {
      seq: 8,
      say: "Lynx asked you for a Low Heart too, and missed. Tap *Notes* to see what that gave away.",
      tap: ".masthead [data-id=notes]",
      later: [
        {
          say: "The ticks show that Heron has the 7, so Lynx has the 6. Close the Notes to go on.",
          when: ".sheet .deduced",
          see: ".sheet .deduced",
          tap: ".sheet .close",
          ends: true,
        },
        {
          say: "Lynx asked you for a Low Heart too, and missed. The ticks in your *Notes* show which Lynx holds: only the 6 is left.",
          when: ".notes-aid",
          see: ".notes-aid",
        },
      ],
    },
    {
      seq: 8,
      say: "It is your turn, and this time you need not guess. Tap the *6 of Hearts*.",
      tap: "#slot-6-hearts",
      later: ask(
        "Lynx",
        "You know who has it. Tap *Lynx*.",
        undefined,
        "Fox and Wren have both been asked for it, and had to say no.",
      ),
    },
    {
      seq: 9,
      say: "Your team now holds all six. You may *claim* at any point of your turn, even after asking: tap *Claim a half-suit*.",
      tap: action("claim"),
      see: "#hand-low-hearts",
      later: [
        { say: "Tap *Low Hearts*.", tap: houseOption("low-hearts") },
        {
          say: "A claim must *name the holder* of every card. Your Notes have filled in all that you know. Tap *We claim Low Hearts*.",
          tap: CONFIRM,
        },
      ],
    },
    {
      seq: 10,
      say: "Your team wins Low Hearts. Right or wrong, a claim never ends your turn, so ask again. Tap the *King of Spades*.",
      tap: "#slot-king-spades",
      see: "#house-low-hearts",
      later: ask("Fox", "You cannot place this one. Try *Fox*."),
    },
    {
      seq: 12,
      say: "You missed, and Fox claimed Low Clubs. Their team had all six, but Fox swapped two names. So it is *void*: nobody wins it.",
      see: ".news, #house-low-clubs",
    },
    {
      seq: 13,
      say: "Then Fox claimed High Diamonds, but you held the Ace. If an opponent has even one card, the *other team* wins the half-suit.",
      see: ".news, #house-high-diamonds",
    },
    {
      seq: 14,
      say: "That claim took Fox’s last cards. Whoever claims their hand away *passes the lead* to a teammate, and is out of the game.",
      see: ".news, #seat-1",
    },
    {
      seq: 19,
      say: "Lynx and Wren each won a half-suit, and ran out too. With nobody left to ask, you *must* claim. Tap *Claim a half-suit*.",
      tap: action("claim"),
      see: ".seat.dusk",
      later: [
        { say: "You know most about *High Spades*. Tap it.", tap: houseOption("high-spades") },
        {
          say: "Two names are open. Otter once asked for a High Spade, so holds the King or the Ace. Guess: give the *King* to *Otter*.",
          tap: square("king-spades", "Otter"),
          slips: OTHER_NAME,
        },
        {
          say: "Either partner could have the *Ace*. Give it to *Heron*.",
          when: "[name=king-spades]:checked",
          tap: square("ace-spades", "Heron"),
          slips: OTHER_NAME,
        },
        {
          say: "At worst it is void, since no opponent has a card. Tap *We claim High Spades*.",
          when: "[name=ace-spades]:checked",
          tap: CONFIRM,
        },
      ],
    },
    {
      seq: 20,
      say: "A lucky guess! Now your own hand is empty, so you pass the lead. Tap *Heron*.",
      tap: action(`seat-${SEATS.Heron}`),
      see: "#house-high-spades",
      slips: [[".targets button", "Either partner would do. This time, choose Heron."]],
    },
    {
      seq: 24,
      say: "Your partners claimed the last two. Play ends when every half-suit is claimed, and you win by five to two!",
    },
    {
      seq: 24,
      say: "Nobody can take a half-suit that your team holds whole, so wait until you are sure of the names. Against bots, *Hint* suggests a move.",
    },
  ],
};
