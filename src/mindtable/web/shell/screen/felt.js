/** The round table: everyone in their true order, and what is happening between them. */

import { classes, h } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { icon, spoken } from "../ui/elements.js";
import { portrait } from "../ui/faces.js";
import { fitted } from "./layout.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Mood } from "../ui/faces.js" */
/** @import { AnyTable } from "./state.js" */

/**
 * What a game puts at a seat. All of it comes from what the reader's own seat knows.
 * @typedef {object} SeatParts
 * @property {number} cards in its fan
 * @property {Content} said for a screen reader, after the name
 * @property {(face: Element) => unknown} tap
 * @property {Mood | false} [mood] from what everyone saw
 * @property {unknown} [kind] classes, such as `on-turn`, `aimable`, `out`, `winner` or `hinted`
 * @property {Content} [badge] on the face's shoulder
 * @property {Content} [bubble] what has just been said or done here
 * @property {Content} [marks] what lasts, beneath the name
 */

/** A line between two seats, and its class. @typedef {[from: number, to: number, kind?: string]} Link */

/** Whether something came off; null while that is open. @typedef {boolean | null} Outcome */

const MOST_FANNED = 7;
const SIGNS = { yes: "M3 8.5l3.5 3.5L13 4.5", no: "M4 4l8 8M12 4l-8 8" };

/** From -1 to 1, clockwise from your own seat at the bottom. @param {AnyTable} table @param {number} seat */
function placeOf({ seats, view }, seat) {
  const angle = (2 * Math.PI * (seat - (view.seat ?? 0))) / seats.length;
  // Pushed out towards the corners, to leave the middle free.
  /** @param {number} at @param {number} power */
  const out = (at, power) => Math.sign(at) * Math.abs(Math.round(1000 * at) / 1000) ** power;
  return { x: out(-Math.sin(angle), 0.3), y: out(Math.cos(angle), 0.7) };
}

/**
 * @param {AnyTable} table
 * @param {(seat: number) => SeatParts} partsOf
 * @param {Link[]} links between the seats of what is on show
 * @param {Content[]} middle
 */
export function felt(table, partsOf, links, ...middle) {
  const { seats, view, counsel } = table;
  const order = seats.map((_, step) => ((view.seat ?? 0) + step) % seats.length);
  /** @param {number} seat @param {number} end */
  function point(seat, end) {
    const { x, y } = placeOf(table, seat);
    return { [`x${end}`]: `${50 + 50 * x}%`, [`y${end}`]: `${50 + 50 * y}%` };
  }
  const lines = links.map(([from, to, kind]) =>
    h("line", { key: `${from}-${to}-${kind}`, class: kind, ...point(from, 1), ...point(to, 2) }),
  );
  const marks = {
    class: classes(`felt of-${seats.length}`, counsel?.clue && "recalling"),
    "data-id": "felt",
    ref: fitted,
  };
  return h(
    "section",
    { ...marks, "aria-label": say("felt:table") },
    h("div", { class: "seat-ring", "aria-hidden": true }, h("svg", { class: "links" }, lines)),
    h(
      "ol",
      { class: "seat-ring", "aria-label": say("felt:seats") },
      order.map((seat) => seatAt(table, seat, partsOf(seat))),
    ),
    h("div", { class: "middle" }, ...middle),
    counsel?.clue && counsel.wayBack(),
  );
}

/** @param {AnyTable} table @param {number} number @param {SeatParts} parts */
function seatAt(table, number, { cards, said, tap, mood, kind, badge, bubble, marks }) {
  const seat = table.seats[number];
  const { x, y } = placeOf(table, number);
  const absence = !seat.bot && !seat.present && (seat.stand_in ? "stand-in" : "away");
  const fanned = Math.min(cards, MOST_FANNED);
  const backs = Array.from({ length: fanned }, (_, n) =>
    h("i", { style: { "--n": n - (fanned - 1) / 2 } }),
  );
  const id = `seat-${number}`;
  const content = [
    h("span", { class: classes("head", mood) }, portrait(seat, mood || undefined)),
    h("span", { class: "fan", "aria-hidden": true }, backs, cards > 0 && h("b", null, cards)),
    badge && h("span", { class: "badge" }, badge),
    h("span", { class: "nameplate" }, table.label(number)),
    spoken(", ", said),
    absence && h("small", { class: "absence" }, say("felt:absence", { absence })),
  ];
  const side = classes(
    number === (table.view.seat ?? 0) && "near",
    y === -1 && "far",
    x > 0 && "right",
  );
  return h(
    "li",
    {
      key: number,
      class: classes("seat", table.game.tone(number), side, kind),
      style: { "--x": x, "--y": y },
    },
    button(content, () => tap(/** @type {Element} */ (document.getElementById(id))), {
      anchor: id,
      kind: "sitter",
    }),
    bubble,
    marks && h("div", { class: "marks" }, marks),
  );
}

/** A seat's face, away from its seat. @param {AnyTable} table @param {number} seat @param {Mood | false} [mood] */
export const faceOf = (table, seat, mood) =>
  h(
    "span",
    { class: `head ${table.game.tone(seat)}`, "data-seat": seat },
    portrait(table.seats[seat], mood || undefined),
  );

/** A tick or a cross. @param {Outcome | undefined} outcome */
export function stamp(outcome) {
  const sign = outcome ? "yes" : "no";
  return typeof outcome === "boolean" && icon(16, SIGNS[sign], `stamp ${sign}`);
}

/** A new `key` makes it pop up afresh. @param {unknown} key @param {Content[]} content */
export const bubbleOf = (key, ...content) =>
  h("span", { key: `bubble ${key}`, class: "bubble", "aria-hidden": true }, ...content);

/** Faces, and the name of one alone. @param {AnyTable} table @param {number[]} seats @param {string} [part] */
export const party = (table, seats, part, small = false) =>
  h(
    "span",
    { class: classes("party", part, seats.length > 1 && "crowd") },
    seats.map((seat) => faceOf(table, seat)),
    !small && seats.length === 1 && table.label(seats[0]),
  );

/**
 * Who did what to whom, and how it came out, with no words.
 * @param {AnyTable} table
 * @param {{key: unknown, from: number, to?: number | number[] | null, outcome?: Outcome, back?: boolean, small?: boolean}} deed
 *   `back` turns the arrows round, for what came back to the doer
 * @param {Content} what
 */
export function scene(table, { key, from, to = null, outcome, back, small }, what) {
  const others = [to ?? []].flat();
  return h(
    "div",
    { key, class: classes("scene", back && "back", small && "small"), "aria-hidden": true },
    party(table, [from], "doer", small),
    h("span", { class: "deed" }, what, stamp(outcome)),
    others.length > 0 && party(table, others, "done-to", small),
  );
}

/** A few words beneath a scene. @param {Content[]} words */
export const caption = (...words) => h("p", { class: "caption" }, ...words);
