/** A seat's missed chances, as a run. All of it is in the address, so it outlasts a reload. */

import { address } from "../lib/addresses.js";

/** @import { Solving } from "./source.js" */

/** Null for one of the site's own puzzles. @param {Solving} solving @param {string[]} listed the ids that the review gave */
export function runOf({ puzzle, first: { view } }, listed) {
  const [replay, at] = puzzle.split("-");
  if (!at) return null;
  const ids = listed.includes(puzzle) ? [...new Set(listed)] : [puzzle];
  const place = ids.indexOf(puzzle) + 1;
  const review = address(`replay/${replay}?move=${view.events.length + 1}&seat=${view.seat}`);
  return { ids, place, review, next: ids[place] };
}
