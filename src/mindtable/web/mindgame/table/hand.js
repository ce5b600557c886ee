/** Your Hand, fanned in rows, and your Memory, a pile beside it. */

import { classes, h, isWide, update } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { fitted } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { toggleTip } from "../../shell/ui/tips.js";
import {
  byKind,
  cardButton,
  cardList,
  pileMark,
  small,
  summary,
  tally,
  without,
} from "../cards/cards.js";
import { drafted, payWith } from "../moves/pay.js";
import { chooseCard } from "../moves/play.js";
import { noted } from "./counsel.js";
import { gainsOf } from "./turns.js";

/** @import { Card } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** So many cards lie in a row at their largest, and so many before they are slivers. */
const [LARGE, LEGIBLE] = [4, 7];

/** @param {Table} table */
export function holdings(table) {
  const { hand: held, memory: stored } = table.shown;
  // A pick-up from Memory or the table is sent with the card to store, but is shown at once.
  const { source, card: lifted, pay = [] } = table.pickup ?? {};
  const hand = [...without(held, pay), ...(lifted ? [lifted] : [])];
  const fresh = lifted ? [...newCards(table), lifted] : newCards(table);
  const stacks = tally(hand.map(table.card).sort(byKind));
  const rows = isWide() ? [stacks] : inTwoRows(stacks);
  // The Memory has a place in the first row.
  const across = Math.max(rows[0].length + 1, rows[1]?.length ?? 0);
  const fans = rows.map((row) =>
    h(
      "ul",
      { class: "mg-fan" },
      row.map(([card, copies], n) =>
        h(
          "li",
          { key: card.id, style: { "--lean": (2 * n + 1 - row.length) / Math.max(row.length, 4) } },
          handCard(table, card, copies, fresh.includes(card.id)),
        ),
      ),
    ),
  );
  const crowded = across > LEGIBLE * (isWide() ? 2 : 1);
  return h(
    "div",
    {
      class: classes("mg-holdings", crowded && "mg-crowded"),
      ref: fitted,
      style: { "--across": across },
      onKeyDown: arrowKeys,
    },
    h("section", { id: "mg-hand", "data-id": "hand", "aria-label": "Your Hand" }, fans),
    memoryPile(table, stored.slice(source === "memory" ? 1 : 0).map(table.card)),
  );
}

/** What can be played lies nearest the thumb, as far as even rows allow. @param {[Card, number][]} stacks */
function inTwoRows(stacks) {
  const longest = Math.max(LARGE, Math.ceil((stacks.length + 1) / 2));
  const unplayable = stacks.filter(([card]) => !("cost" in card)).length;
  const split = Math.min(Math.max(unplayable, stacks.length - longest), longest - 1);
  return [stacks.slice(0, split), stacks.slice(split)];
}

/** @param {Table} table @param {Card[]} cards top first */
function memoryPile(table, cards) {
  const title = say("mindgame/moves:memory", { count: cards.length });
  const close = () => update(table, { leafing: false });
  const pile = say("mindgame/moves:pile", { count: cards.length });
  const parts = [cards.length ? small(cards[0]) : pileMark("memory"), h("b", null, " ", pile)];
  const body = [
    cardList(cards.map(small), "mg-spread", "ol"),
    note(table.gloss(table.term("memory").means)),
  ];
  return [
    button(parts, () => update(table, { leafing: true }), {
      anchor: "mg-memory",
      kind: classes("mg-memory", cards.length > 1 && "mg-stacked"),
    }),
    table.leafing && sheet("memory", { title, close, body }),
  ];
}

/** What your latest turn brought, and those of others since, until you begin the next. @param {Table} table */
function newCards(table) {
  const { seat, mover, phase } = table.view;
  const mine = table.latestOf(seat);
  const stale = mover === seat && phase === "turn" && !table.current;
  const turns = mine && !stale ? table.turns.slice(mine.number) : [];
  return turns.flatMap((turn) => gainsOf(turn, seat));
}

/** What a tap does, if the card has a part in this step. @param {Table} table @param {string} id */
function useOf(table, id) {
  const { stage, draft } = table;
  if (stage === "store" && table.storable.includes(id))
    return () => table.step({ ...draft, card: draft.card === id ? undefined : id });
  if (draft.plan === "meditate") return null;
  if (draft.card === id) return () => table.step({});
  return table.action(id)?.targets.length ? () => chooseCard(table, id) : payWith(table, id);
}

/** Any other tap reads it. @param {Table} table @param {Card} card @param {number} copies @param {boolean} isNew */
function handCard(table, card, copies, isNew) {
  const { id } = card;
  const use = useOf(table, id);
  const action = table.draft.plan === "meditate" ? undefined : table.action(id);
  const part = partOf(table, id);
  const hint = /** @type {{card?: string, store?: string} | undefined} */ (table.hinted);
  const chosen = table.draft.card === id;
  const open = Boolean(use) && !table.draft.card && !table.hinting;
  const about = () => h("div", { class: "mg-read" }, summary(card));
  const anchor = `mg-held-${id}`;
  const read = () => toggleTip(/** @type {Element} */ (document.getElementById(anchor)), about);
  return cardButton(card, use ?? read, {
    anchor,
    copies,
    state: classes(
      open && "mg-open",
      action && !use && "mg-shut",
      copies > 1 && "mg-stacked",
      (hint?.card ?? hint?.store) === id ? "hinted" : noted(table, "cards", id),
    ),
    flag: part || (isNew && !table.draft.card && say("mindgame/moves:new")),
    "data-next": open ? "" : undefined,
    "aria-pressed": use || part ? chosen || Boolean(part) : undefined,
    off: action && !use && say("mindgame/moves:closed", { reason: action.reason ?? "other" }),
    about,
  });
}

/** The card's part in the payment that is drafted, or hinted at. @param {Table} table @param {string} id */
function partOf(table, id) {
  const move = table.stage === "pay" ? drafted(table).payment : table.hinted;
  if (!move || !("pay" in move)) return null;
  const copies = move.pay.filter((it) => it === id).length;
  return (copies > 0 || move.discount === id) && say("mindgame/moves:part", { copies });
}

/** @param {KeyboardEvent} event */
function arrowKeys(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const cards = [...document.querySelectorAll("#mg-hand button, #mg-memory")];
  const at = cards.indexOf(/** @type {Element} */ (event.target));
  if (!step || at < 0) return;
  /** @type {HTMLElement | undefined} */ (cards[at + step])?.focus();
  event.preventDefault();
}
