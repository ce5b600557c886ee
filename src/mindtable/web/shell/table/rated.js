/** Whether a table's game is rated: in a word for its header, and in full on a tap. */

import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { note } from "../ui/elements.js";
import { explains } from "../ui/tips.js";

/** @import { PastGame, Snapshot } from "../lib/schema.js" */

/** Which results count for you, and why any does not. @param {Snapshot} now @returns {Record<string, string>} */
function standing({ unrated, stake, seat, status }) {
  if (unrated) return { counts: "none", why: unrated };
  if (seat === null || status === "lobby") return { counts: "all" };
  if (!stake) return { counts: "others" };
  if (stake.no_gain) return { counts: stake.no_loss ? "neither" : "loss", why: stake.no_gain };
  return stake.no_loss ? { counts: "win", why: stake.no_loss } : { counts: "both" };
}

/** @param {() => Snapshot} now */
export function ratedMark(now) {
  const attributes = { type: "button", class: "rated", "data-id": "rated" };
  const tip = explains(() => h("p", null, say("table:about-rated", standing(now()))));
  return h("button", { ...attributes, ...tip }, say("table:rated", standing(now())));
}

/** What a finished game came to. @param {PastGame | undefined} placing */
export function ratingNote(placing) {
  if (!placing || placing.result === "called-off") return null;
  const { rating, change, unrated } = placing;
  const now = { rating: `${rating}`, way: Math.sign(change ?? 0), by: Math.abs(change ?? 0) };
  const why = unrated && say("table:not-rated", { why: unrated });
  const words = rating === null ? why : say("table:new-rating", now);
  return note(words, " ", h("a", { href: address("me/games") }, "Your games"));
}
