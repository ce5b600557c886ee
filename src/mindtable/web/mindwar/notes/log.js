/** The log of every move. A run that told nothing new is one line, which unfolds. */

import { classes, h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { listItems, note } from "../../shell/ui/elements.js";
import { illustration } from "../table/news.js";
import { sentence } from "../table/sentences.js";

/** @import { Table } from "../table/state.js" */

/** Newest first. @param {Table} table */
export function log(table) {
  const { events } = table.view;
  const rows = events.map((event, n) => {
    const [from, to] = table.quietRun(n) ?? [n, n];
    if (to - from > 1) return n === from && quietRow(table, from, to);
    return h(
      "li",
      { key: n, class: classes(table.missed(n) && "missed") },
      h("small", null, n + 1),
      illustration(table, event),
      h("span", null, sentence(table, event)),
    );
  });
  return rows.length
    ? h("ol", { class: "log" }, rows.reverse())
    : note(say("mindwar/story:no-moves"));
}

/** @param {Table} table @param {number} from @param {number} to */
function quietRow(table, from, to) {
  const asks = table.view.events.slice(from, to).reverse();
  const list = () => h("ul", null, listItems(asks.map((ask) => sentence(table, ask))));
  const title = say("mindwar/story:quiet", { asks: to - from });
  return h("li", { key: from, class: "quiet" }, table.fold(title, list, `quiet-${from}`));
}
