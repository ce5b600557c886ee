/** A solver's run: harder after a success, easier after a slip, and no puzzle twice. */

import { keep, recall } from "../lib/storage.js";

/** @import { Shelf } from "./schema.js" */

/** @typedef {{level: number, solved: number, tried: number, streak: number, day: string, seen: string[]}} Progress */

// It settles where about three in four are solved.
const STEP_UP = 0.34;
const STEP_DOWN = 0.8;
const MOST_SEEN = 600;

/** @param {string} game @returns {Progress} */
export const progressIn = (game) => ({
  ...{ level: 1, solved: 0, tried: 0, streak: 0, day: "", seen: [] },
  ...recall(`puzzles:${game}`),
});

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
  const day = id === shelf.daily ? shelf.day : was.day;
  const level = was.level + (right ? STEP_UP : -STEP_DOWN);
  const counted = was.seen.includes(id) || {
    level: Math.max(1, Math.min(level, shelf.by_difficulty.length + 0.9)),
    solved: was.solved + Number(right),
    tried: was.tried + 1,
    streak: right ? was.streak + 1 : 0,
    seen: [...was.seen, id].slice(-MOST_SEEN),
  };
  keep(`puzzles:${game}`, Object.assign(was, counted, { day }));
}
