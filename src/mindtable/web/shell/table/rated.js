/** Whether a table's game is rated: in a word for its header, and in full on a tap. */

import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { UNRATED } from "../screen/stakes.js";
import { note } from "../ui/elements.js";
import { explains } from "../ui/tips.js";

/** @import { PastGame, Snapshot } from "../lib/schema.js" */

/** @param {Snapshot} now @returns {[string, string]} */
function standing({ unrated, stake, seat, status }) {
  if (unrated) return ["Unrated", `This game is not rated: ${UNRATED[unrated]}.`];
  if (seat === null || status === "lobby") return ["Rated", "This game counts for ratings."];
  if (!stake) return ["Unrated for you", "This game is rated for those who were dealt into it."];
  const { no_gain: noGain, no_loss: noLoss } = stake;
  if (noGain && noLoss) return ["Unrated for you", `It is not rated for you: ${UNRATED[noGain]}.`];
  if (noGain)
    return ["Only a loss counts", `A win will not raise your rating: ${UNRATED[noGain]}.`];
  if (noLoss)
    return ["Only a win counts", `A loss will not lower your rating: ${UNRATED[noLoss]}.`];
  return [
    "Rated",
    "A win raises your rating, and a loss lowers it. With no move for two weeks the game ends, and against bots that is a loss.",
  ];
}

/** @param {() => Snapshot} now */
export function ratedMark(now) {
  const attributes = { type: "button", class: "rated", "data-id": "rated" };
  const tip = explains(() => h("p", null, standing(now())[1]));
  return h("button", { ...attributes, ...tip }, standing(now())[0]);
}

/** What a finished game came to. @param {PastGame | undefined} placing */
export function ratingNote(placing) {
  if (!placing || placing.result === "called-off") return null;
  const { rating, change, unrated } = placing;
  const by = change ? `, ${change > 0 ? "up" : "down"} ${Math.abs(change)}` : "";
  const words =
    rating === null
      ? unrated && `Not rated: ${UNRATED[unrated]}. `
      : `Your rating is now ${rating}${by}. `;
  return note(words, h("a", { href: address("me/games") }, "Your games"));
}
