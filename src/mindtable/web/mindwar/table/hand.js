/** Your hand: six slots for each House that you hold. A missing card is a button that asks for it. */

import { classes, focusOn, h, update, WIDE } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { button } from "../../shell/ui/controls.js";
import { picture, spoken } from "../../shell/ui/elements.js";
import { cardName, cardsOf, houseName, houseOf, teamOf } from "../cards/names.js";
import { art, crest, outline, plate } from "../cards/pictures.js";
import { hinted } from "../moves/hint.js";
import { aboutCard, cardTip, houseTip } from "./tips.js";

/** @import { Table } from "./state.js" */

/** @param {Table} table */
export function hand(table) {
  const { hand: cards, events, seat } = table.view;
  const last = events[events.length - 1];
  const taken = last?.type === "ask" && last.hit && last.seat === seat ? last.card : undefined;
  const latest = table.draft.card ?? taken;
  const openHouse = latest && houseOf(latest);
  const houses = table.houses.filter((house) => cards.some((card) => houseOf(card) === house));
  const lacking = houses.flatMap(cardsOf).filter((card) => !cards.includes(card));
  const stop =
    [table.draft.card, table.slot].find((card) => card && lacking.includes(card)) ?? lacking[0];
  const rows = houses.map((house) =>
    h(
      "div",
      {
        key: house,
        id: `hand-${house}`,
        class: classes("house", house === openHouse && "open", hinted(table, "house", house)),
        role: "group",
        "aria-label": houseName(house),
      },
      h(
        "span",
        { class: "house-name", "aria-hidden": true, ...houseTip(table, house) },
        crest(house),
        capital(house.split("-")[0]),
      ),
      cardsOf(house).map((card) =>
        cards.includes(card) ? held(table, card) : missing(table, card, card === stop),
      ),
    ),
  );
  const mode = classes("hand", table.view.legal.ask && "asking", rows.length > 6 && "full");
  const marks = { class: mode, "data-id": "hand", "aria-label": "Your hand" };
  return h("section", { ...marks, onKeyDown: arrowKeys }, rows);
}

/** @param {Table} table @param {string} card */
function held(table, card) {
  return h(
    "span",
    {
      key: card,
      id: `slot-${card}`,
      class: "slot held",
      role: "img",
      "aria-label": say("mindwar/story:in-hand", { card: cardName(card) }),
      ...cardTip(table, card),
    },
    h(
      "picture",
      null,
      h("source", { media: WIDE, srcset: art(card) }),
      picture(art(`${card}-tile`)),
    ),
    plate(card),
  );
}

/** @param {Table} table @param {string} card @param {boolean} isStop */
function missing(table, card, isStop) {
  const holder = table.holder(card);
  const side = table.side(card);
  const where = holder !== null ? table.nameOf(holder) : side && capital(side);
  const open = Boolean(table.view.legal.ask?.cards.includes(card));
  function choose() {
    const again = table.draft.card === card;
    const move = table.hints.shown?.move;
    const target = move?.type === "ask" && move.card === card ? move.target : undefined;
    table.change({ card: again ? undefined : card, target });
    if (again) return;
    document.getElementById(`slot-${card}`)?.scrollIntoView({ block: "nearest" });
    focusOn(".targets button");
  }
  return button(
    [
      spoken(`Ask for the ${cardName(card)}`),
      outline(card),
      where &&
        h(
          "span",
          { class: classes("known", holder === null ? side : teamOf(holder)) },
          spoken(", known to be with "),
          h("bdi", null, where),
        ),
    ],
    choose,
    {
      key: card,
      anchor: `slot-${card}`,
      kind: classes("slot missing", hinted(table, "card", card)),
      "aria-pressed": table.draft.card === card,
      tabIndex: isStop ? 0 : -1,
      "data-next": isStop && open ? "" : undefined,
      onFocus: () => update(table, { slot: card }),
      off: !open && whyNoAsk(table),
      about: () => aboutCard(table, card),
    },
  );
}

/** @param {Table} table */
function whyNoAsk(table) {
  const { phase, turn } = table.view;
  const reason = phase === "lead" ? phase : table.onTurn ? "nobody" : "turn";
  if (!table.source.play) return table.locked;
  return say("mindwar/story:no-ask", { reason, name: table.nameOf(turn ?? 0) });
}

/** Left and right step through the missing cards; up and down, the Houses. @param {KeyboardEvent} event */
function arrowKeys(event) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step) return;
  const here = /** @type {HTMLElement} */ (event.target);
  const slots = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".slot.missing")]);
  if (step < 0) slots.reverse();
  const anyHouse = event.key === "ArrowLeft" || event.key === "ArrowRight";
  const ahead = slots.slice(slots.indexOf(here) + 1);
  ahead.find((slot) => anyHouse || slot.parentElement !== here.parentElement)?.focus();
  event.preventDefault();
}
