/** The steps of the Mind War tutorial. Its game is in `mindtable/mindwar/tutorial.py`. */

import {
  action,
  ask,
  CONFIRM,
  FIRST_ASK,
  houseOption,
  OTHER_CARD,
  readNotes,
  SECOND_ASK,
} from "./cues.js";

/** @import { Script } from "../../shell/tutorial/types.js" */

/** @type {Script} */
export const mindWar = {
  slips: [
    OTHER_CARD,
    [".targets [aria-pressed=false]", "mindwar/tutorial:slip-opponent"],
    [action("claim"), "mindwar/tutorial:slip-claim"],
    [action("sneak"), "mindwar/tutorial:slip-sneak"],
    [".house-options button", "mindwar/tutorial:slip-house"],
    [".naming input, .naming button", "mindwar/tutorial:slip-names"],
  ],
  steps: [
    { seq: 1, say: "mindwar/tutorial:teams", see: ".seat.dawn" },
    { seq: 1, say: "mindwar/tutorial:houses", see: ".realms" },
    { seq: 1, say: "mindwar/tutorial:hand", see: "#hand-gold" },
    { seq: 1, say: "mindwar/tutorial:ask-wizard", tap: "#slot-gold-wizard", later: FIRST_ASK },
    { seq: 2, say: "mindwar/tutorial:ask-dragon", tap: "#slot-gold-dragon", later: SECOND_ASK },
    { seq: 3, say: "mindwar/tutorial:miss", see: ".news" },
    { seq: 4, say: "mindwar/tutorial:clue-ruby", see: ".news, #slot-ruby-dragon" },
    { seq: 5, say: "mindwar/tutorial:clue-gold", see: ".news, #slot-gold-dragon" },
    {
      seq: 6,
      say: "mindwar/tutorial:claim",
      tap: action("claim"),
      see: "#hand-gold",
      slips: [[".slot.missing", "mindwar/tutorial:slip-claim-first"]],
      later: [
        { say: "mindwar/tutorial:pick-gold", tap: houseOption("gold") },
        { say: "mindwar/tutorial:claim-gold", tap: CONFIRM },
      ],
    },
    {
      seq: 7,
      say: "mindwar/tutorial:ask-ruby",
      tap: "#slot-ruby-dragon",
      see: "#house-gold",
      later: ask("Fox", "mindwar/tutorial:ruby-holder", {
        notOthers: "mindwar/tutorial:slip-lynx",
      }),
    },
    { seq: 8, say: "mindwar/tutorial:exposed", see: "#hand-ruby" },
    {
      seq: 8,
      say: "mindwar/tutorial:ask-iron",
      tap: "#slot-iron-queen",
      later: ask("Fox", "mindwar/tutorial:no-clue"),
    },
    { seq: 10, say: "mindwar/tutorial:ruby-stolen", see: ".news, #house-ruby" },
    { seq: 11, say: "mindwar/tutorial:wrong-claim", see: ".news, #house-copper" },
    { seq: 12, say: "mindwar/tutorial:iron-won", see: ".realms ul:first-child" },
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
        [".slot.missing", "mindwar/tutorial:slip-sneak-first"],
        [action("claim"), "mindwar/tutorial:slip-not-ours"],
      ],
      later: [
        { say: "mindwar/tutorial:pick-silver", tap: houseOption("silver") },
        { say: "mindwar/tutorial:attack-silver", tap: CONFIRM },
      ],
    },
    {
      seq: 19,
      say: "mindwar/tutorial:won",
      later: [{ say: "mindwar/tutorial:all-right", tap: "[data-id=continue]" }],
    },
    { seq: 19, say: "mindwar/tutorial:advice" },
  ],
};
