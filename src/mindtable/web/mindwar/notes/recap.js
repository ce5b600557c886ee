/** What happened while the bots played on to your turn: what matters most to you comes first. */

import { h } from "../../shell/lib/draw.js";
import { listed } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { recapOf } from "../../shell/screen/layout.js";
import { button, primary, textButton } from "../../shell/ui/controls.js";
import { listItems } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { cardsNamed, houseName, houseOf, teamOf } from "../cards/names.js";
import { isDeclaration, sentence, teamName } from "../table/sentences.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { AskEvent, ClaimEvent, SneakEvent } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

const MOST_SHOWN = 4;

/** Null unless the bots have just played on, through more than the news has room for. @param {Table} table @returns {Content[] | null} */
export function recap(table) {
  const { events, seat, hand, houses } = table.view;
  const since = events.slice(table.lastOwnMove + 1);
  if (!table.page.skipped?.() || !table.onTurn || since.length <= 2) return null;
  const asks = since.filter((event) => event.type === "ask");
  const lost = asks.filter((ask) => ask.hit && ask.target === seat);
  const declared = since.filter(isDeclaration).map((event) => verdict(table, event));
  const last = asks.slice(table.now.memory === "classic" ? -2 : -1).reverse();

  if (table.now.memory === "classic") {
    const cards = lost.map((ask) => ask.card);
    const losses = lost.length ? [rich("mindwar/story:you-lost", { cards: named(cards) })] : [];
    return [...losses, ...declared, ...last.map((ask) => sentence(table, ask))];
  }
  const open = asks.filter((ask) => !houses[houseOf(ask.card)]);
  const kept = open.filter(
    (ask, n) => ask.hit && !open.slice(n + 1).some((it) => it.hit && it.card === ask.card),
  );
  /** @param {string} id @param {ReturnType<typeof gathered>} groups */
  const told = (id, groups) =>
    groups.map(({ who, cards }) => rich(id, { mover: table.who(who), cards: named(cards) }));
  /** @param {boolean} yours whether of the Houses that you hold */
  function holdings(yours) {
    /** @param {AskEvent} ask */
    const counts = (ask) => hand.some((card) => houseOf(card) === houseOf(ask.card)) === yours;
    const gains = gathered(kept.filter((ask) => counts(ask) && !lost.includes(ask)));
    const misses = gathered(
      open.filter(
        (ask) =>
          counts(ask) && !ask.hit && !(ask.seat === last[0].seat && ask.card === last[0].card),
      ),
    );
    return [...told("mindwar/story:now-has", gains), ...told("mindwar/story:in-vain", misses)];
  }
  const robbers = gathered(lost, (ask) => ask.seat);
  return [
    ...told("mindwar/story:took-yours", robbers),
    ...declared,
    ...last.filter((ask) => !ask.hit && open.includes(ask)).map((ask) => sentence(table, ask)),
    ...holdings(true),
    ...holdings(false),
  ];
}

/** The cards asked for, by asker and House, fewest first. @param {AskEvent[]} asks @param {(ask: AskEvent) => unknown} [by] */
function gathered(asks, by = (ask) => [ask.seat, houseOf(ask.card)]) {
  /** @type {Record<string, {who: number, cards: string[]}>} */
  const groups = {};
  for (const ask of asks) {
    const key = `${by(ask)}`;
    groups[key] ??= { who: ask.seat, cards: [] };
    if (!groups[key].cards.includes(ask.card)) groups[key].cards.push(ask.card);
  }
  return Object.values(groups).sort((a, b) => a.cards.length - b.cards.length);
}

/** @param {string[]} cards */
function named(cards) {
  const houses = [...new Set(cards.map(houseOf))];
  const groups = houses.map((house) => cards.filter((card) => houseOf(card) === house));
  const joint = groups.length < cards.length ? ", and " : " and ";
  return listed(
    groups.map((group) => h("b", null, cardsNamed(group))),
    joint,
  );
}

/** @param {Table} table @param {ClaimEvent | SneakEvent} event */
function verdict(table, { type, seat, house, winner }) {
  const how = winner === "void" ? winner : winner === teamOf(seat) ? type : "mistake";
  const [name, team] = [h("b", null, houseName(house)), winner !== "void" && teamName(winner)];
  return rich("mindwar/story:settled", { how, team, house: name, mover: table.who(seat) });
}

/** In place of the latest moves. @param {Table} table */
export function recapPanel(table) {
  const lines = recap(table) ?? [];
  const moves = table.view.events.length - table.lastOwnMove - 1;
  const more = lines.length - MOST_SHOWN;
  const rest = more > 0 && textButton(`${more} more`, () => table.change({ sheet: "recap" }));
  return recapOf([say("mindwar/story:meanwhile", { moves }), rest], lines.slice(0, MOST_SHOWN));
}

/** @param {Table} table */
export function recapSheet(table) {
  const lines = recap(table);
  const log =
    table.now.memory !== "classic" && button("Every move", () => table.change({ sheet: "log" }));
  return (
    lines &&
    sheet("recap", {
      title: "Meanwhile",
      close: table.closeSheet,
      body: h("ul", { class: "recap-all" }, listItems(lines)),
      foot: [log, primary("Continue", table.closeSheet)],
    })
  );
}
