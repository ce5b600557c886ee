/** Answering a card, in your turn or another's: with cards, names, a player, or yes or no. */

import { h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { button, primary } from "../../shell/ui/controls.js";
import { sheet } from "../../shell/ui/sheet.js";
import { cardName, summary, without } from "../cards/cards.js";
import { story } from "../table/sentences.js";
import { buttons, commit, option } from "./buttons.js";
import { amongCards } from "./choosing.js";
import { amongNames } from "./naming.js";
import { drafted, reached } from "./pay.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { LegalPick, Question } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** What a sheet asks, the answers on offer, and its buttons. @typedef {{task: Content, body?: Content, foot?: Content}} Form */
/** @typedef {(cards: string[]) => object} MakeMove */

const MOST_LINES = 6;

/** Whose card it is, as a message's values. An Attack that is turned back is still the mover's. @param {Table} table @param {Question} question */
function asker(table, { card, agenda }) {
  const { mover, seat } = table.view;
  const owner = table.card(card).kind === "attack" ? mover : agenda[agenda.length - 1].seat;
  return {
    card: cardName(table, card),
    owner: table.who(owner),
    owning: owner === seat ? "you" : "other",
    mover: table.who(mover),
    moving: mover === seat ? "you" : "other",
  };
}

/** @param {Table} table @param {Question} question */
const asked = (table, question) => rich("mindgame/table:asked", { ...asker(table, question) });

/** @param {Table} table @param {Question} question @param {Content} name of whoever must answer */
export function awaited(table, question, name) {
  const asked = question.seat === table.view.mover ? "mover" : "other";
  return rich("mindgame/table:awaited", { ...asker(table, question), name, asked });
}

/** Behind the sheet, for a player who has closed it to look at the table. @param {Table} table */
export function pickStep(table) {
  const reopen = () => table.change({ picking: true });
  return [
    prompt(asked(table, /** @type {Question} */ (table.view.question))),
    buttons(primary(say("mindgame/table:answer"), reopen, { id: "answer" })),
  ];
}

/** @param {Table} table */
export function pickSheet(table) {
  const { legal, question } = table.view;
  const { picking } = table.draft;
  if (table.onTurn && legal.pick && question && picking !== false)
    return questionSheet(table, legal.pick, question);
  if (table.stage !== "pay" || !picking) return null;
  const { target, payment, move } = drafted(table);
  if (!target.pick) return null;
  /** @type {MakeMove} */
  const make = (pick) => ({ ...move, pick });
  const form =
    target.pick.do === "name"
      ? amongNames(table, target.pick, reached(table, target), make)
      : amongCards(table, lessPaid(target.pick, payment.pay), make);
  return framed(table, move.card, form, null, "Back");
}

/** @param {Table} table @param {LegalPick} choice @param {Question} question */
function questionSheet(table, choice, question) {
  const { hints, current, view } = table;
  /** @type {MakeMove} */
  const make = (cards) => ({ type: "pick", cards });
  const form = choice.seats.length
    ? amongSeats(table, choice)
    : choice.do === "name"
      ? amongNames(table, choice, [choice.owner], make)
      : amongCards(table, choice, make);
  // The sheet hides the table, so it tells what the player did not just do or cannot see in it.
  const needsStory =
    current && (view.mover !== view.seat || !choice.seen.length || choice.do === "name");
  const you = question.agenda[question.agenda.length - 1].seat;
  const title = [
    asked(table, question),
    you !== view.seat && [" ", rich("mindgame/table:addressed", { name: table.who(you) })],
  ];
  const why = [
    h("p", null, summary(table.card(question.card), title)),
    needsStory && h("p", { class: "help" }, story(table, current, { most: MOST_LINES })),
  ];
  const body = [hints.open && hints.words(), form.body];
  const foot = [choice.most > 0 && hints.button(), form.foot];
  return framed(table, question.card, { ...form, body, foot }, why, "See the table");
}

/** @param {Table} table @param {string} card @param {Form} form @param {Content} why @param {string} back */
function framed(table, card, { task, body, foot }, why, back) {
  const close = () => table.change({ picking: false });
  return sheet(`pick-${table.now.seq}`, {
    title: h("bdi", null, table.card(card).name),
    close,
    body: [why, table.gloss(h("p", null, task)), body],
    foot: [button(back, close, { id: "back" }), foot],
  });
}

/** The Chi that pays for an Attack has left the Hand before its pick. @param {LegalPick} choice @param {string[]} pay */
function lessPaid(choice, pay) {
  if (choice.from !== "hand") return choice;
  const [seen, cards] = [without(choice.seen, pay), without(choice.cards, pay)];
  const most = Math.min(choice.most, cards.length);
  return { ...choice, seen, cards, most, least: Math.min(choice.least, most) };
}

/** To say yes is to pick your own seat. @param {Table} table @param {LegalPick} choice @returns {Form} */
function amongSeats(table, choice) {
  const { beings, hand_counts: hands, memory_counts: memories } = table.view;
  const { seats, offer, least, from, owner, to, to_seat: receiver } = choice;
  const hinted = table.hints.shown?.move;
  /** @param {number} [seat] */
  const isHinted = (seat) => hinted?.type === "pick" && hinted.target === seat;
  const no = commit(
    table,
    say("mindgame/table:no"),
    { type: "pick" },
    { id: "no", primary: isHinted() },
  );
  if (choice.do === "may") {
    const people = { whose: table.whose(owner), whom: table.whose(receiver ?? owner) };
    const move = { type: "pick", target: seats[0] };
    const yes = commit(table, say("mindgame/table:yes"), move, {
      id: "yes",
      primary: isHinted(seats[0]),
    });
    return {
      task: rich("mindgame/table:may", { ...people, offer, from, to: to ?? "none" }),
      body: h("div", { class: "mg-buttons" }, no, yes),
    };
  }
  const players = seats.map((seat) => {
    const being = beings[seat];
    const detail = say("mindgame/table:player-label", {
      hand: hands[seat],
      memory: memories[seat],
      beings: being ? 1 : 0,
      being: being ? table.card(being).name : "",
    });
    const choose = () => table.play({ type: "pick", target: seat });
    const marks = { id: `seat-${seat}`, off: table.locked, primary: isHinted(seat) };
    return option(table.label(seat, "Me"), detail, choose, marks);
  });
  return {
    task: rich("mindgame/table:choose-player"),
    body: h("div", { class: "mg-choices" }, players),
    foot: !least && no,
  };
}
