/** The round table: each seat, and how it takes what is happening. */

import { classes, h, isWide } from "../../shell/lib/draw.js";
import { capital } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { bubbleOf, felt, stamp } from "../../shell/screen/felt.js";
import { missedNotice } from "../../shell/screen/layout.js";
import { caution, spoken } from "../../shell/ui/elements.js";
import { toggleTip } from "../../shell/ui/tips.js";
import { teamOf } from "../cards/names.js";
import { emblem } from "../cards/pictures.js";
import { aimAt } from "../moves/ask.js";
import { moment } from "./beats.js";
import { lit, sketch, threat } from "./counsel.js";
import { trophy } from "./ending.js";
import { markInWords, marksOf, markTile } from "./meanwhile.js";
import { middle, signOf } from "./middle.js";
import { aboutSeat } from "./tips.js";

/** @import { SeatParts } from "../../shell/screen/felt.js" */
/** @import { Moment } from "./beats.js" */
/** @import { Mark } from "./meanwhile.js" */
/** @import { Table } from "./state.js" */

const WARN_WITHIN = 15;

/** @param {Table} table */
export function board(table) {
  const over = table.shown.phase === "over" && table.source.play;
  const { counsel } = table;
  const laid = counsel?.lay(table, sketch);
  const now = over || laid ? null : moment(table);
  // Nothing competes with a declaration, or with a clue.
  const marks = over || table.beats.current?.great || counsel?.clue ? [] : marksOf(table);
  /** @param {number} seat */
  const partsOf = (seat) => seatParts(table, seat, now, marks);
  if (laid) return felt(table, partsOf, laid.links, laid.middle);
  return felt(table, partsOf, linksOf(now), over ? trophy(table) : middle(table, now));
}

/** @param {Moment | null} now @returns {[number, number][]} */
function linksOf(now) {
  if (!now) return [];
  const { event } = now;
  const others = "target" in event ? [event.target] : Object.values(event.holders ?? {});
  return [...new Set(others)].map((other) => [event.seat, other]);
}

/** @param {Table} table @param {number} seat @param {Moment | null} now @param {Mark[]} allMarks @returns {SeatParts} */
function seatParts(table, seat, now, allMarks) {
  const marks = allMarks.filter((it) => it.seat === seat);
  const { counts, turn, winner, phase } = table.shown;
  const team = teamOf(seat);
  const aim = aimAt(table, seat);
  const room = isWide() ? 4 : 3;
  const pictured = marks.slice(0, marks.length > room ? room - 1 : room);
  const more = marks.length - pictured.length;
  const state = { team: capital(team), cards: counts[seat], turn: `${seat === table.view.turn}` };
  /** @param {Element} face */
  const tell = (face) => toggleTip(face, () => aboutSeat(table, seat, marksAt(table, seat)));
  return {
    cards: counts[seat],
    said: say("mindwar/story:seat", state),
    tap: aim ?? tell,
    mood: moodOf(table, seat, now) ?? (seat === turn && "thinking"),
    kind: classes(
      seat === turn && "on-turn",
      aim && "aimable",
      !counts[seat] && phase !== "over" && "out",
      team === winner && "winner",
      lit(table, "seat", seat),
    ),
    badge: emblem(team),
    bubble: now ? bubbleAt(seat, now) : threat(table, seat),
    marks: marks.length > 0 && [
      pictured.map((mark) => markTile(table, mark)),
      more > 0 &&
        h(
          "b",
          {
            class: "token rest",
            "aria-hidden": true,
            onClick: (/** @type {any} */ event) => tell(event.currentTarget),
          },
          `+${more}`,
        ),
      spoken(marks.map((mark) => [markInWords(table, mark), " "])),
    ],
  };
}

/** Every one, for the seat's tip. @param {Table} table @param {number} seat */
const marksAt = (table, seat) =>
  h(
    "div",
    { class: "row wrap tokens" },
    marksOf(table).map((mark) => mark.seat === seat && markTile(table, mark)),
  );

/** @param {Table} table @param {number} seat @param {Moment | null} now @returns {SeatParts["mood"]} */
function moodOf({ shown }, seat, now) {
  /** @param {string | null} winner */
  const takes = (winner) => (teamOf(seat) === winner ? "glad" : "glum");
  if (shown.phase === "over") return shown.winner !== "draw" && takes(shown.winner);
  if (!now || now.event.type === "lead" || now.step === "ask") return undefined;
  const { event, step } = now;
  if (event.type === "ask") {
    const involved = seat === event.seat || seat === event.target;
    return involved ? takes(teamOf(event.hit ? event.seat : event.target)) : undefined;
  }
  const ours = teamOf(seat) === teamOf(event.seat);
  if (step === "declare" || step === "turn") return !ours && "shocked";
  return event.winner === "void" ? ours && "glum" : takes(event.winner);
}

/** @param {number} seat @param {Moment} now */
function bubbleAt(seat, { event, step, place }) {
  if (event.type === "lead") return null;
  if (seat === event.seat) return signOf(event, place);
  return (
    step === "answer" &&
    "hit" in event &&
    seat === event.target &&
    bubbleOf(place, stamp(event.hit))
  );
}

/** @param {Table} table */
export function notices(table) {
  const { standoff, repeats, rules, phase } = table.view;
  const left = rules.limit - repeats;
  const nearLimit = left <= WARN_WITHIN && (repeats > 0 || left === 1);
  const warnings = [
    standoff && rich("mindwar/story:standoff"),
    nearLimit && rich("mindwar/story:near-limit", { repeats: left }),
  ];
  return h(
    "div",
    { class: "notices", role: "status" },
    phase === "play" && warnings.map((words) => words && table.gloss(caution(words))),
    missedNotice(table, () => table.change({ sheet: "log" })),
  );
}
