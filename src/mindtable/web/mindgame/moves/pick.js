/** Choosing among cards: those that an Attack or a Being shows you, or your own. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { button, primary } from "../../shell/ui/controls.js";
import { sheet } from "../../shell/ui/sheet.js";
import { byKind, cardButton, summary, without } from "../cards/cards.js";
import { buttons, commit } from "./buttons.js";
import { copiesIn } from "./draft.js";
import { namingSheet } from "./naming.js";
import { drafted } from "./pay.js";

/** @import { LegalPick } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** So few cards are listed with their text; more are laid out small. */
const MOST_LISTED = 5;

/** Behind the sheet, for a player who has closed it to look at the table. @param {Table} table */
export function pickStep(table) {
  const reopen = () => table.change({ picking: true });
  return [
    prompt(instruction(table, /** @type {LegalPick} */ (table.view.legal.pick))),
    buttons(primary("Show the cards", reopen)),
  ];
}

/** @param {Table} table */
export function pickSheet(table) {
  const { legal, resolving } = table.view;
  const { picking } = table.draft;
  if (legal.pick && picking !== false) {
    return chooser(table, legal.pick, resolving?.card, (cards) => ({ type: "pick", cards }));
  }
  if (table.stage !== "pay" || !picking) return null;
  const { target, payment, move } = drafted(table);
  if (!target.pick) return null;
  if (target.pick.do === "name") return namingSheet(table, target.pick);
  return chooser(table, lessPaid(target.pick, payment.pay), move.card, (pick) => ({
    ...move,
    pick,
  }));
}

/** The Chi that pays for an Attack has left the Hand before its pick. @param {LegalPick} choice @param {string[]} pay */
function lessPaid(choice, pay) {
  if (choice.from !== "hand") return choice;
  const [seen, cards] = [without(choice.seen, pay), without(choice.cards, pay)];
  const most = Math.min(choice.most, cards.length);
  return { ...choice, seen, cards, most, least: Math.min(choice.least, most) };
}

/** @param {Table} table @param {LegalPick} choice */
function instruction(table, { do: deed, least, most, to_seat }) {
  const people = { name: table.who(to_seat ?? 0), whose: table.whose(to_seat ?? 0) };
  const bound = least < most ? "ceiling" : "exact";
  return rich("mindgame/table:instruction", { deed: most ? deed : "none", most, bound, ...people });
}

/** An effect that cannot take every card it sees takes one kind only. @param {Table} table @param {LegalPick} choice */
const whyShut = (table, { cards: [open] }) =>
  say("mindgame/table:shut", { kind: open ? table.card(open).kind : "none" });

/** The cards in the order that the sheet shows them. @param {Table} table @param {LegalPick} choice */
function laidOut(table, { seen, from }) {
  const cards = seen.map(table.card);
  return from === "hand" ? cards.sort(byKind) : cards;
}

/**
 * @param {Table} table
 * @param {LegalPick} choice
 * @param {string | undefined} attack
 * @param {(cards: string[]) => object} move
 */
function chooser(table, choice, attack, move) {
  const { least, most, from } = choice;
  const seen = laidOut(table, choice);
  const copies = copiesIn(seen.map((card) => card.id));
  // A card that was chosen may since have gone into the payment.
  const allowed = copiesIn(choice.cards);
  const picked = (table.draft.picked ?? []).filter((it) => allowed.includes(it)).slice(0, most);
  const chosen = picked.map((copy) => seen[copies.indexOf(copy)]);
  const tapped = seen.find((card) => card.id === table.draft.tapped);
  const { hints } = table;
  const hintable = choice === table.view.legal.pick;
  const listed = seen.length <= MOST_LISTED;
  const close = () => table.change({ picking: false });
  const verb = say("mindgame/table:verb", { deed: choice.do });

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
      : { off: whyShut(table, choice), about: () => !listed && summary(card) };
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
  const label = say("mindgame/table:confirm-pick", {
    count,
    least,
    deed: choice.do,
    card: chosen[0]?.name,
  });
  const short = least - picked.length;
  const off = short > 0 && say("mindgame/table:pick-more", { short, picked: picked.length });
  const source = rich("mindgame/table:pick-from", { from, whose: table.whose(choice.owner) });

  return sheet(`pick-${table.now.seq}`, {
    title: h("bdi", null, attack ? table.card(attack).name : "Meditation"),
    close,
    body: [
      table.gloss(h("p", null, source, " ", h("b", null, instruction(table, choice)))),
      hintable && hints.open && hints.words(),
      h("ul", { class: listed ? "mg-choices" : "mg-cards mg-spread" }, items),
      !listed &&
        h(
          "p",
          { class: "mg-reading", "aria-live": "polite" },
          tapped ? summary(tapped) : h("span", { class: "help" }, "Tap a card to read it."),
        ),
    ],
    foot: [
      hintable && most > 0 && hints.button(),
      button(table.view.legal.pick ? "See the table" : "Back", close, { id: "back" }),
      commit(table, label, move(chosen.map((card) => card.id)), {
        off,
        primary: picked.length > 0 || !most,
      }),
    ],
  });
}
