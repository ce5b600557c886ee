/** The steps of the Mind Game tutorial. Its game is `mindtable/mindgame/tutorial.py`. */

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
const mindGame = {
  slips: [
    ["#mg-hand [aria-pressed=false]", "mindgame/tutorial:slip-card"],
    [action("chi"), "mindgame/tutorial:slip-chi"],
    [action("meditate"), "mindgame/tutorial:slip-meditate"],
    [action("pick-up"), "mindgame/tutorial:slip-pick-up"],
    [action("reveal"), "mindgame/tutorial:slip-reveal"],
    [action("memory"), "mindgame/tutorial:slip-pick-up"],
    [action("end-turn"), "mindgame/tutorial:slip-end-turn"],
    [".sheet [data-id=discount]", "mindgame/tutorial:slip-payment"],
  ],
  steps: [
    { seq: 0, say: "mindgame/tutorial:goal", see: ".mg-progress" },
    { seq: 0, say: "mindgame/tutorial:hand", see: "#mg-hand" },
    {
      seq: 0,
      say: "mindgame/tutorial:read-card",
      tap: "#mg-hand [data-card=call]",
      slips: [[".mg-buttons button", "mindgame/tutorial:slip-draw"]],
      ends: true,
    },
    { seq: 0, say: "mindgame/tutorial:sixth-card", tap: action("inspiration") },
    {
      seq: 2,
      say: "mindgame/tutorial:memory",
      tap: inHand("fire"),
      later: [{ say: "mindgame/tutorial:memory-counts", tap: action("confirm") }],
    },
    { seq: 4, say: "mindgame/tutorial:meditate", tap: action("meditate") },
    {
      seq: 6,
      say: "mindgame/tutorial:store",
      tap: inHand("light"),
      later: [{ say: "mindgame/tutorial:stored", tap: action("confirm") }],
    },
    {
      seq: 10,
      say: "mindgame/tutorial:being",
      tap: inHand("sentinel"),
      later: [
        {
          say: "mindgame/tutorial:target",
          tap: action("seat-0"),
          slips: [[`${action("seat-1")}, #seat-1`, "mindgame/tutorial:slip-target"]],
        },
        {
          say: "mindgame/tutorial:pay",
          when: picked("sentinel"),
          tap: action("confirm"),
          slips: [
            ["#mg-hand .mg-chi[aria-pressed]", "mindgame/tutorial:slip-payment"],
            ["#seat-1", "mindgame/tutorial:slip-target"],
          ],
        },
      ],
    },
    {
      seq: 12,
      say: "mindgame/tutorial:shown-water",
      see: ".seat:not(.near) [data-known=water], .mg-latest",
    },
    {
      seq: 12,
      say: "mindgame/tutorial:attack",
      tap: inHand("call"),
      later: [
        {
          say: "mindgame/tutorial:most-cost",
          when: picked("call"),
          tap: action("pick"),
        },
        {
          say: "mindgame/tutorial:name-water",
          tap: unpicked("water"),
          slips: [[".sheet [data-card]", "mindgame/tutorial:slip-water"]],
        },
        {
          say: "mindgame/tutorial:name-earth",
          when: picked("water"),
          tap: unpicked("earth"),
          slips: [[".sheet [data-card]", "mindgame/tutorial:slip-earth"]],
        },
        {
          say: "mindgame/tutorial:name-both",
          when: picked("earth"),
          tap: CONFIRM,
          slips: [[".sheet [data-card]", "mindgame/tutorial:slip-more-names"]],
        },
      ],
    },
    { seq: 13, say: "mindgame/tutorial:four-held", see: ".mg-progress" },
    { seq: 14, say: "mindgame/tutorial:given-dark", see: ".mg-latest, .near .bubble" },
    {
      seq: 14,
      say: "mindgame/tutorial:clash",
      see: "#mg-hand [data-card=dark], .mg-progress .mg-foes",
    },
    {
      seq: 14,
      say: "mindgame/tutorial:shed",
      tap: inHand("forget"),
      slips: [[action("reveal"), "mindgame/tutorial:slip-clash"]],
      later: [
        { say: "mindgame/tutorial:discount", when: picked("forget"), tap: action("discount") },
        {
          say: "mindgame/tutorial:free",
          when: "[data-id=discount][aria-pressed=true]",
          tap: action("pick"),
        },
        {
          say: "mindgame/tutorial:pick-dark",
          tap: unpicked("dark"),
          slips: [[".sheet [data-card]", "mindgame/tutorial:slip-pick"]],
        },
        {
          say: "mindgame/tutorial:remove-dark",
          when: `.sheet ${picked("dark")}`,
          tap: CONFIRM,
          slips: [[".sheet [data-card][aria-pressed=false]", "mindgame/tutorial:slip-remove"]],
        },
      ],
    },
    {
      seq: 18,
      say: "mindgame/tutorial:reveal",
      tap: action("reveal"),
      see: ".mg-progress",
      later: [{ say: "mindgame/tutorial:reveal-wins", tap: "[data-id=reveal] [data-id=confirm]" }],
    },
    { seq: 19, say: "mindgame/tutorial:won" },
    { seq: 19, say: "mindgame/tutorial:advice" },
  ],
};

export const scripts = { "mind-game": mindGame };
