/** The review of the whole game: its chart, where it turned, and how well each seat played. */

import { address } from "../lib/addresses.js";
import { classes, h } from "../lib/draw.js";
import { listed, plural } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { otherName } from "../screen/source.js";
import { button } from "../ui/controls.js";
import { column, dataRow, dataTable, listItems, named, note, spoken } from "../ui/elements.js";
import { chart, chartTable } from "./chart.js";
import { badge, GRADES, namedBadge, SLIPS } from "./review.js";
import { replayPath } from "./source.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Replay } from "./page.js" */
/** @import { Grade, Missed, Review } from "./schema.js" */

const MOST_LESSONS = 3;

/** @param {Replay} replay */
export function result({ recording, game, names }) {
  const { stopped } = recording.playback;
  const winners = stopped?.winners ?? recording.playback.winners;
  const how = stopped ? stopped.how : winners ? "played" : "unfinished";
  if (how === "called-off" || !winners?.length) return say("review:no-winner", { how });
  const team = game.groups(names.length).find(({ seats }) => `${seats}` === `${winners}`);
  const winner = team?.title ?? named(names[winners[0]]);
  return h("span", { class: "winner" }, rich("review:won", { winner, how }));
}

/** @param {Replay} replay */
export function report(replay) {
  const { review } = replay.reviewing;
  if (!review) return replay.reviewing.draw();
  return h(
    "div",
    { class: "report stacked" },
    lessons(replay),
    replay.chartIsSecret
      ? replay.withheld("The chart and the turning points show your rivals’ cards.")
      : [chart(replay, review), review.turning_points.length > 0 && turningPoints(replay, review)],
    missed(replay, review),
    accuracy(replay, review),
    note(say("review:about-verdicts")),
    !replay.chartIsSecret &&
      replay.fold("The chart as a table", () => chartTable(replay, review), "figures"),
  );
}

/** The hero's worst slips, but no two that open with the same words. @param {Replay} replay */
function lessons(replay) {
  const { slips, hero } = replay;
  const opening = (/** @type {string} */ why) => why.split(" ", 4).join();
  const worst = slips
    .filter((it) => it.seat === hero)
    .sort((a, b) => SLIPS.indexOf(b.verdict) - SLIPS.indexOf(a.verdict))
    .filter((it, n, all) => all.findIndex(({ why }) => opening(why) === opening(it.why)) === n)
    .slice(0, MOST_LESSONS);
  if (hero === null || !worst.length) return null;
  const items = worst.map((it) => moveButton(replay, namedBadge(it.verdict), it, "lesson"));
  return titledList(rich("review:lessons", replay.heroWords), items);
}

/** @param {Replay} replay @param {Review} review */
function turningPoints(replay, review) {
  const items = review.turning_points.map((point, n) =>
    moveButton(replay, h("span", { class: "flag", "aria-hidden": true }, n + 1), point),
  );
  return titledList("Turning points", items);
}

/** @param {Replay} replay @param {Content} mark @param {{number: number, why: string}} move @param {string} [kind] */
const moveButton = (replay, mark, { number, why }, kind) =>
  button(
    [mark, h("span", null, h("b", null, `Move ${number}. `), why)],
    () => replay.visit(number),
    {
      kind: classes("turning list-button", kind),
      "aria-current": number === replay.recording.move ? "step" : undefined,
    },
  );

/** @param {Content} title @param {Content[]} items @param {string} [kind] */
const titledList = (title, items, kind) =>
  h("div", { class: kind }, h("h3", null, title), h("ol", null, listItems(items)));

/** But for those that the coach would have left too. @param {Replay} replay @param {Review} review */
function missed({ game, hero, id, links, heroWords }, review) {
  if (hero === null || !game.puzzles) return null;
  /** @type {Missed[] | null} */
  const found = links.answerTo(`${replayPath(id)}/puzzles?seat=${hero}`);
  const puzzles = found?.filter(({ move }) => review.moves[move - 1]?.verdict !== "best");
  if (!puzzles?.length) return null;
  const items = puzzles.map(({ puzzle, move, task }) => {
    const href = address(`puzzles/${game.game}?id=${puzzle}`);
    return h("a", { href }, h("b", null, `Move ${move}. `), task);
  });
  return titledList(rich("review:missed", heroWords), items, "missed-puzzles");
}

/** @param {Replay} replay @param {Review} review */
function accuracy(replay, review) {
  const seats = replay.game.groups(replay.names.length).flatMap((group) => group.seats);
  const heads = [
    column(spoken("Player")),
    column(spoken("Accuracy")),
    SLIPS.map((grade) => column(namedBadge(grade), { title: GRADES[grade].name })),
  ];
  const rows = seats.map((seat) => {
    const score = review.accuracy[seat];
    const bar = { class: `toned ${replay.game.tone(seat)}`, style: { width: `${score}%` } };
    return dataRow(
      [replay.who(seat), seat === replay.own && " (you)"],
      h(
        "td",
        null,
        score === null
          ? h("small", null, "No real choice")
          : h(
              "span",
              { class: "score-bar" },
              h("b", null, `${Math.round(score)}%`),
              h("span", null, h("span", bar)),
            ),
      ),
      SLIPS.map((grade) => h("td", null, slips(replay, seat, grade))),
    );
  });
  const table = dataTable(null, heads, rows);
  const key = SLIPS.map((grade) => h("span", { class: "key" }, badge(grade), GRADES[grade].name));
  return h(
    "div",
    { class: "accuracy" },
    h("h3", null, "Accuracy"),
    table,
    note(key),
    note("The choices that mattered count for most, so one blunder can cost a lot."),
    othersMoves(replay),
  );
}

/** @param {Replay} replay */
function othersMoves({ recording }) {
  const { now, playback } = recording;
  /** @type {Map<string, number>} */
  const counts = new Map();
  playback.frames.slice(1).forEach(({ event }, before) => {
    const name = otherName({ ...now, seat: null }, event.seat, before + 1);
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  });
  const parts = [...counts].map(([name, count]) => `${plural(count, "move")} by ${name}`);
  return parts.length > 0 && note("Not counted: ", listed(parts), ".");
}

/** A count, which leads to the next of them. @param {Replay} replay @param {number} seat @param {Grade} grade */
function slips(replay, seat, grade) {
  const found = replay.slips.filter((it) => it.seat === seat && it.verdict === grade);
  if (!found.length) return h("small", null, 0);
  const next = found.find((it) => it.number > replay.recording.move) ?? found[0];
  return button(found.length, () => replay.visit(next.number), {
    kind: "slip-count",
    "aria-label": `${found.length}: go to ${replay.names[seat]}’s next ${grade}`,
  });
}
