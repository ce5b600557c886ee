/** The steps of a Meditation after its Chi is drawn: pick a card up, then store one. */

import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { cardName, cardNames, summary } from "../cards/cards.js";
import { gainsOf } from "../table/turns.js";
import { backButton, buttons, commit, goToHand, option } from "./buttons.js";

/** @import { Table } from "../table/state.js" */

/** What this Meditation has brought so far. @param {Table} table */
function gained(table) {
  const { phase } = table.view;
  return phase === "turn" || phase === "start" ? [] : gainsOf(table.turns[table.turns.length - 1]);
}

/** @param {Table} table */
export function pickupStep(table) {
  const { legal, phase } = table.view;
  const chi = gained(table);
  const sources = /** @type {const} */ (["inspiration", "memory", "being"]).map((source) => {
    const open = legal.pickup.find((it) => it.source === source);
    const unseen = say("mindgame/table:source-label", { source, count: open?.count ?? "closed" });
    const detail = open?.card ? table.card(open.card).name : unseen;
    const choose = () =>
      open?.store
        ? table.step({ ...table.draft, source })
        : table.play({ type: "pickup", source, store: null });
    return option(capital(source), detail, choose, {
      id: source,
      off: open ? table.locked : say("mindgame/table:nothing-there", { source }),
      primary: open === legal.pickup[0],
    });
  });
  return [
    prompt(
      rich("mindgame/table:pick-up", { count: chi.length, cards: cardNames(table, chi) }),
      leaving(table),
    ),
    buttons(phase === "turn" ? backButton(table, {}) : table.hints.button(), sources),
  ];
}

/** @param {Table} table */
function leaving(table) {
  const being = table.view.legal.pickup.find((it) => it.source === "being")?.card;
  const card = being ? table.card(being) : null;
  if (card?.kind !== "being" || card.effect.expires !== "meditation") return null;
  return [cardName(table, card.id), " leaves after this turn, unless you pick it up."];
}

/** @param {Table} table */
export function storeStep(table) {
  const { legal, phase } = table.view;
  const { plan, source, card } = table.draft;
  const required = legal.store?.required;
  /** @param {string | null} stored */
  const move = (stored) =>
    source ? { type: "pickup", source, store: stored } : { type: "store", card: stored };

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
  const gains = gained(table);
  const skipped =
    table.view.events[table.view.events.length - 1].type === "meditate" || phase === "turn";
  const picked = table.pickup?.card ?? (skipped ? null : gains.pop());
  const news = picked
    ? summary(
        table.card(picked),
        rich("mindgame/table:picked-up", { card: cardName(table, picked) }),
      )
    : rich("mindgame/table:no-pick-up", { count: gains.length, cards: cardNames(table, gains) });
  return [
    prompt(news, say("mindgame/table:may-store")),
    buttons(
      source || phase === "turn" ? backButton(table, source ? { plan } : {}) : table.hints.button(),
      button("Store a card", goToHand),
      commit(table, "End turn", move(null), { id: "end-turn" }),
    ),
  ];
}
