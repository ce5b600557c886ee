/** A hint at this table: the words on its button, and what it lights. */

import { h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { rich } from "../../shell/lib/words.js";
import { uncover } from "../../shell/screen/hints.js";
import { aimOf, cardSum } from "../cards/cards.js";
import { copiesIn } from "./draft.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Move } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** @param {Table} table @param {string[]} ids */
const named = (table, ids) => h("bdi", null, cardSum(table, ids));

/** @param {Table} table @param {string} card */
const names = (table, card) => table.action(card)?.targets.some((it) => it.pick?.do === "name");

/** The whole move, since one tap makes it. @param {Table} table @param {Move} move @returns {[Content, Content?]} */
export function hintLabel(table, move) {
  /** @param {string} id */
  const name = (id) => named(table, [id]);
  switch (move.type) {
    case "draw":
      return [`Draw from ${capital(move.stack)}`];
    case "meditate":
      return ["Meditate"];
    case "pickup":
      if (move.source === "inspiration") return ["Pick up from Inspiration"];
      return [
        move.source === "being" ? "Pick up my Being" : "Pick up from Memory",
        move.store ? ["and store ", name(move.store)] : "and store nothing",
      ];
    case "store":
      return move.card ? [["Store ", name(move.card)]] : ["End turn", "and store nothing"];
    case "pick":
      return [named(table, move.cards)];
    case "reveal":
      return [table.view.legal.reveal?.wins ? "Reveal and win" : "Reveal"];
    default: {
      const reach = aimOf(table.card(move.card));
      const target = h("bdi", null, table.nameOf(move.target, "me"));
      const picks = move.type === "attack" && move.pick.length > 0 && named(table, move.pick);
      return [
        rich("mindgame/moves:action", {
          type: move.type,
          card: name(move.card),
          reach,
          target,
        }),
        [
          rich("mindgame/moves:pay", { count: move.pay.length, cards: named(table, move.pay) }),
          move.discount && [", show ", name(move.discount)],
          picks && [names(table, move.card) ? ", name " : ", choose ", picks],
        ],
      ];
    }
  }
}

/** The card of your Hand that the move plays or stores. @param {Move | undefined} move */
export const hintedCard = (move) =>
  move && ("card" in move ? move.card : "store" in move ? move.store : null);

/** A pick is made for you in its sheet; any other card is scrolled to. @param {Table} table @param {Move} move */
export function pointAt(table, move) {
  if (move.type !== "pick") return uncover("#mg-hand .hinted");
  const { cards, target } = move;
  table.change({ picking: true, picked: copiesIn(cards), tapped: cards[0], target });
  document.querySelector(".sheet .hint-words")?.scrollIntoView({ block: "nearest" });
}
