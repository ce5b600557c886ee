/** Choosing among cards: those that an Attack or a Being shows you, or your own. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { capital, plural } from "../../shell/lib/text.js";
import { prompt } from "../../shell/screen/layout.js";
import { button, primary } from "../../shell/ui/controls.js";
import { sheet } from "../../shell/ui/sheet.js";
import { byKind, cardButton, KINDS, summary, without } from "../cards/cards.js";
import { buttons, commit } from "./buttons.js";
import { copiesIn } from "./draft.js";
import { namingSheet } from "./naming.js";
import { drafted } from "./pay.js";

/** @import { LegalPick } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** So few cards are listed with their text; more are laid out small. */
const MOST_LISTED = 5;
/** @type {Record<string, string>} */
const VERBS = { take: "Take", keep: "Keep", give: "Give", sink: "Store", bury: "Remove" };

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
  if (!most) return "None of these cards can be chosen.";
  const amount = `${least < most ? "up to " : ""}${plural(most, "card")}`;
  const seat = to_seat ?? 0;
  if (deed === "keep") return `Keep ${amount}. The rest go under the stack.`;
  if (deed === "give") return [`Choose ${amount} to give to `, table.who(seat), "."];
  if (deed === "sink") return [`Choose ${amount} to put under `, table.whose(seat), " Memory."];
  if (deed === "bury")
    return `Choose ${amount} to put under ${most > 1 ? "the stacks" : "its stack"}.`;
  return `Take ${amount} into your Hand.`;
}

/** An effect that cannot take every card it sees takes one kind only. @param {Table} table @param {LegalPick} choice */
const whyShut = (table, { cards: [open] }) =>
  open
    ? `Only ${KINDS[table.card(open).kind].many} can be chosen here.`
    : "None of these cards is of the kind that can be chosen here.";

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
      : cardButton(card, tap, { state, flag: isPicked && VERBS[choice.do], ...marks });
    return h("li", null, item);
  });
  const verb = VERBS[choice.do];
  const label = picked.length
    ? `${verb} ${picked.length > 1 ? plural(picked.length, "card") : chosen[0].name}`
    : least
      ? `Choose ${least}`
      : most
        ? `${verb} nothing`
        : "Continue";
  const pile =
    from === "inspiration"
      ? "the Inspiration Stack"
      : [table.whose(choice.owner), ` ${capital(from)}`];

  return sheet(`pick-${table.now.seq}`, {
    title: h("bdi", null, attack ? table.card(attack).name : "Meditation"),
    close,
    body: [
      table.gloss(
        h(
          "p",
          null,
          "From ",
          pile,
          from === "memory" && ", top first",
          ". ",
          h("b", null, instruction(table, choice)),
        ),
      ),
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
        off:
          picked.length < least &&
          `First tap ${plural(least - picked.length, picked.length ? "more card" : "card")} to choose.`,
        primary: picked.length > 0 || !most,
      }),
    ],
  });
}
