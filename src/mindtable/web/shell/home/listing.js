/** What the lists of unfinished and past games share. */

import { gameNamed } from "../games/load.js";
import { classes, h } from "../lib/draw.js";
import { button, cross } from "../ui/controls.js";

/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */

/** The game, and with whom. @param {Game[]} games @param {Snapshot} table */
export function tableTitle(games, { game, seats, seat: mine, status }) {
  const title = gameNamed(games, game)?.title ?? game;
  const others = seats.flatMap((it, number) => (it && !it.bot && number !== mine ? [it.name] : []));
  if (others.length) return `${title} with ${others.join(", ")}`;
  return status === "lobby" ? title : `${title} with bots`;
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
