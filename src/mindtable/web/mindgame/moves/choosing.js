/** Choosing among cards: those that an Attack or a Being shows you, or your own. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { button } from "../../shell/ui/controls.js";
import { byKind, cardButton, summary } from "../cards/cards.js";
import { commit } from "./buttons.js";
import { copiesIn } from "./draft.js";

/** @import { Card, LegalPick } from "../schema.js" */
/** @import { Table } from "../table/state.js" */
/** @import { Form, MakeMove } from "./pick.js" */

/** So few cards are listed with their text; more are laid out small. */
const MOST_LISTED = 5;

/** What will become of the cards. @param {Table} table @param {LegalPick} choice */
function fateOf(table, { to, to_seat: receiver, from, owner }) {
  if (!to) return receiver === null ? "publish" : "show";
  if (to === "stack") return from === "chi" || from === "inspiration" ? "restack" : to;
  if (to !== "hand") return to;
  if (receiver !== table.view.seat) return "give";
  return from === "hand" && owner === receiver ? "keep" : "take";
}

/** The text of the card that was last tapped. @param {Table} table @param {Card[]} cards */
export function reading(table, cards) {
  const tapped = cards.find((card) => card.id === table.draft.tapped);
  return h(
    "p",
    { class: "mg-reading", "aria-live": "polite" },
    tapped ? summary(tapped) : h("span", { class: "help" }, "Tap a card to read it."),
  );
}

/** @param {Table} table @param {LegalPick} choice @param {MakeMove} move @returns {Form} */
export function amongCards(table, choice, move) {
  const { least, most, from, owner, to_seat: receiver } = choice;
  const seen = choice.seen.map(table.card);
  if (from === "hand") seen.sort(byKind);
  const copies = copiesIn(seen.map((card) => card.id));
  // A card that was chosen may since have gone into the payment.
  const allowed = copiesIn(choice.cards);
  const picked = (table.draft.picked ?? []).filter((it) => allowed.includes(it)).slice(0, most);
  const chosen = picked.map((copy) => seen[copies.indexOf(copy)]);
  const listed = seen.length <= MOST_LISTED;
  const fate = fateOf(table, choice);
  const verb = say("mindgame/table:verb", { fate });
  // An effect that cannot take every card it sees takes one kind only.
  const kind = choice.cards.length ? table.card(choice.cards[0]).kind : "none";

  const items = seen.map((card, n) => {
    const open = choice.cards.includes(card.id);
    const isPicked = picked.includes(copies[n]);
    function tap() {
      const others = picked.filter((it) => it !== copies[n]);
      // One pick too many lets go of the oldest.
      const next = isPicked ? others : [...others, copies[n]].slice(-most);
      table.change({ picked: next, tapped: card.id });
      if (next.length === most) focusOn(".sheet-foot .primary");
    }
    const marks = open
      ? { "aria-pressed": isPicked }
      : { off: say("mindgame/table:shut", { kind }), about: () => !listed && summary(card) };
    const state = open ? "mg-open" : "mg-shut";
    const item = listed
      ? button(summary(card), tap, {
          kind: classes("mg-choice", state),
          "data-card": card.id,
          ...marks,
        })
      : cardButton(card, tap, { state, flag: isPicked && verb, ...marks });
    return h("li", null, item);
  });
  const count = picked.length || (least ? "short" : most ? 0 : "none");
  const label = say("mindgame/table:confirm-pick", { count, least, fate, card: chosen[0]?.name });
  const short = least - picked.length;
  const off = short > 0 && say("mindgame/table:pick-more", { short, picked: picked.length });
  const instruction = rich("mindgame/table:instruction", {
    fate: most ? fate : "none",
    most,
    bound: least < most ? "ceiling" : "exact",
    name: table.who(receiver ?? 0, "you"),
    whose: table.whose(receiver ?? 0),
  });
  const source = rich("mindgame/table:pick-from", { from, whose: table.whose(owner) });
  return {
    task: [source, " ", h("b", null, instruction)],
    body: [
      h("ul", { class: listed ? "mg-choices" : "mg-cards mg-spread" }, items),
      !listed && reading(table, seen),
    ],
    foot: commit(table, label, move(chosen.map((card) => card.id)), {
      off,
      primary: picked.length > 0 || !most,
    }),
  };
}
