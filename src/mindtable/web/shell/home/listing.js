/** What the lists of unfinished and past games share. */

import { gameNamed } from "../games/load.js";
import { classes, h } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { button, cross } from "../ui/controls.js";

/** @import { Game } from "../games/types.js" */

/** The game, and with whom. @param {Game[]} games @param {string} game @param {{name: string}[]} others */
export function titleOf(games, game, others, status = "over") {
  const title = gameNamed(games, game)?.title ?? game;
  const names = others.map((it) => it.name).join(", ");
  return say("games:title", { title, names, count: others.length, status });
}

/**
 * A hidden one keeps its place until the page is left, so that it can be brought back.
 * @param {{href: string, title: string, facts: string}} entry
 * @param {boolean} hidden
 * @param {(hidden: boolean) => void} [hide]
 */
export const listing = ({ href, title, facts }, hidden, hide) =>
  h(
    "li",
    { key: href, class: classes(hidden && "hidden") },
    hidden
      ? h("p", { role: "status" }, `${title} is hidden.`)
      : h("a", { href }, h("b", null, title), h("span", null, facts)),
    hide &&
      (hidden
        ? button("Undo", () => hide(false), { id: "undo", kind: "tool" })
        : cross(`Hide ${title} from this list`, () => hide(true))),
  );
