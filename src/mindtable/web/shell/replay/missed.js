/** The sure things that a seat passed over, each a link to its puzzle. */

import { address } from "../lib/addresses.js";
import { h } from "../lib/draw.js";
import { rich } from "../lib/words.js";
import { listItems } from "../ui/elements.js";
import { replayPath } from "./source.js";

/** @import { Replay } from "./page.js" */
/** @import { Missed, Review } from "./schema.js" */

/** But for those that the coach would have left too. @param {Replay} replay @param {Review} review */
export function missed({ game, hero, id, links, heroWords }, review) {
  if (hero === null || !game.puzzles) return null;
  /** @type {Missed[] | null} */
  const found = links.answerTo(`${replayPath(id)}/puzzles?seat=${hero}`);
  const puzzles = found?.filter(({ move }) => review.moves[move - 1]?.verdict !== "best");
  if (!puzzles?.length) return null;
  const items = puzzles.map(({ puzzle, move, task }) => {
    const href = address(`puzzles/${game.game}?id=${puzzle}`);
    return h("a", { href }, h("b", null, `Move ${move}. `), task);
  });
  return h(
    "div",
    { class: "missed-puzzles" },
    h("h3", null, rich("review:missed", heroWords)),
    h("ol", null, listItems(items)),
  );
}
