/** The steps of the Literature tutorial. Its game is in `mindtable/mindwar/tutorial.py`. */

import {
  action,
  ask,
  CONFIRM,
  FIRST_ASK,
  houseOption,
  OTHER_CARD,
  readNotes,
  SEATS,
  SECOND_ASK,
} from "./cues.js";

/** @import { Script, Slip } from "../../shell/tutorial/types.js" */

/** A square of the claim's grid. @param {string} card @param {string} name */
const square = (card, name) => `[name=${card}][value="${SEATS[name]}"]`;

/** @type {Slip[]} */
const OTHER_NAME = [[".naming input, .naming button", "literature/tutorial:slip-name"]];

/** @type {Script} */
export const literature = {
  slips: [
    OTHER_CARD,
    [".targets [aria-pressed=false]", "literature/tutorial:slip-opponent"],
    [action("claim"), "literature/tutorial:slip-claim"],
    [".house-options button", "literature/tutorial:slip-half-suit"],
    [".naming input, .naming button", "literature/tutorial:slip-names"],
  ],
  steps: [
    { seq: 1, say: "literature/tutorial:teams", see: ".seat.dawn" },
    { seq: 1, say: "literature/tutorial:half-suits", see: ".realms" },
    { seq: 1, say: "literature/tutorial:hand", see: "#hand-low-hearts" },
    { seq: 1, say: "literature/tutorial:ask-five", tap: "#slot-5-hearts", later: FIRST_ASK },
    { seq: 2, say: "literature/tutorial:ask-six", tap: "#slot-6-hearts", later: SECOND_ASK },
    { seq: 3, say: "mindwar/tutorial:miss", see: ".news" },
    { seq: 5, say: "literature/tutorial:clue", see: ".news, #slot-7-hearts" },
    {
      seq: 8,
      say: "literature/tutorial:open-notes",
      tap: ".masthead [data-id=notes]",
      later: readNotes("literature/tutorial:notes-sheet", "literature/tutorial:notes-panel"),
    },
    {
      seq: 8,
      say: "literature/tutorial:ask-known",
      tap: "#slot-6-hearts",
      later: ask("Lynx", "literature/tutorial:six-holder", {
        confirm: "literature/tutorial:ask-lynx",
        notOthers: "literature/tutorial:slip-not-lynx",
      }),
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
      say: "literature/tutorial:ask-king",
      tap: "#slot-king-spades",
      see: "#house-low-hearts",
      later: ask("Fox", "literature/tutorial:no-clue"),
    },
    { seq: 12, say: "literature/tutorial:void", see: ".news, #house-low-clubs" },
    { seq: 13, say: "literature/tutorial:wrong-claim", see: ".news, #house-high-diamonds" },
    { seq: 14, say: "literature/tutorial:lead", see: ".news, #seat-1" },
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
