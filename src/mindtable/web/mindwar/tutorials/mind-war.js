/** What the coach says in the Mind War tutorial. Its game is in `mindtable/mindwar/tutorial.py`. */

import { action, ask, CONFIRM, houseOption, OTHER_CARD } from "./cues.js";

/** @import { Script } from "../../shell/tutorial/types.js" */

/** @type {Script} */
export const mindWar = {
  slips: [
    OTHER_CARD,
    [
      ".targets [aria-pressed=false]",
      "You may ask either opponent in a real game. This time, try Fox.",
    ],
    [action("claim"), "A claim says that your team holds all six cards of a House. Not just now."],
    [action("sneak"), "A Sneak Attack steals a House that your opponents hold. Not just now."],
    [".house-options button", "You cannot be sure of that House, and a mistake would lose it."],
    [".naming input, .naming button", "These names are right: one change would lose the House."],
  ],
  steps: [
    {
      seq: 1,
      say: "You and Heron are team *Dawn*, against Fox and Lynx. Nobody sees another player’s cards, not even a partner’s.",
      see: ".seat.dawn",
    },
    {
      seq: 1,
      say: "The deck is eight *Houses*, in two *realms*: Stone and Gems. Win all four Houses of one realm, and your team wins.",
      see: ".realms",
    },
    {
      seq: 1,
      say: "A House has six cards, and your hand is sorted by House. You hold four of *Gold*, and the empty slots are the two that you lack.",
      see: "#hand-gold",
    },
    {
      seq: 1,
      say: "On your turn, *ask* an opponent for a missing card of any House in your hand. Tap the *Gold Wizard*.",
      tap: "#slot-gold-wizard",
      later: ask(
        "Fox",
        "You do not know who has it yet, so guess. Tap *Fox*.",
        "The whole table hears every ask, and nobody can lie. Tap *Ask Fox*.",
      ),
    },
    {
      seq: 2,
      say: "Fox had it, so you take it and your turn goes on. Now tap the *Gold Dragon*.",
      tap: "#slot-gold-dragon",
      later: ask("Fox", "Try *Fox* again."),
    },
    {
      seq: 3,
      say: "A miss ends your turn. The player you asked goes next, so it is Fox’s turn.",
      see: ".news",
    },
    {
      seq: 4,
      say: "Every ask is a *clue*: only someone who holds a Ruby may ask for one. You have five of the six, so Fox has the *Ruby Dragon*.",
      see: ".news, #slot-ruby-dragon",
    },
    {
      seq: 5,
      say: "Your partner asked for Gold, so Heron has the one Gold card that you lack. The table writes such clues on your empty slots.",
      see: ".news, #slot-gold-dragon",
    },
    {
      seq: 6,
      say: "Lynx asked you and missed, so it is your turn. You and Heron hold all six Gold between you: tap *Claim a House*.",
      tap: action("claim"),
      see: "#hand-gold",
      slips: [[".slot.missing", "Claim first: once you ask, you cannot claim in this turn."]],
      later: [
        { say: "Tap *Gold*.", tap: houseOption("gold") },
        {
          say: "A wrong claim gives the House to the other team, but this one is certain. Tap *We claim Gold*.",
          tap: CONFIRM,
        },
      ],
    },
    {
      seq: 7,
      say: "Your team wins Gold, and your turn goes on. Use your other clue: tap the *Ruby Dragon*.",
      tap: "#slot-ruby-dragon",
      see: "#house-gold",
      later: ask(
        "Fox",
        "You know who has it. Tap *Fox*.",
        undefined,
        "Lynx cannot have it. It was Fox who asked for a Ruby.",
      ),
    },
    {
      seq: 8,
      say: "You hold all of Ruby, but you may claim only at the *start* of a turn, before you ask. Until then it is *exposed*.",
      see: "#hand-ruby",
    },
    {
      seq: 8,
      say: "You cannot pass, so you must ask again. Tap the *Iron Queen*.",
      tap: "#slot-iron-queen",
      later: ask("Fox", "There is no clue to this one. Try *Fox*."),
    },
    {
      seq: 10,
      say: "You missed, and Fox stole Ruby by naming who held each of its cards: you. That is a *Sneak Attack*.",
      see: ".news, #house-ruby",
    },
    {
      seq: 11,
      say: "Then Fox gambled on claiming Copper, but Heron held one of its cards. So *your* team wins it.",
      see: ".news, #house-copper",
    },
    {
      seq: 12,
      say: "Heron heard you ask for Iron, held the other five, and claimed it. Now you need only *Silver* to win the realm of Stone.",
      see: ".realms ul:first-child",
    },
    {
      seq: 18,
      say: "Lynx has just taken four Silver cards from Heron, with everyone listening. Tap *Notes* to see what that gave away.",
      tap: ".masthead [data-id=notes]",
      later: [
        {
          say: "The ticks show that Fox has the Silver King, and Lynx all the rest. Close the Notes to go on.",
          when: ".sheet .deduced",
          see: ".sheet .deduced",
          tap: ".sheet .close",
          ends: true,
        },
        {
          say: "Lynx has just taken four Silver cards from Heron, with everyone listening. The ticks in your *Notes* now place all six.",
          when: ".notes-aid",
          see: ".notes-aid",
        },
        {
          say: "Your Notes are open at another House. Tap the crest of *Silver*.",
          tap: ".house-tabs [data-id=silver][aria-pressed=false]",
        },
      ],
    },
    {
      seq: 18,
      say: "Now it is their House that is exposed, and your turn has just begun. Tap *Sneak Attack*.",
      tap: action("sneak"),
      slips: [
        [".slot.missing", "Attack first: once you ask, you cannot attack in this turn."],
        [action("claim"), "A claim is for a House that your own team holds. Silver is theirs."],
      ],
      later: [
        {
          say: "You need no card of the House yourself. Tap *Silver*.",
          tap: houseOption("silver"),
        },
        {
          say: "You must name the holder of every card, and your Notes have done it for you. Tap *Attack Silver*.",
          tap: CONFIRM,
        },
      ],
    },
    {
      seq: 19,
      say: "All four Houses of Stone: you win! If neither team wins a realm, the one with more Houses takes the game.",
      later: [{ say: "All six are right. Tap *Continue*.", tap: "[data-id=continue]" }],
    },
    {
      seq: 19,
      say: "Ask first for cards that you can place, and claim or attack only when sure. Against bots, *Hint* suggests a move and says why.",
    },
  ],
};
