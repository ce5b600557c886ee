/** What a game can do to your rating, and saying so before a control makes that worse. */

import { say } from "../lib/words.js";
import { confirmed } from "../ui/questions.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Position } from "./source.js" */

/** Before something that gives up a win's points. @param {Position} now @param {Content} title @param {string} yes */
export const acceptsNoGain = async ({ stake, status }, title, yes) =>
  status !== "playing" ||
  !stake ||
  Boolean(stake.no_gain) ||
  confirmed(title, say("table:no-gain", { loss: stake.no_loss ? "free" : "counts" }), yes);

/** Before something that loses the game. @param {Position} now @param {Content} title @param {string} yes */
export const acceptsLoss = async ({ stake, status }, title, yes) =>
  status !== "playing" ||
  !stake ||
  Boolean(stake.no_loss) ||
  confirmed(title, say("table:counts-as-loss"), yes);
