/** The steps of the Literature tutorial. Its game is in `mindtable/mindwar/tutorial.py`. */

import { action, ask, CONFIRM, houseOption, OTHER_CARD, readNotes, SEATS } from "./cues.js";

/** @import { Script, Slip } from "../../shell/tutorial/types.js" */

/** A square of the claim's grid. @param {string} card @param {string} name */
const square = (card, name) => `[name=${card}][value="${SEATS[name]}"]`;

/** @type {Slip[]} */
const OTHER_NAME = [[".naming input, .naming button", "literature/tutorial:slip-name"]];

/** @param {string} say @param {string} card @param {string} why */
const askFox = (say, card, why, notOthers = "literature/tutorial:slip-opponent") =>
  ask(say, card, "Fox", why, notOthers);

/** @type {Script} */
export const literature = {
  slips: [
    OTHER_CARD,
    [action("claim"), "literature/tutorial:slip-claim"],
    [".house-options button", "literature/tutorial:slip-half-suit"],
    [".naming input, .naming button", "literature/tutorial:slip-names"],
  ],
  steps: [
    { seq: 1, say: "literature/tutorial:teams", see: ".seat.dawn" },
    { seq: 1, say: "literature/tutorial:half-suits", see: ".race" },
    { seq: 1, say: "literature/tutorial:hand", see: "#hand-low-hearts" },
    { seq: 1, ...askFox("literature/tutorial:ask-five", "5-hearts", "mindwar/tutorial:guess") },
    { seq: 2, ...askFox("literature/tutorial:ask-six", "6-hearts", "mindwar/tutorial:fox-again") },
    { seq: 3, say: "mindwar/tutorial:miss", see: ".middle > .scene" },
    { seq: 5, say: "literature/tutorial:clue", see: ".middle > .scene, #hand-low-hearts" },
    {
      seq: 8,
      say: "literature/tutorial:open-notes",
      tap: ".masthead [data-id=notes]",
      later: readNotes("literature/tutorial:notes-sheet", "literature/tutorial:notes-panel"),
    },
    {
      seq: 8,
      ...ask(
        "literature/tutorial:ask-known",
        "6-hearts",
        "Lynx",
        "literature/tutorial:six-holder",
        "literature/tutorial:slip-not-lynx",
      ),
    },
    {
      seq: 9,
      say: "literature/tutorial:claim",
      tap: action("claim"),
      see: "#hand-low-hearts",
      later: [
        { say: "literature/tutorial:pick-hearts", tap: houseOption("low-hearts") },
        { say: "literature/tutorial:claim-hearts", tap: CONFIRM },
      ],
    },
    {
      seq: 10,
      ...askFox("literature/tutorial:ask-king", "king-spades", "literature/tutorial:no-clue"),
      see: "#house-low-hearts",
    },
    { seq: 12, say: "literature/tutorial:void", see: ".middle > .scene, #house-low-clubs" },
    {
      seq: 13,
      say: "literature/tutorial:wrong-claim",
      see: ".middle > .scene, #house-high-diamonds",
    },
    { seq: 14, say: "literature/tutorial:lead", see: ".middle > .scene, #seat-1" },
    {
      seq: 19,
      say: "literature/tutorial:must-claim",
      tap: action("claim"),
      see: ".seat.dusk",
      later: [
        { say: "literature/tutorial:pick-spades", tap: houseOption("high-spades") },
        {
          say: "literature/tutorial:name-king",
          tap: square("king-spades", "Otter"),
          slips: OTHER_NAME,
        },
        {
          say: "literature/tutorial:name-ace",
          when: "[name=king-spades]:checked",
          tap: square("ace-spades", "Heron"),
          slips: OTHER_NAME,
        },
        {
          say: "literature/tutorial:claim-spades",
          when: "[name=ace-spades]:checked",
          tap: CONFIRM,
        },
      ],
    },
    {
      seq: 20,
      say: "literature/tutorial:pass",
      tap: action(`seat-${SEATS.Heron}`),
      see: "#house-high-spades",
      slips: [[".targets button", "literature/tutorial:slip-partner"]],
    },
    { seq: 24, say: "literature/tutorial:won" },
    { seq: 24, say: "literature/tutorial:advice" },
  ],
};
