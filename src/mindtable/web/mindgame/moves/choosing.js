/** Choosing among cards: those that an Attack or a Being shows you, or your own. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { byKind, cardButton, cardList, exactSummary, summary } from "../cards/cards.js";
import { copiesIn } from "./draft.js";

/** @import { LegalPick } from "../schema.js" */
/** @import { Table } from "../table/state.js" */
/** @import { Form } from "./pick.js" */

/** So few cards are laid out large. */
const FEW = 4;

/** What will become of the cards. @param {Table} table @param {LegalPick} choice */
function fateOf(table, { to, to_seat: receiver, from, owner }) {
  if (!to) return receiver === null ? "publish" : "show";
  if (to === "stack") return from === "chi" || from === "inspiration" ? "restack" : to;
  if (to !== "hand") return to;
  if (receiver !== table.view.seat) return "give";
  return from === "hand" && owner === receiver ? "keep" : "take";
}

/** @param {Table} table @param {LegalPick} choice */
export const whence = (table, { from, owner }) =>
  rich("mindgame/moves:pick-from", { from, whose: table.whose(owner) });

/** The cards chosen so far, in order, and what a tap on each card does. @param {Table} table @param {LegalPick} choice */
export function picksOf(table, { cards, most }) {
  // A card that was chosen may since have gone into the payment.
  const allowed = copiesIn(cards);
  const picked = (table.draft.picked ?? []).filter((it) => allowed.includes(it)).slice(0, most);
  /** A lone choice moves to the card tapped. Among several, none is dropped. @param {string} copy @param {string} id */
  function control(copy, id) {
    const place = picked.indexOf(copy) + 1;
    const others = most > 1 ? picked.filter((it) => it !== copy) : [];
    function tap() {
      table.change({ picked: place ? others : [...others, copy], tapped: id });
      if (!place && others.length + 1 === most) focusOn(".sheet-foot .primary");
    }
    const off = others.length === most && say("mindgame/moves:full", { most });
    return { tap, place, marks: { off, "aria-pressed": place > 0 } };
  }
  return { chosen: picked.map((copy) => cards[allowed.indexOf(copy)]), control };
}

/** The text of the card that was last tapped. @param {Table} table @param {string[]} cards */
export function reading(table, cards) {
  const tapped = cards.find((id) => id === table.draft.tapped);
  const help = h("span", { class: "help" }, say("mindgame/moves:tap-to-choose"));
  return h(
    "p",
    { class: "mg-reading", "aria-live": "polite" },
    tapped ? exactSummary(table.card(tapped)) : help,
  );
}

/** @param {Table} table @param {LegalPick} choice @returns {Form} */
export function amongCards(table, choice) {
  const { least, most, from, to_seat: receiver } = choice;
  const seen = choice.seen.map(table.card);
  if (from === "hand") seen.sort(byKind);
  const copies = copiesIn(seen.map((card) => card.id));
  const { chosen, control } = picksOf(table, choice);
  const fate = fateOf(table, choice);
  // An effect that cannot take every card it sees takes one kind only.
  const kind = choice.cards.length ? table.card(choice.cards[0]).kind : "none";

  const items = seen.map((card, n) => {
    const { tap, place, marks } = control(copies[n], card.id);
    const open = { ...marks, flag: place > 0 && say("mindgame/moves:verb", { fate }) };
    const shut = { off: say("mindgame/moves:shut", { kind }), state: "mg-shut" };
    const about = () => summary(card);
    return cardButton(card, tap, { about, ...(choice.cards.includes(card.id) ? open : shut) });
  });
  const count = chosen.length || (least ? "short" : most ? 0 : "none");
  const card = table.cards.get(chosen[0])?.name ?? "";
  const short = least - chosen.length;
  const instruction = rich("mindgame/moves:instruction", {
    fate: most ? fate : "none",
    most,
    bound: least < most ? "ceiling" : "exact",
    name: table.who(receiver ?? 0, "you"),
    whose: table.whose(receiver ?? 0),
  });
  return {
    task: [whence(table, choice), " ", h("b", null, instruction)],
    body: [
      cardList(items, classes("mg-picks", seen.length <= FEW && "mg-few")),
      choice.cards.some((id) => "cost" in table.card(id)) && reading(table, choice.seen),
    ],
    label: say("mindgame/moves:confirm-pick", { count, least, fate, card }),
    cards: chosen,
    off: short > 0 && say("mindgame/moves:pick-more", { short, picked: chosen.length }),
  };
}
