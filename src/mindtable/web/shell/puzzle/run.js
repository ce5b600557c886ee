/** A solver's run: harder after a success, easier after a slip, and no puzzle twice. */

import { toast } from "../lib/draw.js";
import { browser, changeMe } from "../lib/me.js";

/** @import { PuzzleProgress } from "../lib/schema.js" */
/** @import { Shelf } from "./schema.js" */

// It settles where about three in four are solved.
const STEP_UP = 0.34;
const STEP_DOWN = 0.8;

/** With any try that the server has yet to answer. @type {Record<string, PuzzleProgress>} */
const ahead = {};
/** So that tries arrive in order. @type {Promise<unknown>} */
let sending = Promise.resolve();

/** @param {string} game @returns {PuzzleProgress} */
export const progressIn = (game) =>
  ahead[game] ??
  browser.me?.puzzles[game] ?? { level: 1, solved: 0, tried: 0, streak: 0, day: "", seen: [] };

/** @param {string} game @param {Shelf} shelf */
export function nextPuzzle(game, { by_difficulty: levels, daily }) {
  const { level, seen } = progressIn(game);
  const fit = levels[Math.floor(level) - 1].filter((id) => id !== daily);
  const unseen = fit.filter((id) => !seen.includes(id));
  const choices = unseen.length ? unseen : fit;
  return choices[Math.floor(Math.random() * choices.length)];
}

/** Only the first try at a puzzle counts. @param {string} game @param {Shelf} shelf @param {string} id @param {boolean} right */
export function score(game, shelf, id, right) {
  const was = progressIn(game);
  const isNew = !was.seen.includes(id);
  const level = was.level + (right ? STEP_UP : -STEP_DOWN);
  const attempt = {
    level: isNew ? Math.max(1, Math.min(level, shelf.by_difficulty.length + 0.9)) : was.level,
    streak: isNew ? (right ? was.streak + 1 : 0) : was.streak,
    day: id === shelf.daily ? shelf.day : was.day,
    solved: Number(isNew && right),
    tried: Number(isNew),
    seen: [id],
  };
  const [solved, tried] = [was.solved + attempt.solved, was.tried + attempt.tried];
  const now = { ...attempt, solved, tried, seen: [...was.seen, id] };
  ahead[game] = now;
  // Only this try is sent, and the server adds it to those of every device.
  sending = sending
    .then(() => changeMe({ puzzles: { [game]: attempt } }))
    .then(
      () => ahead[game] === now && delete ahead[game],
      (error) => toast(`That puzzle was not added to your record. ${error.message}`),
    );
}
