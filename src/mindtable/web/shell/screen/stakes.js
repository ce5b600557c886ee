/** What a game can do to your rating, and saying so before a control makes that worse. */

import { confirmed } from "../ui/questions.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Position } from "./source.js" */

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
