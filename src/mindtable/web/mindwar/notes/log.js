/** The log of every move. A run that told nothing new is one line, which unfolds. */

import { classes, h } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { listItems, note } from "../../shell/ui/elements.js";
import { Component } from "../../vendor/preact.module.js";
import { teamOf } from "../cards/names.js";
import { coin, crest, tile } from "../cards/pictures.js";
import { sentence } from "../table/sentences.js";

/** @import { GameEvent } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @typedef {{table: Table, event: GameEvent, n: number, missed: boolean, seats: unknown}} RowProps */

/** The table is drawn again at every beat, which a long log must not slow. @extends {Component<RowProps>} */
class Row extends Component {
  /** @param {RowProps} next */
  shouldComponentUpdate({ event, missed, seats }) {
    return event !== this.props.event || missed !== this.props.missed || seats !== this.props.seats;
  }

  render() {
    const { table, event, n, missed } = this.props;
    const art =
      "card" in event
        ? tile(event.card)
        : "house" in event
          ? crest(event.house)
          : coin(teamOf(event.target));
    const words = h("span", null, sentence(table, event));
    return h("li", { class: classes(missed && "missed") }, h("small", null, n + 1), art, words);
  }
}

/** Newest first. @param {Table} table */
export function log(table) {
  const { events } = table.shown;
  const rows = events.map((event, n) => {
    const [from, to] = table.quietRun(n) ?? [n, n];
    if (to - from > 1) return n === from && quietRow(table, from, to);
    return h(Row, { key: n, table, event, n, missed: table.missed(n), seats: table.seats });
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
