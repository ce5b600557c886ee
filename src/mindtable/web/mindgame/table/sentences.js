/** Turns as sentences. Each names only the cards that this seat was shown. */

import { h } from "../../shell/lib/draw.js";
import { capital, listed, plural } from "../../shell/lib/text.js";
import { affinities, byKind, counted, explainsCard, tally } from "../cards/cards.js";
import { clashing } from "../rules/terms.js";
import { outcomesOf } from "./turns.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { AttackEvent, GameEvent, Outcome, Payment, PlaceEvent, RevealEvent } from "../schema.js" */
/** @import { Table } from "./state.js" */
/** @import { Turn } from "./turns.js" */

const MOST_NAMED = 4;

/** @param {Table} table @param {string} id */
export const cardName = (table, id) =>
  h("b", explainsCard(table.card(id)), h("bdi", null, table.card(id).name));

/** @param {Table} table @param {string[]} ids */
export const cardNames = (table, ids) =>
  listed(
    tally(ids.map(table.card).sort(byKind)).map(([card, copies]) => [
      cardName(table, card.id),
      copies > 1 && ` ×${copies}`,
    ]),
  );

/** As plain text, for a button or a menu. @param {Table} table @param {string[]} ids */
export const cardSum = (table, ids) =>
  tally(ids)
    .map(([id, copies]) => table.card(id).name + (copies > 1 ? ` ×${copies}` : ""))
    .join(" + ");

/** @param {Table} table @param {Turn} turn @returns {Content} */
export function sentence(table, turn) {
  const [first] = turn.events;
  const mover = table.who(turn.seat);
  if (first.type === "draw") {
    const card = first.card ? cardName(table, first.card) : "a sixth card";
    return [mover, " drew ", card, ` from the ${capital(first.stack)} Stack.`];
  }
  if (first.type === "store" && !turn.round) {
    const their = turn.seat === table.view.seat ? "your" : "their";
    return first.card
      ? [mover, ` started ${their} Memory with `, cardName(table, first.card), "."]
      : [mover, " started their Memory."];
  }
  if (first.type === "place") return [mover, " placed ", played(table, first, "in front of"), "."];
  if (first.type === "reveal") return [mover, " made a Revelation", verdict(table, first)];
  if (first.type === "attack") {
    const deeds = attackDeeds(table, turn).map(({ words }) => words);
    return [
      mover,
      " played ",
      played(table, first, "on"),
      deeds.length ? ": " : "",
      listed(deeds, ", and "),
      ".",
    ];
  }
  const steps = turn.events.flatMap((event) => meditationSteps(table, event));
  return [mover, " meditated", steps.length ? ": " : "", listed(steps), "."];
}

/** @param {Table} table @param {PlaceEvent | AttackEvent} event @param {string} where */
function played(table, { seat, card, target }, where) {
  const self = seat === table.view.seat ? "yourself" : "themselves";
  return [cardName(table, card), ` ${where} `, target === seat ? self : table.who(target, "you")];
}

/** @param {Table} table @param {RevealEvent} event */
function verdict(table, { won, held, clash }) {
  if (won) return [` with ${affinities(held)}, and `, h("b", { class: "good" }, "won"), "."];
  const why = clash
    ? clashing(table.view.rules, "clashes with")
    : `${held} of ${affinities(table.view.needed)}`;
  return [", and ", h("b", { class: "bad" }, "failed"), `: ${why}.`];
}

/** @param {Table} table @param {GameEvent} event @returns {Content[]} */
function meditationSteps(table, event) {
  const their = event.seat === table.view.seat ? "your" : "their";
  /** @param {string | null} card */
  const stored = (card) => ["stored ", card ? cardName(table, card) : "a card"];
  if (event.type === "meditate") {
    const unseen = event.count > 1 ? plural(event.count, "Chi card") : "Chi";
    return [["drew ", event.cards ? cardNames(table, event.cards) : unseen]];
  }
  if (event.type === "store") return event.stored ? [stored(event.card)] : [];
  if (event.type === "pick") {
    const kept = event.outcomes[0].cards;
    return [["kept ", kept ? cardNames(table, kept) : "one"]];
  }
  if (event.type !== "pickup") return [];
  if (event.count > 1) return [`saw ${event.count} Inspiration cards`];
  const from = event.source === "inspiration" ? "Inspiration" : `${their} Memory`;
  const card = event.cards ? cardNames(table, event.cards) : "a card";
  const taken =
    event.source === "being"
      ? [`picked up ${their} Being (`, card, ")"]
      : ["took ", card, ` from ${from}`];
  return event.stored ? [taken, stored(event.store)] : [taken];
}

/**
 * What an Attack did, a phrase for each thing, with the attacker as its subject.
 * @param {Table} table
 * @param {Turn} turn
 * @returns {{words: Content, outcome: Outcome}[]}
 */
export function attackDeeds(table, { events, seat }) {
  const attack = /** @type {AttackEvent} */ (events[0]);
  const outcomes = outcomesOf(events);
  return outcomes.flatMap((outcome, n) => {
    const before = outcomes[n - 1];
    if (outcome.do === "swap" && outcome.owner === seat) return [];
    const afterLook = before?.do === "see" && before.from === outcome.from;
    if (afterLook && !before.count && !outcome.count) return [];
    const words =
      attack.blocked && outcome.from === "being"
        ? [cardNames(table, outcome.cards ?? []), " blocked it, and left the table"]
        : deed(table, outcome, attack, afterLook);
    return [{ words, outcome }];
  });
}

/**
 * @param {Table} table
 * @param {Outcome} outcome
 * @param {AttackEvent} attack
 * @param {boolean} afterLook whether the pile has just been named
 * @returns {Content}
 */
function deed(table, outcome, attack, afterLook) {
  const { owner, count, cards, only } = outcome;
  const their = owner === table.view.seat ? "your" : "their";
  const pile = `${their} ${capital(outcome.from)}`;
  const some = only ? counted(count, only) : plural(count, "card");
  const named = cards && (outcome.do !== "see" || count <= MOST_NAMED);
  const what = !count ? "nothing" : named ? cardNames(table, cards) : some;
  const moved =
    outcome.from === "being"
      ? count
        ? [`${their} Being (`, what, ")"]
        : "no Being"
      : [what, !afterLook && ` from ${pile}`];
  switch (outcome.do) {
    case "see":
      return count ? ["saw ", what, ` in ${pile}`] : `found ${pile} empty`;
    case "bury":
      return count ? ["put ", moved, ` under ${stacks(outcome)}`] : ["removed ", moved];
    case "sink":
      return ["put ", moved, ` under ${their} Memory`];
    case "give":
      return [attack.target === table.view.seat ? "gave you " : "gave them ", what];
    case "shuffle":
      return `shuffled ${pile}`;
    case "reverse":
      return `reversed ${pile}`;
    case "swap":
      return "swapped Beings";
    case "draw":
      return [
        owner === table.view.seat ? "let you draw " : "let them draw ",
        cards ? what : plural(count, "Chi card"),
      ];
    default:
      return [
        count && owner === table.view.seat && owner !== attack.seat
          ? h("b", { class: "bad" }, "took")
          : "took",
        " ",
        moved,
      ];
  }
}

/** @param {Outcome} outcome */
const stacks = ({ chi, count }) =>
  chi === count ? "the Chi Stack" : chi ? "the two stacks" : "the Inspiration Stack";

/** A turn in two or three words, for its player's seat. @param {Table} table @param {Turn} turn */
export function caption(table, { events: [first], round }) {
  if (first.type === "draw") return `Drew ${capital(first.stack)}`;
  if (first.type === "reveal") return `Revealed ${first.held} of ${table.view.needed}`;
  if (first.type !== "place" && first.type !== "attack") return round ? "Meditated" : "Ready";
  const name = h("bdi", null, table.card(first.card).name);
  if (first.target === first.seat) return [first.type === "place" ? "Placed " : "Played ", name];
  return [name, " on ", table.who(first.target, "you")];
}

/** How a Being or an Attack was paid for. @param {Table} table @param {Payment} payment */
export const receipt = (table, { pay, discount }) => [
  "Paid ",
  pay.length ? cardNames(table, pay) : "no Chi",
  discount && [", showing ", cardName(table, discount)],
  ".",
];

/** For each reason that a play is closed: a label, and a sentence. @type {Record<string, string[]>} */
const REASONS = {
  occupied: ["Has a Being", "A player can have only one Being, and the place is taken."],
  "too-costly": [
    "Costs over 3",
    "Beings raise its cost above 3 Chi, the most that anyone may pay.",
  ],
  "too-little-chi": [
    "Cannot pay",
    "Your Chi cards do not add up to its cost, within the 3 that anyone may pay. Meditate for more.",
  ],
  "chi-stack-not-empty": ["Not yet", "It can be played only while the Chi Stack is empty."],
  "inspiration-stack-not-empty": [
    "Not yet",
    "It can be played only while the Inspiration Stack is empty.",
  ],
  "hand-not-larger": ["Too few cards", "It can be played only on a Hand larger than yours."],
};

/** @param {string | null} reason */
export function whyClosed(reason) {
  const [label, text] = REASONS[reason ?? ""] ?? ["Closed", "It cannot be played just now."];
  return { label, text };
}
