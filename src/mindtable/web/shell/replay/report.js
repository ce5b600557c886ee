/** The review of the whole game: its chart, where it turned, and how well each seat played. */

import { h, update } from "../lib/draw.js";
import { listed, plural } from "../lib/text.js";
import { rich, say } from "../lib/words.js";
import { otherName } from "../screen/source.js";
import { button, choice } from "../ui/controls.js";
import { column, dataRow, dataTable, listItems, named, note, spoken } from "../ui/elements.js";
import { chart, chartTable } from "./chart.js";
import { missed } from "./missed.js";
import { badge, gradeName, namedBadge, SLIPS } from "./verdict.js";

/** @import { Replay } from "./page.js" */
/** @import { Grade, Review } from "./schema.js" */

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
  const pages = choice({
    name: "listing",
    label: say("review:title"),
    options: [
      [false, say("review:summary")],
      [true, say("review:moves")],
    ],
    value: replay.listing,
    pick: (listing) => update(replay, { listing }),
  });
  const body = replay.listing ? replay.moves.draw() : summary(replay);
  return h("div", { class: "report stacked" }, pages, body);
}

/** The lessons come first, so that nothing moves them as the rest arrives. @param {Replay} replay */
function summary(replay) {
  const { review } = replay.reviewing;
  if (!review) return [replay.lessons.draw(), replay.reviewing.draw()];
  return [
    replay.lessons.draw(),
    replay.chartIsSecret
      ? replay.withheld(say("review:chart-withheld"))
      : [chart(replay, review), review.turning_points.length > 0 && turningPoints(replay, review)],
    missed(replay, review),
    accuracy(replay, review),
    note(say("review:about-verdicts")),
    !replay.chartIsSecret &&
      replay.fold(say("review:chart-as-table"), () => chartTable(replay, review), "figures"),
  ];
}

/** @param {Replay} replay @param {Review} review */
function turningPoints(replay, review) {
  const items = review.turning_points.map(({ number, why }, n) => {
    const flag = h("span", { class: "flag", "aria-hidden": true }, n + 1);
    const words = h("span", null, h("b", null, say("review:move", { number })), " ", why);
    return button([flag, words], () => replay.visit(number, true), {
      kind: "turning list-button",
      "aria-current": number === replay.recording.move ? "step" : undefined,
    });
  });
  return h(
    "div",
    null,
    h("h3", null, say("review:turning-points")),
    h("ol", null, listItems(items)),
  );
}

/** @param {Replay} replay @param {Review} review */
function accuracy(replay, review) {
  const seats = replay.game.groups(replay.names.length).flatMap((group) => group.seats);
  const heads = [
    column(spoken("Player")),
    column(spoken("Accuracy")),
    SLIPS.map((grade) => column(namedBadge(grade), { title: gradeName(grade) })),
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
  const key = SLIPS.map((grade) => h("span", { class: "key" }, badge(grade), gradeName(grade)));
  return h(
    "div",
    { class: "accuracy" },
    h("h3", null, "Accuracy"),
    table,
    note(key),
    note(say("review:about-accuracy")),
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
