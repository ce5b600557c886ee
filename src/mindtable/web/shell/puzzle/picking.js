/** Which puzzle comes next: one near the solver's level, and unlike their last few. */

/** @import { Shelf } from "./schema.js" */

/** What counts against a puzzle, in steps of difficulty. */
const COSTS = { tried: 100, sameGame: 10, sameTheme: 1.4, eachOfTheme: 0.3, chance: 0.3 };
const RECENT = { games: 20, themes: 6 };

/** @param {Shelf} shelf @param {number} level @param {string[]} seen oldest first @param {string} theme or "" for any */
export function nextPuzzle({ by_difficulty, by_game, themes, daily }, level, seen, theme) {
  /** @param {string[]} ids @param {number} last */
  const among = (ids, last) => seen.slice(-last).filter((id) => ids.includes(id)).length;
  const stale = new Set(by_game.filter((ids) => among(ids, RECENT.games)).flat());
  let best = { id: daily, cost: Infinity };
  for (const { puzzles } of themes.filter((it) => !theme || it.theme === theme)) {
    const sameness =
      COSTS.sameTheme * among(puzzles, 1) + COSTS.eachOfTheme * among(puzzles, RECENT.themes);
    for (const id of puzzles.filter((it) => it !== daily)) {
      const difficulty = by_difficulty.findIndex((ids) => ids.includes(id)) + 1;
      const cost =
        Math.abs(difficulty + 0.5 - level) + // where a solver gets seven in ten
        sameness +
        COSTS.tried * (seen.lastIndexOf(id) + 1) + // so the one tried longest ago comes back first
        COSTS.sameGame * Number(stale.has(id)) +
        COSTS.chance * Math.random();
      if (cost < best.cost) best = { id, cost };
    }
  }
  return best.id;
}
