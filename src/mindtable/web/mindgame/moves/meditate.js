/** A Meditation: draw Chi, pick a card up, then store one. */

import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { cardName, cardNames, cardSum, token } from "../cards/cards.js";
import { gainsOf } from "../table/turns.js";
import { backButton, buttons, commit, option } from "./buttons.js";

/** @import { LegalPickup } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** What this Meditation has brought from a stack. @param {Table} table @param {"chi" | "inspiration"} stack */
const drawn = (table, stack) =>
  table.current?.move ? gainsOf(table.current, table.view.seat, stack) : [];

/** A card that you know is only lifted, and is sent with the card to store. @param {Table} table @param {LegalPickup} pickup */
const take = (table, { source, store }) =>
  store
    ? table.step({ ...table.draft, source })
    : table.play({ type: "pickup", source, store: null });

/** The first that is open, unless it has a price. @param {Table} table */
export function takeUsual(table) {
  const { pickup, store } = table.view.legal;
  return table.stage === "pickup" && !store && take(table, pickup[0]);
}

/** One that goes on to the usual pick-up, and one that stops for you to choose. @param {Table} table @param {boolean} primary */
export function meditateButtons(table, primary) {
  const { legal, memory, inspiration_count: left } = table.view;
  const { ownBeing: being, locked: off } = table;
  const sources = [left && "inspiration", memory.length && "memory", being && "being"].filter(
    Boolean,
  );
  /** @param {boolean} usual */
  function begin(usual) {
    table.usualAt = usual && legal.meditate ? table.now.seq + 1 : -1;
    if (legal.meditate) return table.play({ type: "meditate" });
    table.step({ plan: "meditate" });
    if (usual) takeUsual(table);
  }
  /** @param {unknown} source @param {boolean} usual @param {object} marks */
  const way = (source, usual, marks) =>
    option(
      say("mindgame/moves:meditate"),
      say("mindgame/moves:meditation", { source: `${source}` }),
      () => begin(usual),
      { off, ...marks },
    );
  const other = sources.length > 2 ? "choice" : sources[1];
  return [
    other && way(other, false, { id: "pick-up" }),
    way(sources[0], true, { id: "meditate", primary }),
  ];
}

/** @param {Table} table */
export function pickupStep(table) {
  const { legal, phase } = table.view;
  const { ownBeing: being } = table;
  if (table.usualAt === table.now.seq) return prompt(say("mindgame/moves:meditating"));
  const chi = drawn(table, "chi");
  const sources = /** @type {const} */ (["inspiration", "memory", "being"]).map((source) => {
    const open = legal.pickup.find((it) => it.source === source);
    const place = source === "being" && being ? "stuck" : source;
    const unseen = say("mindgame/moves:source-label", {
      source: place,
      count: open?.count ?? "closed",
    });
    const pay = open?.pay ?? [];
    const price = say("mindgame/moves:pay", { count: pay.length, cards: cardSum(table, pay) });
    const card = open?.card && table.card(open.card);
    const detail = pay.length ? price : card ? card.name : unseen;
    return option(capital(source), detail, () => open && take(table, open), {
      id: source,
      art: card && token(card),
      off: open ? table.locked : say("mindgame/moves:nothing-there", { source: place }),
      primary: open === legal.pickup[0],
    });
  });
  const pass = () => table.step({ ...table.draft, source: "none" });
  const fate = legal.pickup.some((it) => it.source === "being") ? "rescued" : "lost";
  return [
    prompt(
      rich("mindgame/moves:pick-up", { count: chi.length, cards: cardNames(table, chi) }),
      being &&
        legal.fleeting &&
        rich("mindgame/moves:leaves", { fate, card: cardName(table, being) }),
    ),
    buttons(
      phase === "turn" ? backButton(table, {}) : table.hints.button(),
      sources,
      legal.store && button(say("mindgame/moves:pick-up-nothing"), pass, { id: "none" }),
    ),
  ];
}

/** @param {Table} table */
export function storeStep(table) {
  const { legal, phase } = table.view;
  const { plan, source, card } = table.draft;
  const { pickup, storable, ownBeing: being } = table;
  const required = legal.store?.required;
  /** @param {string | null} stored */
  const move = (stored) =>
    pickup ? { type: "pickup", source, store: stored } : { type: "store", card: stored };

  if (card) {
    const memory = required ? "new" : "begun";
    return [
      prompt(rich("mindgame/moves:store-it", { memory, card: cardName(table, card) })),
      buttons(
        backButton(table, { plan, source }),
        commit(table, say("mindgame/moves:confirm-store", { memory }), move(card)),
      ),
    ];
  }
  if (required) {
    return [
      prompt(rich("mindgame/moves:start-memory"), say("mindgame/moves:still-count")),
      buttons(table.hints.button()),
    ];
  }
  const chi = drawn(table, "chi");
  const hasPicked = table.current?.parts.some(
    ({ event }) => event.type === "pickup" && event.seat === table.view.seat,
  );
  const picked = pickup?.card ?? (hasPicked && drawn(table, "inspiration").pop());
  const news = picked
    ? rich("mindgame/moves:picked-up", { card: cardName(table, picked) })
    : rich("mindgame/moves:no-pick-up", {
        count: chi.length,
        cards: cardNames(table, chi),
        why: source ? "passed" : "closed",
      });
  const store = storable.length ? "open" : table.view.hand.length && being ? "forbidden" : "none";
  return [
    prompt(
      news,
      rich("mindgame/moves:may-store", { store, card: being && cardName(table, being) }),
    ),
    buttons(
      source || phase === "turn" ? backButton(table, source ? { plan } : {}) : table.hints.button(),
      commit(table, say("mindgame/moves:end-turn"), move(null), { id: "end-turn" }),
    ),
  ];
}
