/** Your Hand, by kind, and your Memory, in order. A tap reads a card, or chooses it for the move. */

import { classes, h } from "../shell/draw.js";
import { cardButton, KIND_ORDER, KINDS, kindMark, pileMark, tally } from "./cards.js";
import { chooseCard } from "./play.js";
import { gainsOf } from "./turns.js";
import { whyClosed } from "./words.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./types.js").Card} Card */

/** How many cards fit across a desktop at full size. */
const ROOMY = 14;

/** @param {Table} table */
export function holdings(table) {
  // A pick-up from Memory or the table is sent with the card to store, but is shown at once.
  const { source, card: lifted } = table.pickup ?? {};
  const hand = [...table.view.hand, ...(lifted ? [lifted] : [])];
  const memory = table.view.memory.slice(source === "memory" ? 1 : 0);
  const fresh = lifted ? [...newCards(table), lifted] : newCards(table);
  return h(
    "div",
    {
      class: classes("mg-holdings", new Set(hand).size + memory.length > ROOMY && "mg-crowded"),
      onKeyDown: arrowKeys,
    },
    h(
      "section",
      { id: "mg-hand", class: "mg-tray", "aria-label": "Your Hand" },
      h("h2", null, pileMark("hand"), "Hand ", h("small", null, hand.length || "empty")),
      h(
        "div",
        { class: "mg-groups" },
        KIND_ORDER.map((kind) => group(table, kind, hand.map(table.card), fresh)),
      ),
    ),
    h(
      "section",
      { id: "mg-memory", class: "mg-tray", "aria-label": "Your Memory" },
      h("h2", null, pileMark("memory"), "Memory ", h("small", null, memory.length || "empty")),
      memory.length > 0 && h("h3", null, "Top first"),
      h(
        "ol",
        { class: "mg-cards" },
        memory.map((card) =>
          h(
            "li",
            null,
            cardButton(table.card(card), () => table.open({ card })),
          ),
        ),
      ),
    ),
  );
}

/** What your latest turn brought, until your next one begins. @param {Table} table */
function newCards(table) {
  const mine = table.lap.find((turn) => turn.seat === table.view.seat);
  const stale = table.onTurn && table.view.phase === "turn";
  return mine && !stale ? gainsOf(mine) : [];
}

/** @param {Table} table @param {import("./types.js").Kind} kind @param {Card[]} hand @param {string[]} fresh */
function group(table, kind, hand, fresh) {
  const cards = hand.filter((card) => card.kind === kind);
  if (!cards.length) return null;
  return h(
    "div",
    { key: kind, class: `mg-group mg-${kind}` },
    h(
      "h3",
      null,
      kindMark(kind),
      KINDS[kind][cards.length > 1 ? "many" : "one"],
      cards.length > 1 && ` ${cards.length}`,
    ),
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
  const storable = table.pickup?.store ?? table.view.legal.store?.cards ?? [];
  const open = playing
    ? Boolean(action?.targets.length)
    : stage === "store" && storable.includes(card.id);
  const chosen = draft.card === card.id;
  function tap() {
    if (!open) table.open({ card: card.id });
    else if (playing) chooseCard(table, card.id);
    else table.step({ ...draft, card: chosen ? undefined : card.id });
  }
  return cardButton(card, tap, {
    copies,
    state: classes(open && "mg-open", playing && !open && "mg-shut"),
    flag: playing && action && !open ? whyClosed(action.reason).label : isNew && "New",
    "aria-pressed": open ? chosen : undefined,
  });
}

/** @param {KeyboardEvent} event */
function arrowKeys(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const cards = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  cards[cards.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  event.preventDefault();
}
