/** The steps of a Meditation after its Chi is drawn: pick a card up, then store one. */

import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { cardName, cardNames, cardSum, summary } from "../cards/cards.js";
import { gainsOf } from "../table/turns.js";
import { backButton, buttons, commit, goToHand, option } from "./buttons.js";

/** @import { Table } from "../table/state.js" */

/** What this Meditation has brought from a stack. @param {Table} table @param {"chi" | "inspiration"} stack */
const drawn = (table, stack) =>
  table.current?.move ? gainsOf(table.current, table.view.seat, stack) : [];

/** @param {Table} table */
export function pickupStep(table) {
  const { legal, phase } = table.view;
  const { ownBeing: being } = table;
  const chi = drawn(table, "chi");
  const sources = /** @type {const} */ (["inspiration", "memory", "being"]).map((source) => {
    const open = legal.pickup.find((it) => it.source === source);
    const place = source === "being" && being ? "stuck" : source;
    const unseen = say("mindgame/table:source-label", {
      source: place,
      count: open?.count ?? "closed",
    });
    const pay = open?.pay ?? [];
    const price = say("mindgame/table:pay", { count: pay.length, cards: cardSum(table, pay) });
    const detail = pay.length ? price : open?.card ? table.card(open.card).name : unseen;
    const choose = () =>
      open?.store
        ? table.step({ ...table.draft, source })
        : table.play({ type: "pickup", source, store: null });
    return option(capital(source), detail, choose, {
      id: source,
      off: open ? table.locked : say("mindgame/table:nothing-there", { source: place }),
      primary: open === legal.pickup[0],
    });
  });
  const pass = () => table.step({ ...table.draft, source: "none" });
  const isOpen = legal.pickup.some((it) => it.source === "being");
  const fate = legal.fleeting ? (isOpen ? "rescued" : "lost") : "stays";
  return [
    prompt(
      rich("mindgame/table:pick-up", { count: chi.length, cards: cardNames(table, chi) }),
      being && rich("mindgame/table:your-being", { fate, card: cardName(table, being) }),
    ),
    buttons(
      phase === "turn" ? backButton(table, {}) : table.hints.button(),
      sources,
      legal.store && button(say("mindgame/table:pick-up-nothing"), pass, { id: "none" }),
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
    const question = rich("mindgame/table:store-it", { memory, card: cardName(table, card) });
    return [
      prompt(summary(table.card(card), question)),
      buttons(
        backButton(table, { plan, source }),
        commit(table, required ? "Start my Memory" : "Store and end turn", move(card)),
      ),
    ];
  }
  if (required) {
    return [
      prompt(rich("mindgame/table:start-memory"), say("mindgame/table:second-step")),
      buttons(table.hints.button(), button("Choose a card", goToHand)),
    ];
  }
  const chi = drawn(table, "chi");
  const hasPicked = table.current?.beats.some(
    ({ event }) => event.type === "pickup" && event.seat === table.view.seat,
  );
  const picked = pickup?.card ?? (hasPicked && drawn(table, "inspiration").pop());
  const news = picked
    ? summary(
        table.card(picked),
        rich("mindgame/table:picked-up", { card: cardName(table, picked) }),
      )
    : rich("mindgame/table:no-pick-up", {
        count: chi.length,
        cards: cardNames(table, chi),
        why: source ? "passed" : "closed",
      });
  const store = storable.length ? "open" : table.view.hand.length && being ? "forbidden" : "none";
  return [
    prompt(
      news,
      rich("mindgame/table:may-store", { store, card: being && cardName(table, being) }),
    ),
    buttons(
      source || phase === "turn" ? backButton(table, source ? { plan } : {}) : table.hints.button(),
      storable.length > 0 && button("Store a card", goToHand),
      commit(table, "End turn", move(null), { id: "end-turn" }),
    ),
  ];
}
