/** What lies at each seat: its Being, its Affinities as far as you know, and what last befell it. */

import { classes, h } from "../../shell/lib/draw.js";
import { rich, say } from "../../shell/lib/words.js";
import { definition } from "../../shell/rules/glossary.js";
import { bubbleOf, faceOf } from "../../shell/screen/felt.js";
import { button } from "../../shell/ui/controls.js";
import { spoken } from "../../shell/ui/elements.js";
import { explains } from "../../shell/ui/tips.js";
import { cardSum, kindMark, pileMark, token, without } from "../cards/cards.js";
import { aimAt } from "../moves/play.js";
import { known } from "../notes/known.js";
import { CLASHING, clashNames } from "../rules/terms.js";
import { targetsOf, watchedLap } from "./beats.js";
import { noted } from "./counsel.js";
import { glyph, outcomeOf, signs } from "./signs.js";
import { befell, carries } from "./turns.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { SeatParts } from "../../shell/screen/felt.js" */
/** @import { Watched } from "./beats.js" */
/** @import { Table } from "./state.js" */
/** @import { Turn } from "./turns.js" */

/** @param {Table} table @param {number} seat @param {Watched | undefined} turn the one on show @returns {SeatParts} */
export function seatParts(table, seat, turn) {
  const { shown, hinted } = table;
  const { mover, beings, hand_counts, memory_counts, needs, winner, seat: mine } = shown;
  const being = beings[seat];
  const last = watchedLap(table)
    .filter((it) => it.seat === seat && it.round)
    .pop();
  const held = seat === mine ? [] : known(table).filter((it) => it.seat === seat);
  const isLive = winner === null;
  const isNear = held.filter((it) => !it.doubted).length >= needs[seat] - 1;
  const isThreat = isLive && seat !== mine && (isNear || last?.move?.type === "reveal");
  const aim = aimAt(table, seat);
  const news = turn && isLive ? signs(table, turn.facts, seat) : [];
  const ids = held.map((it) => it.card);
  const pips = held.map(({ card, doubted }) => pip(table, card, doubted));
  const marks = standing(table, seat);
  /** @param {Content} mark @param {string} [title] */
  const tag = (mark, title) => h("span", { class: "mg-tag", title, "aria-hidden": true }, mark);
  const special = marks.map(([mark, title]) => tag(mark, title));
  const worn = isLive && last !== turn && last && emblem(table, last);
  const aimedAt = hinted && "pay" in hinted ? targetsOf(table, { ...hinted, seat: mover }) : [];
  const said = say("mindgame/table:seat", {
    due: isLive && seat === mover ? "turn" : seat === shown.turn ? "choice" : "none",
    hand: hand_counts[seat],
    memory: memory_counts[seat],
    beings: Number(being !== null),
    being: being ? table.card(being).name : "",
    known: held.length,
    cards: cardSum(table, ids),
  });
  return {
    cards: hand_counts[seat],
    said: [said, marks.map(([, words]) => ` ${words}.`)],
    tap: aim ?? (() => table.open({ player: seat })),
    mood: moodOf(table, seat, turn),
    kind: classes(
      isLive && seat === mover && "on-turn",
      seat === winner && "winner",
      aim && "aimable",
      isThreat && "mg-threat",
      aimedAt.includes(seat) ? "hinted" : noted(table, "seat", seat),
    ),
    badge: [being && token(table.card(being)), h("span", { class: "mg-special" }, special)],
    bubble: [
      worn && h("span", { class: "mg-last", "aria-hidden": true }, worn),
      news.length > 0 && bubbleOf(turn?.number, news),
      seat === mine && isLive && tray(table, seat),
    ],
    marks: [
      seat !== mine && tag([pileMark("memory"), memory_counts[seat]]),
      seat === mine ? progress(table) : h("span", { class: "mg-sockets" }, pips),
    ],
  };
}

/** A turn as one small picture. @param {Table} table @param {Turn} turn */
export function emblem(table, { move, round }) {
  if (move && "pay" in move) return token(table.card(move.card));
  if (move?.type === "reveal") return glyph("gem");
  return glyph(!round ? "dealt" : move ? "meditated" : "paused");
}

/** From counts alone, which all can see. @param {Table} table @param {number} seat @param {Watched | undefined} turn @returns {SeatParts["mood"]} */
function moodOf({ shown, beats }, seat, turn) {
  if (typeof shown.winner === "number") return seat === shown.winner ? "glad" : "glum";
  if (!beats.current && seat === shown.turn) return "thinking";
  const { move, facts = [] } = turn ?? {};
  const isMover = seat === turn?.seat;
  if (move?.type === "reveal") {
    if (beats.current?.turned !== undefined || move.won) return isMover ? "glad" : "shocked";
    return isMover ? "glum" : "glad";
  }
  const own = facts.filter((it) => it.cause && "owner" in it && it.owner === seat);
  if (own.some((it) => carries(it) && it.receiver !== seat)) return "shocked";
  if (own.some((it) => it.fact === "guarded")) return "glad";
  const outcome = isMover && move?.type === "attack" ? outcomeOf(facts) : null;
  return outcome !== null && (outcome ? "glad" : "glum");
}

/** What holds for a seat that does not for all: a mark, and its words. @param {Table} table @param {number} seat */
function standing({ shown: view }, seat) {
  const [owed, needed] = [view.owed[seat], view.needs[seat]];
  const from = view.face_up.find((it) => it.owner === seat)?.from;
  /** @type {[Content, string][]} */
  const marks = [];
  if (owed)
    marks.push([glyph(owed > 0 ? "gained" : "paused"), say("mindgame/table:owed-mark", { owed })]);
  if (needed !== view.needed)
    marks.push([[kindMark("affinity"), needed], say("mindgame/table:needs-mark", { needed })]);
  if (from) marks.push([glyph("seen"), say("mindgame/table:face-up", { from })]);
  return marks;
}

/** @param {Table} table @param {string} id @param {boolean} [doubted] */
function pip(table, id, doubted) {
  const marks = { key: id, class: classes("mg-pip", doubted && "mg-doubted"), "data-known": id };
  return h("span", marks, token(table.card(id)));
}

/** A socket for each Affinity needed. @param {Table} table @param {string[]} ids @param {number} needed @param {boolean} [clash] */
export function sockets(table, ids, needed, clash) {
  const held = table.affinities(ids);
  const foes = clash ? CLASHING : [];
  const [pair, rest] = [foes, without(held, foes)].map((its) => its.map((id) => pip(table, id)));
  const vacant = Array.from({ length: needed - held.length }, () => glyph("gem"));
  const clashing = clash && h("span", { class: "mg-foes" }, pair, glyph("clash"));
  return h("span", { class: "mg-sockets" }, clashing, rest, vacant);
}

/** @param {Table} table */
function progress(table) {
  const { held, hand, memory, clash, rules } = table.shown;
  const count = say("mindgame/table:progress", { held, needed: table.needs });
  const { dark, light } = clashNames(rules);
  const warning = clash && rich("mindgame/table:clash", { dark, light });
  const kind = classes("mg-progress", held >= table.needs && !clash && "mg-ready");
  const about = () => [definition(table.term("affinity"), null, count), h("p", null, warning)];
  return h(
    "p",
    { class: kind, ...explains(about) },
    spoken(count),
    h("span", { class: "spoken", role: "status" }, warning),
    sockets(table, [...hand, ...memory], table.needs, clash),
  );
}

/** What was done to you since your last turn began, as far as it still stands. @param {Table} table @param {number} seat */
function tray(table, seat) {
  const lap = watchedLap(table);
  const { hand, memory, beings } = table.shown;
  const answered = lap.filter((turn) => turn.seat === seat && turn.move && !turn.open).pop();
  // The turn on show has the seat's bubble.
  const turns = lap
    .slice(0, -1)
    .filter((turn) => turn.number >= (answered?.number ?? 0))
    .filter((turn) => befell(turn, seat));
  /** @param {string} id @param {boolean} isGain */
  const stands = (id, isGain) =>
    [...hand, ...memory, beings[seat]].includes(id) ? isGain || table.card(id).copies > 1 : !isGain;
  // There is room for only the last two faces and signs, and cards come last.
  const facts = turns.flatMap((turn) => turn.facts);
  const faces = [...new Set(turns.map((turn) => turn.seat))]
    .slice(-2)
    .map((it) => faceOf(table, it));
  const open = () => table.open({ turns: turns.map((turn) => turn.number) });
  const pill = h("span", { class: "mg-pill" }, faces, signs(table, facts, seat, stands).slice(-2));
  const marks = { id: "hits", kind: "mg-hits", "aria-label": say("mindgame/table:done-to-you") };
  return turns.length > 0 && button(pill, open, marks);
}
