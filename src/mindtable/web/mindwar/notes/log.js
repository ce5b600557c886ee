/** The log of every move. */

import { classes, h } from "../../shell/lib/draw.js";
import { note } from "../../shell/ui/elements.js";
import { illustration } from "../table/board.js";
import { sentence } from "../table/sentences.js";

/** @import { Table } from "../table/state.js" */

/** Newest first. @param {Table} table */
export function log(table) {
  const { events } = table.view;
  const rows = events.map((event, n) =>
    h(
      "li",
      { key: n, class: classes(table.missed(n) && "missed") },
      h("small", null, n + 1),
      illustration(table, event),
      h("span", null, sentence(table, event)),
    ),
  );
  return rows.length ? h("ol", { class: "log" }, rows.reverse()) : note("No moves yet.");
}
