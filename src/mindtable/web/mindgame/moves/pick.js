/** Answering a card, in your turn or another's: with cards, names, a player, or yes or no. */

import { h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { prompt } from "../../shell/screen/layout.js";
import { callToMove } from "../../shell/screen/source.js";
import { primary } from "../../shell/ui/controls.js";
import { note, spoken } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { cardName, exactSummary, without } from "../cards/cards.js";
import { backButton, buttons, commit } from "./buttons.js";
import { amongCards, whence } from "./choosing.js";
import { amongNames } from "./naming.js";
import { discountButton, drafted, warning } from "./pay.js";
import { faces } from "./play.js";
import { onlyAnswer } from "./proceed.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Off } from "../../shell/ui/controls.js" */
/** @import { LegalPick, Question } from "../schema.js" */
/** @import { Table } from "../table/state.js" */

/** What a sheet asks, the answers on offer, and what its button would send. @typedef {{task: Content, body: Content, label: Content, cards: string[], off: Off}} Form */

/** Whose card it is, as a message's values. An Attack that is turned back is still the mover's. @param {Table} table @param {Question} question */
function asker(table, { card, agenda }) {
  const { mover, seat } = table.view;
  const owner = table.card(card).kind === "attack" ? mover : agenda[agenda.length - 1].seat;
  return {
    card: cardName(table, card),
    owner: table.who(owner),
    owning: owner === seat ? "you" : "other",
    mover: table.who(mover),
    moving: mover === seat ? "you" : mover === owner ? "owner" : "other",
  };
}

/** @param {Table} table @param {Question} question */
const asked = (table, question) => rich("mindgame/moves:asked", { ...asker(table, question) });

/** What a screen reader says when it is for you to move. @param {Table} table */
export function calling(table) {
  const { question } = table.view;
  return [`${callToMove(table.now)}. `, question && asked(table, question)];
}

/** @param {Table} table @param {Question} question @param {Content} name of whoever must answer */
export function awaited(table, question, name) {
  const asked = question.seat === table.view.mover ? "mover" : "other";
  return rich("mindgame/moves:awaited", { ...asker(table, question), name, asked });
}

/** In the bar: a question that needs no sheet, or the way back to one that does. @param {Table} table */
export function pickStep(table) {
  const choice = /** @type {LegalPick} */ (table.view.legal.pick);
  const question = /** @type {Question} */ (table.view.question);
  const answer = onlyAnswer(table);
  if (answer) {
    // The page will answer by itself, so a tap only hurries it.
    const words = say("mindgame/moves:no-choice", { most: choice.most });
    const hurry = commit(table, say("mindgame/moves:continue"), answer, { id: "go-on" });
    return [prompt(whence(table, choice), words), buttons(hurry)];
  }
  if (choice.seats.length && choice.do !== "may") return amongSeats(table, choice, question);
  const reopen = () => table.change({ picking: true });
  return [
    prompt(h("b", null, asked(table, question))),
    buttons(primary(say("mindgame/moves:answer"), reopen, { id: "answer" })),
  ];
}

/** @param {Table} table @param {LegalPick} choice @param {Question} question */
function amongSeats(table, { seats, least }, question) {
  const { hints } = table;
  const { target } = table.draft;
  const task = rich("mindgame/moves:choose-player", { card: cardName(table, question.card) });
  const words = hints.open ? hints.words() : prompt(task);
  if (target !== undefined) {
    const label = rich("mindgame/moves:confirm-player", { name: table.nameOf(target, "me") });
    return [words, buttons(backButton(table, {}), commit(table, label, { type: "pick", target }))];
  }
  const first = [hints.button(), !least && refusal(table)];
  const choices = seats.map((seat) => ({ seat }));
  return [words, faces(table, first, choices)];
}

/** @param {Table} table */
function refusal(table) {
  const hinted = table.hints.shown?.move;
  const primary = hinted?.type === "pick" && hinted.target === undefined;
  return commit(table, say("mindgame/moves:no"), { type: "pick" }, { id: "no", primary });
}

/** @param {Table} table */
export function pickSheet(table) {
  const { legal, question } = table.view;
  const { picking } = table.draft;
  if (table.onTurn && legal.pick && question && picking !== false)
    return questionSheet(table, legal.pick, question);
  if (table.stage !== "pay" || !picking) return null;
  const { target, payment, move, price, short } = drafted(table);
  if (!target.pick) return null;
  const form = formOf(table, lessPaid(target.pick, payment.pay));
  const marks = { off: form.off || short, detail: price };
  const warned = warning(table, target);
  return framed(table, form.task, {
    body: [form.body, warned && note(warned)],
    foot: [
      backButton(table, { ...table.draft, picking: false }),
      discountButton(table),
      commit(table, form.label, { ...move, pick: form.cards }, marks),
    ],
  });
}

/** @param {Table} table @param {LegalPick} choice */
const formOf = (table, choice) => (choice.do === "name" ? amongNames : amongCards)(table, choice);

/** @param {Table} table @param {LegalPick} choice @param {Question} question */
function questionSheet(table, choice, question) {
  const { hints, view } = table;
  if (onlyAnswer(table) || (choice.seats.length && choice.do !== "may")) return null;
  const card = table.card(question.card);
  const you = question.agenda[question.agenda.length - 1].seat;
  const title = [
    h("b", null, asked(table, question)),
    you !== view.seat && [" ", rich("mindgame/moves:addressed", { name: table.who(you) })],
  ];
  // In your own turn, you have just read the card.
  const why = view.mover === view.seat ? spoken(title) : h("p", null, exactSummary(card, title));
  const { task, body, foot } = choice.do === "may" ? yesOrNo(table, choice) : pick(table, choice);
  return framed(table, task, {
    body: [why, hints.open && hints.words(), body],
    foot: [hints.button(), foot],
  });
}

/** @param {Table} table @param {LegalPick} choice */
function pick(table, choice) {
  const { task, body, label, cards, off } = formOf(table, choice);
  const marks = { off, primary: cards.length > 0 };
  return { task, body, foot: commit(table, label, { type: "pick", cards }, marks) };
}

/** To say yes is to pick your own seat. @param {Table} table @param {LegalPick} choice */
function yesOrNo(table, { seats: [target], offer, from, owner, to, to_seat: receiver }) {
  const people = { whose: table.whose(owner), whom: table.whose(receiver ?? owner) };
  const marks = { id: "yes", primary: table.draft.target === target };
  return {
    task: say("mindgame/moves:will-you"),
    body: h("p", null, rich("mindgame/moves:may", { ...people, offer, from, to: to ?? "none" })),
    foot: [
      refusal(table),
      commit(table, say("mindgame/moves:yes"), { type: "pick", target }, marks),
    ],
  };
}

/** It lies over the Hand, and leaves the table in sight. @param {Table} table @param {Content} task @param {{body: Content, foot: Content}} parts */
function framed(table, task, { body, foot }) {
  const close = () => table.change({ picking: false });
  const parts = { title: h("span", null, table.gloss(task)), close, body, foot: buttons(foot) };
  return h("div", { class: "mg-picking" }, sheet(`pick-${table.now.seq}`, parts));
}

/** The Chi that pays for an Attack has left the Hand before its pick. @param {LegalPick} choice @param {string[]} pay */
function lessPaid(choice, pay) {
  if (choice.from !== "hand" || choice.do === "name") return choice;
  const [seen, cards] = [without(choice.seen, pay), without(choice.cards, pay)];
  const most = Math.min(choice.most, cards.length);
  return { ...choice, seen, cards, most, least: Math.min(choice.least, most) };
}
