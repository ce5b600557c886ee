/** How far this browser has got in each tutorial, and the links that offer one. */

import { address } from "../lib/addresses.js";
import { classes, h } from "../lib/draw.js";
import { browser } from "../lib/me.js";
import { keep, keptUnder, recall } from "../lib/storage.js";

/** @import { Game } from "./types.js" */

/** @param {Game} game @returns {{step: number, finished: boolean}} */
export const progress = ({ game }) => ({ step: 0, finished: false, ...recall(`tutorial:${game}`) });

/** @param {Game} game @param {{step?: number, finished?: boolean}} changes */
export function noteProgress(game, changes) {
  keep(`tutorial:${game.game}`, { ...progress(game), ...changes });
}

/** Whether to put the tutorial first: until it, or a game, has been finished here. @param {Game} game */
export const isNewTo = (game) =>
  game.tutorial &&
  !progress(game).finished &&
  !browser.me?.ratings[game.game] &&
  !keptUnder("table:").some(([, table]) => table?.over && table.game === game.game);

/**
 * Null for a game that has no tutorial.
 * @param {Game} game
 * @param {{kind?: string, table?: string}} [options] `table` is the one to come back to
 */
export function tutorialLink(game, { kind, table } = {}) {
  if (!game.tutorial) return null;
  const { step, finished } = progress(game);
  const fresh = isNewTo(game) ? "Learn in five minutes" : "Tutorial";
  const way = table ? `?table=${encodeURIComponent(table)}` : "";
  return h(
    "a",
    {
      class: classes("button", kind),
      href: address(`learn/${game.game}${way}`),
      onClick: () => finished && noteProgress(game, { step: 0 }),
    },
    step && !finished ? "Resume the tutorial" : fresh,
  );
}
