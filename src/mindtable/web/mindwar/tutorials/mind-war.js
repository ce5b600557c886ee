/** The steps of the Mind War tutorial. Its game is in `mindtable/mindwar/tutorial.py`. */

import { action, ask, CONFIRM, houseOption, OTHER_CARD, readNotes } from "./cues.js";

/** @import { Script } from "../../shell/tutorial/types.js" */

/** @param {string} say @param {string} card @param {string} why */
const askFox = (say, card, why, notOthers = "mindwar/tutorial:slip-opponent") =>
  ask(say, card, "Fox", why, notOthers);

/** @type {Script} */
export const mindWar = {
  slips: [
    OTHER_CARD,
    [action("claim"), "mindwar/tutorial:slip-claim"],
    [action("sneak"), "mindwar/tutorial:slip-sneak"],
    [".house-options button", "mindwar/tutorial:slip-house"],
    [".naming input, .naming button", "mindwar/tutorial:slip-names"],
  ],
  steps: [
    { seq: 1, say: "mindwar/tutorial:teams", see: ".seat.dawn" },
    { seq: 1, say: "mindwar/tutorial:houses", see: ".race" },
    { seq: 1, say: "mindwar/tutorial:hand", see: "#hand-gold" },
    { seq: 1, ...askFox("mindwar/tutorial:ask-wizard", "gold-wizard", "mindwar/tutorial:guess") },
    {
      seq: 2,
      ...askFox("mindwar/tutorial:ask-dragon", "gold-dragon", "mindwar/tutorial:fox-again"),
    },
    { seq: 3, say: "mindwar/tutorial:miss", see: ".middle > .scene" },
    { seq: 4, say: "mindwar/tutorial:clue-ruby", see: ".middle > .scene, #hand-ruby" },
    { seq: 5, say: "mindwar/tutorial:clue-gold", see: ".middle > .scene, #hand-gold" },
    {
      seq: 6,
      say: "mindwar/tutorial:claim",
      tap: action("claim"),
      see: "#hand-gold",
      slips: [[".askable, .slot", "mindwar/tutorial:slip-claim-first"]],
      later: [
        { say: "mindwar/tutorial:pick-gold", tap: houseOption("gold") },
        { say: "mindwar/tutorial:claim-gold", tap: CONFIRM },
      ],
    },
    {
      seq: 7,
      ...askFox(
        "mindwar/tutorial:ask-ruby",
        "ruby-dragon",
        "mindwar/tutorial:ruby-holder",
        "mindwar/tutorial:slip-lynx",
      ),
      see: "#house-gold",
    },
    { seq: 8, say: "mindwar/tutorial:exposed", see: "#hand-ruby" },
    {
      seq: 8,
      ...askFox("mindwar/tutorial:ask-iron", "iron-queen", "mindwar/tutorial:no-clue"),
    },
    { seq: 10, say: "mindwar/tutorial:ruby-stolen", see: ".middle > .scene, #house-ruby" },
    { seq: 11, say: "mindwar/tutorial:wrong-claim", see: ".middle > .scene, #house-copper" },
    { seq: 12, say: "mindwar/tutorial:iron-won", see: ".race .realm:first-of-type" },
    {
      seq: 18,
      say: "mindwar/tutorial:open-notes",
      tap: ".masthead [data-id=notes]",
      later: [
        ...readNotes("mindwar/tutorial:notes-sheet", "mindwar/tutorial:notes-panel"),
        {
          say: "mindwar/tutorial:notes-house",
          tap: ".house-tabs [data-id=silver][aria-pressed=false]",
        },
      ],
    },
    {
      seq: 18,
      say: "mindwar/tutorial:sneak",
      tap: action("sneak"),
      slips: [
        [".askable, .slot", "mindwar/tutorial:slip-sneak-first"],
        [action("claim"), "mindwar/tutorial:slip-not-ours"],
      ],
      later: [
        { say: "mindwar/tutorial:pick-silver", tap: houseOption("silver") },
        { say: "mindwar/tutorial:attack-silver", tap: CONFIRM },
      ],
    },
    { seq: 19, say: "mindwar/tutorial:won" },
    { seq: 19, say: "mindwar/tutorial:advice" },
  ],
};
