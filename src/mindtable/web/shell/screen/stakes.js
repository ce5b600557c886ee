/** What a game can do to your rating, and saying so before a control makes that worse. */

import { confirmed } from "../ui/questions.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Unrated } from "../lib/schema.js" */
/** @import { Position } from "./source.js" */

/** @type {Record<Unrated, string>} */
export const UNRATED = {
  "called-off": "it was called off",
  practice: "it became practice",
  cards: "its cards are a custom set",
  rules: "its limit is lower than the usual one",
  bots: "a bot in it has no rating",
  "no-player": "nobody with a rating was dealt in",
  twice: "one player had two seats",
  away: "someone who was dealt in never came",
  early: "it is from before ratings",
  hints: "you took a hint",
  "stand-in": "a bot made most of your moves",
  seats: "your seat changed hands",
  host: "as host, you changed who played a hand",
  merged: "it began under a rating that gave way in a merge",
};

/** Before something that gives up a win's points. @param {Position} now @param {Content} title @param {string} yes */
export const acceptsNoGain = async ({ stake, status }, title, yes) =>
  status !== "playing" ||
  !stake ||
  Boolean(stake.no_gain) ||
  confirmed(
    title,
    `Winning this game will then not raise your rating.${stake.no_loss ? "" : " Losing it still counts."}`,
    yes,
  );

/** Before something that loses the game. @param {Position} now @param {Content} title @param {string} yes */
export const acceptsLoss = async ({ stake, status }, title, yes) =>
  status !== "playing" ||
  !stake ||
  Boolean(stake.no_loss) ||
  confirmed(title, "This game is rated, so that counts as a loss and lowers your rating.", yes);
