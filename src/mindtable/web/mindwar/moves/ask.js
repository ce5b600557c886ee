/** An ask, in three taps: a House in your hand, a card that it lacks, and an opponent. */

import { classes, focusOn, h } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { faceOf, stamp } from "../../shell/screen/felt.js";
import { prompt } from "../../shell/screen/layout.js";
import { button } from "../../shell/ui/controls.js";
import { spoken } from "../../shell/ui/elements.js";
import { cardName, cardsOf, houseName, houseOf } from "../cards/names.js";
import { emblem, face } from "../cards/pictures.js";
import { cardTip } from "../table/tips.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Table } from "../table/state.js" */

/** The cards of a House that you may ask for now. @param {Table} table @param {string} house */
export const lacking = ({ view, onTurn, source }, house) =>
  cardsOf(house).filter((card) => onTurn && source.play && view.legal.ask?.cards.includes(card));

/** Whether to warn that an ask gives up the chance to declare. @param {Table} table */
export const askCloses = ({ view }) =>
  view.legal.ask && view.can_declare && view.rules.declare === "turn-start" && !view.standoff;

/** @param {Table} table @param {string | undefined} house none puts it back */
export function openHouse(table, house) {
  const was = table.opened;
  if (table.hints.open) table.hints.dismiss();
  table.change({ open: house, card: undefined });
  focusOn(house ? ".wanted .slot" : `#hand-${was}`, ".prompt");
}

/** @param {Table} table */
function chosenCard(table) {
  const { card } = table.draft;
  return card && lacking(table, houseOf(card)).includes(card) ? card : undefined;
}

/** What a tap on a seat does, if it may be asked just now. @param {Table} table @param {number} target */
export function aimAt(table, target) {
  const card = chosenCard(table);
  const open = card && !table.locked && table.view.legal.ask?.targets.includes(target);
  return open ? () => table.play({ type: "ask", target, card }) : null;
}

/** The bar's content, once an ask is begun. @param {Table} table */
export function askStep(table) {
  const [card, house] = [chosenCard(table), table.opened];
  if (card) return whom(table, card);
  return house && lacking(table, house).length > 0 && which(table, house);
}

/** @param {string} kind @param {() => void} back @param {Content[]} choices */
function choiceRow(kind, back, ...choices) {
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => event.key === "Escape" && back();
  const options = { id: "cancel", kind: "button back", "aria-label": say("mindwar/story:back") };
  return h(
    "div",
    { key: kind, class: `choices ${kind}`, onKeyDown },
    button("‹", back, options),
    ...choices,
  );
}

/** @param {Table} table @param {string} house */
function which(table, house) {
  /** @param {string} card */
  function choice(card) {
    const [holder, side] = [table.holder(card), table.side(card)];
    const where = holder === null ? capital(side ?? "") : table.nameOf(holder);
    function choose() {
      table.change({ card });
      focusOn(".targets [data-id^=seat]");
    }
    const known = side && (holder === null ? emblem(side) : faceOf(table, holder));
    const words = { card: cardName(card), known: `${Boolean(side)}`, where };
    const label = [
      face(card, { "aria-hidden": true }),
      known && h("span", { class: "known" }, known),
      spoken(say("mindwar/story:ask-for", words)),
    ];
    const kind = classes("slot", side === table.team && "ours");
    return button(label, choose, { key: card, anchor: `slot-${card}`, kind });
  }
  return [
    prompt(rich("mindwar/story:ask-which", { house: houseName(house) })),
    choiceRow(
      "wanted",
      () => openHouse(table, undefined),
      lacking(table, house).map(choice),
      table.hints.button(),
    ),
  ];
}

/** @param {Table} table @param {string} card */
function whom(table, card) {
  const { legal } = table.view;
  const places = table.places(card);
  /** @param {number} seat */
  function choice(seat) {
    const has = places && (!places.includes(seat) ? false : places.length === 1 || null);
    const label = [stamp(has), spoken(say("mindwar/story:has-it", { has: `${has}` }))];
    return seatButton(table, seat, { type: "ask", target: seat, card }, label);
  }
  function back() {
    table.change({ open: houseOf(card), card: undefined });
    focusOn(`#slot-${card}`);
  }
  const unclaimed = legal.claim?.houses.find((house) => table.isSureClaim(house));
  const warning = unclaimed
    ? h(
        "b",
        { class: "bad" },
        say("mindwar/story:leaves-unclaimed", { house: houseName(unclaimed) }),
      )
    : say("mindwar/story:ask-closes");
  return [
    prompt(rich("mindwar/story:ask-whom", { card: cardName(card) }), askCloses(table) && warning),
    choiceRow("targets", back, face(card, cardTip(table, card)), legal.ask?.targets.map(choice)),
  ];
}

/** @param {Table} table @param {number} seat @param {object} move that it makes @param {Content} [more] */
export const seatButton = (table, seat, move, more) =>
  button([faceOf(table, seat), table.label(seat), more], () => table.play(move), {
    id: `seat-${seat}`,
    kind: classes("button person", seat === table.view.seat && "primary"),
    off: table.locked,
  });
