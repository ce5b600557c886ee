/** At a table that was dealt to try a designer's card, the way back to that card. */

import { h } from "../lib/draw.js";
import { workshopAddress } from "../lib/sets.js";
import { recallTable } from "../lib/storage.js";
import { rich, say } from "../lib/words.js";
import { named, strip } from "../ui/elements.js";

/** @import { TablePage } from "./page.js" */

/** @param {TablePage} page */
export function wayBack({ live }) {
  const { trial } = recallTable(live.id);
  if (!trial) return null;
  const { game, rules, view } = /** @type {{game: string, rules: any, view: any}} */ (live.now);
  const card = rules.cards.cards.find((/** @type {{id: string}} */ it) => it.id === trial.card);
  return strip(
    rich("sets:trying", { card: named(card?.name), round: view?.round ?? 0 }),
    h("a", { class: "link", href: workshopAddress(game, trial) }, say("sets:back")),
  );
}
