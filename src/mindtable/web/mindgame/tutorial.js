/** What the coach says in the Mind Game tutorial. Its game is `mindtable/mindgame/tutorial.py`. */

/** @import { Script } from "../shell/tutorial/types.js" */

/** @param {string} id */
const action = (id) => `.actions [data-id=${id}]`;
/** A card in your Hand, while a tap would choose it. @param {string} card */
const inHand = (card) => `#mg-hand .mg-open[data-card=${card}]`;
/** A card in a sheet, not yet picked. @param {string} card */
const unpicked = (card) => `.sheet [data-card=${card}][aria-pressed=false]`;
/** @param {string} card */
const picked = (card) => `[data-card=${card}][aria-pressed=true]`;
const CONFIRM = ".sheet [data-id=confirm]";

/** @type {Script} */
export default {
  slips: [
    ["#mg-hand [aria-pressed=false]", "You could choose that card in a real game, but not here."],
    [action("chi"), "Chi pays for cards, but no Affinity is ever in that stack."],
    [action("meditate"), "Meditating would take your whole turn, and there is better to do."],
    [action("play"), "Playing a card would take your whole turn. Not just now."],
    [action("reveal"), "A Revelation would fail now, and show Fox all your cards."],
    [action("memory"), "That would take back the top card of your Memory. We want a new one."],
    [action("end-turn"), "Storing is up to you in a real game. This time, try it."],
    [".mg-menus select", "In a real game you choose here how to pay. This way is the cheapest."],
  ],
  steps: [
    {
      seq: 0,
      say: "You and Fox are rival telepaths. To win, gather *Affinity* cards and reveal them: with two players it takes four.",
      see: ".mg-progress",
    },
    {
      seq: 0,
      say: "Your *Hand* has one Affinity already: Fire. The *Chi* cards are money, to pay for Attacks and Beings.",
      see: "#mg-hand",
    },
    {
      seq: 0,
      say: "You need not learn the cards, since each one explains itself. Tap *Call* to read it.",
      tap: "#mg-hand [data-card=call]",
      slips: [[".mg-buttons button", "That draw comes next. First try reading a card."]],
      later: [
        {
          say: "The number in its corner is its cost in Chi. Tap *Done*.",
          tap: "[data-id=card-call] [data-id=done]",
          ends: true,
        },
      ],
    },
    {
      seq: 0,
      say: "To set up, each player draws a sixth card from either stack. Affinities are in the Inspiration Stack, so tap *Inspiration*.",
      tap: action("inspiration"),
    },
    {
      seq: 2,
      say: "Your *Memory* is a second pile, which a raid on your Hand cannot reach. Tap *Fire* to put it there.",
      tap: inHand("fire"),
      later: [
        {
          say: "An Affinity in your Memory still counts toward a win. Tap *Start my Memory*.",
          tap: action("confirm"),
        },
      ],
    },
    {
      seq: 4,
      say: "In each turn you do just one of three things. Most often you gather cards: tap *Meditate*.",
      tap: action("meditate"),
    },
    {
      seq: 5,
      say: "Meditating draws one Chi card, and then you pick up one more card. Tap *Inspiration* for a new one.",
      tap: action("inspiration"),
    },
    {
      seq: 6,
      say: "Light is your second Affinity! A Meditation may end with storing one card, so tap *Light*.",
      tap: inHand("light"),
      later: [
        {
          say: "It goes to the bottom, and a later Meditation can pick up the top card. Tap *Store and end turn*.",
          tap: action("confirm"),
        },
      ],
    },
    {
      seq: 10,
      say: "Fox meditated too. This turn, spend some Chi instead: tap *Play a card*.",
      tap: action("play"),
      later: [
        {
          say: "A *Being* stays on the table, and helps or hinders the player who gets it. Tap *Sentinel*.",
          tap: inHand("sentinel"),
        },
        {
          say: "Sentinel makes Attacks on its player cost more, so you want it yourself. Tap *Me*.",
          tap: action("seat-0"),
          slips: [[action("seat-1"), "That would guard Fox. Give rivals only bad Beings."]],
        },
        {
          say: "It costs 1, so you pay with One Chi: a larger card would get no change. Tap *Pay and place*.",
          when: picked("sentinel"),
          tap: action("confirm"),
          see: ".mg-ledger",
        },
      ],
    },
    {
      seq: 12,
      say: "Fox asked you for Air, and missed. To pay 1 less, Fox *showed Water*. Remember that!",
      see: ".mg-hits",
    },
    {
      seq: 12,
      say: "Now use what you know. Tap *Play a card*.",
      tap: action("play"),
      later: [
        { say: "Most *Attacks* take Affinities from rivals. Tap *Call*.", tap: inHand("call") },
        {
          say: "Call costs 3 Chi, the most that you may ever pay for one card. Tap *Choose names*.",
          when: picked("call"),
          tap: action("pick"),
          see: ".mg-ledger",
        },
        {
          say: "Fox must hand over each Affinity that you *name*, until you miss. So begin with the sure one: tap *Water*.",
          tap: unpicked("water"),
          slips: [[".sheet [data-card]", "That could miss, and end the Attack. Fox showed Water."]],
        },
        {
          say: "After that, a guess costs nothing. Try *Earth*.",
          when: picked("water"),
          tap: unpicked("earth"),
          slips: [[".sheet [data-card]", "Any guess would do in a real game. Here, try Earth."]],
        },
        {
          say: "Tap *Name Water and Earth*.",
          when: picked("earth"),
          tap: CONFIRM,
          slips: [[".sheet [data-card]", "You could go on guessing, but two hits are enough."]],
        },
      ],
    },
    {
      seq: 13,
      say: "Two hits make four, and an Attack comes back to your Hand after use. But it took your turn, so Fox moves before you can reveal.",
      see: ".mg-progress",
    },
    {
      seq: 14,
      say: "Fox paid extra to get past your Sentinel, and gave you *Dark*.",
      see: ".mg-hits",
    },
    {
      seq: 14,
      say: "That is no gift: *Dark and Light clash*. While you hold both, in your Hand or your Memory, you cannot win.",
      see: ".mg-holdings [data-card=dark], .mg-holdings [data-card=light]",
    },
    {
      seq: 14,
      say: "You must shed one of the two. Tap *Play a card*.",
      tap: action("play"),
      slips: [[action("reveal"), "With both Dark and Light, a Revelation fails."]],
      later: [
        { say: "This Attack removes a card from your Hand. Tap *Forget*.", tap: inHand("forget") },
        {
          say: "*Showing an Affinity* from your Hand takes 1 off any cost, and you keep it. So this is free: tap *Choose cards*.",
          when: picked("forget"),
          tap: action("pick"),
          see: ".mg-ledger",
        },
        {
          say: "Light is out of reach in your Memory, so tap *Dark*.",
          tap: unpicked("dark"),
          slips: [
            [".sheet [data-card]", "Without that card you would still hold Dark with Light."],
          ],
        },
        {
          say: "Tap *Remove Dark*.",
          when: picked("dark"),
          tap: CONFIRM,
          slips: [[".sheet [aria-pressed=false]", "It is Dark that must go."]],
        },
      ],
    },
    {
      seq: 18,
      say: "Four Affinities and no clash, but you win only by showing them. Tap *Reveal*.",
      tap: action("reveal"),
      see: ".mg-progress",
      later: [
        {
          say: "With too few, you would lose your turn and your secrets. You have enough: tap *Reveal and win*.",
          tap: "[data-id=reveal] [data-id=confirm]",
        },
      ],
    },
    {
      seq: 19,
      say: "You win! At any table, it takes two more Affinities than there are players.",
    },
    {
      seq: 19,
      say: "Only ten cards are Affinities, so remember who has which, and beware a rival who places a Herald. Against bots, *Hint* suggests a move and says why.",
    },
  ],
};
