/** Your Hand, by kind, and your Memory, in order. A tap reads a card, or chooses it for the move. */

import { classes, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import {
  cardButton,
  cardList,
  counted,
  KIND_ORDER,
  kindMark,
  pileMark,
  tally,
  without,
} from "../cards/cards.js";
import { hintedCard } from "../moves/hint.js";
import { drafted } from "../moves/pay.js";
import { chooseCard } from "../moves/play.js";
import { gainsOf } from "./turns.js";

/** @import { Card, Kind } from "../schema.js" */
/** @import { Table } from "./state.js" */

/** How many different cards fit at their largest: on a phone, and across a desktop. */
const [SPARSE, ROOMY] = [9, 14];

/** @param {Table} table */
export function holdings(table) {
  const { face_up, seat } = table.view;
  // A pick-up from Memory or the table is sent with the card to store, but is shown at once.
  const { source, card: lifted, pay = [] } = table.pickup ?? {};
  const hand = [...without(table.view.hand, pay), ...(lifted ? [lifted] : [])];
  const memory = table.view.memory.slice(source === "memory" ? 1 : 0);
  const fresh = lifted ? [...newCards(table), lifted] : newCards(table);
  const places = new Set(hand).size + memory.length;
  /** @param {"hand" | "memory"} pile @param {string[]} cards */
  const heading = (pile, cards) =>
    h(
      "h2",
      null,
      pileMark(pile),
      table.gloss(`${capital(pile)} `),
      h("small", null, cards.length || "empty"),
      face_up.some((it) => it.owner === seat && it.from === pile) &&
        h("small", { class: "bad" }, say("mindgame/table:lies-face-up")),
    );
  return h(
    "div",
    {
      class: classes(
        "mg-holdings stacked",
        places <= SPARSE && "mg-sparse",
        places > ROOMY && "mg-crowded",
      ),
      onKeyDown: arrowKeys,
    },
    h(
      "section",
      { id: "mg-hand", class: "mg-tray", "data-id": "hand", "aria-label": "Your Hand" },
      heading("hand", hand),
      h(
        "div",
        { class: "mg-groups" },
        KIND_ORDER.map((kind) => group(table, kind, hand.map(table.card), fresh)),
      ),
    ),
    h(
      "section",
      { id: "mg-memory", class: "mg-tray", "aria-label": "Your Memory" },
      heading("memory", memory),
      memory.length > 0 && h("h3", null, "Top first"),
      cardList(
        memory.map((card) => table.readable(table.card(card))),
        "",
        "ol",
      ),
    ),
  );
}

/** What your latest turn brought, and those of others since, until you begin the next. @param {Table} table */
function newCards(table) {
  const { seat, mover, phase } = table.view;
  const mine = table.latestOf(seat);
  const stale = mover === seat && phase === "turn" && !table.current;
  const turns = mine && !stale ? table.turns.slice(mine.number) : [];
  return turns.flatMap((turn) => gainsOf(turn, seat));
}

/** @param {Table} table @param {Kind} kind @param {Card[]} hand @param {string[]} fresh */
function group(table, kind, hand, fresh) {
  const cards = hand.filter((card) => card.kind === kind);
  if (!cards.length) return null;
  return h(
    "div",
    { key: kind, class: `mg-group mg-${kind}` },
    h("h3", null, kindMark(kind), h("span", null, table.gloss(counted(cards.length, kind)))),
    h(
      "ul",
      { class: "mg-cards" },
      tally(cards).map(([card, copies]) =>
        h("li", { key: card.id }, handCard(table, card, copies, fresh.includes(card.id))),
      ),
    ),
  );
}

/** @param {Table} table @param {Card} card @param {number} copies @param {boolean} isNew */
function handCard(table, card, copies, isNew) {
  const { stage, draft } = table;
  const action = table.action(card.id);
  const playing = draft.plan === "play";
  const open = playing
    ? Boolean(action?.targets.length)
    : stage === "store" && table.storable.includes(card.id);
  const chosen = draft.card === card.id;
  const choosing = (playing || stage === "store") && !draft.card;
  function tap() {
    if (!open) table.open({ card: card.id });
    else if (playing) chooseCard(table, card.id);
    else table.step({ ...draft, card: chosen ? undefined : card.id });
  }
  return cardButton(card, tap, {
    copies,
    state: table.hinting
      ? hintedCard(table.hinted) === card.id && "hinted"
      : choosing && (open ? "mg-open" : "mg-shut"),
    flag: flag(table, card) ?? (isNew && "New"),
    "data-next": open && choosing ? "" : undefined,
    "aria-pressed": open ? chosen : undefined,
  });
}

/** The card's part in the Action being drafted, or hinted at. @param {Table} table @param {Card} card */
function flag(table, { id }) {
  const action = table.action(id);
  if (table.stage === "card" && action && !action.targets.length) {
    return action.reason === "too-little-chi" ? "Cannot pay" : "Not now";
  }
  const move = table.stage === "pay" ? drafted(table).payment : table.hinted;
  if (!move || !("pay" in move)) return null;
  const { pay, discount } = move;
  return pay.includes(id) ? "Pay" : discount === id ? "Show" : null;
}

/** @param {KeyboardEvent} event */
function arrowKeys(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const cards = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  cards[cards.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  event.preventDefault();
}
