/** A solver's record at one game's puzzles. Their level moves as an Elo rating does. */

import { puzzleRating } from "../games/results.js";
import { browser, changeMe, recognise } from "../lib/me.js";

/** @import { PuzzleProgress } from "../lib/schema.js" */

const LEVELS = { least: 1, most: 6 };
/** The most that a try can move a level. It shrinks as tries add up. */
const STAKE = { first: 1, lessEachTry: 0.04, least: 0.2 };

/** @param {string} game @returns {PuzzleProgress} */
export const progressIn = (game) =>
  browser.me?.puzzles[game] ?? { level: 1, solved: 0, tried: 0, streak: 0, day: "", seen: [] };

/**
 * Only the first try at a puzzle counts. Gives the rating before and after it, if this was that.
 * @param {string} game
 * @param {{id: string, difficulty: number, right: boolean, day: string}} outcome `day` is "" but for the daily one
 */
export async function score(game, { id, difficulty, right, day }) {
  await recognise(); // another window may have moved the level
  const was = progressIn(game);
  const isNew = !was.seen.includes(id);
  const from = puzzleRating(was.level);
  const expected = 1 / (1 + 10 ** ((puzzleRating(difficulty) - from) / 400));
  const stake = Math.max(STAKE.least, STAKE.first - STAKE.lessEachTry * was.tried);
  const moved = was.level + stake * (Number(right) - expected);
  const level = Math.max(LEVELS.least, Math.min(moved, LEVELS.most));
  const streak = right ? was.streak + 1 : 0;
  // Only this try is sent, and the server adds it to those of every device.
  const first = { level, streak, solved: Number(right), tried: 1, day, seen: [id] };
  const again = { ...was, solved: 0, tried: 0, day, seen: [id] };
  if (isNew || day > was.day) await changeMe({ puzzles: { [game]: isNew ? first : again } });
  return isNew ? { id, from, to: puzzleRating(level) } : null;
}
