/** The workshop's address. What it shows is the game's own. */

import { importFrom, loadGameNamed } from "../games/load.js";
import { call } from "../lib/api.js";
import { addStyles } from "../lib/files.js";
import { recognised } from "../lib/me.js";
import { say } from "../lib/words.js";
import { deadEnd } from "../ui/page.js";

/** @import { Show } from "../lib/draw.js" */

/** @param {Show} show @param {string} name */
export async function open(show, name) {
  const game = await loadGameNamed(name);
  if (!game?.workshop) return show(() => deadEnd(say("workshop:none"), say("workshop:why-none")));
  const [page, menus] = await Promise.all([
    importFrom(game, "workshop/page.js"),
    call(`workshop/${name}`),
    addStyles(`${game.folder}/workshop/workshop.css`),
    recognised(),
  ]);
  await page.open(show, game, menus);
}
