/** The Play-test tab of a set's page. */

import { classes, h, update } from "../../../shell/lib/draw.js";
import { say } from "../../../shell/lib/words.js";
import { button, choice, folds, labelled, primary } from "../../../shell/ui/controls.js";
import { caution, listItems, named, note, panel, spoken } from "../../../shell/ui/elements.js";
import { token } from "../../cards/cards.js";
import { gauge, lengthChart } from "./charts.js";
import { Run } from "./run.js";

/** @import { Content } from "../../../shell/lib/draw.js" */
/** @import { KeptSet } from "../../../shell/lib/schema.js" */
/** @import { Card } from "../../schema.js" */
/** @import { Line, PlayTest, TestedCard } from "./schema.js" */

/** @typedef {{set: KeptSet, openCard: (id: string) => void}} Props */

const USUAL_PLAYERS = 4;
const MOST_LISTED = 5;
/** In the order in which they are listed. */
const FLAGS = ["strong", "weak", "useless", "unplayable"];

/** It outlasts the tab, so that a test goes on while a card is looked at. @type {Run | undefined} */
let current;
const fold = folds();

/** @param {Line} line */
const said = ({ message, values }) => say(message, values);

/** @param {Line[]} lines */
const bullets = (lines) =>
  lines.length > 0 && h("ul", { class: "pt-lines" }, listItems(lines.map(said)));

/** @param {number} share */
const points = (share) => Math.round(100 * share);

/** @param {Props} props @returns {Content} */
export function playTest(props) {
  current ??= new Run(props.set.id);
  current.follow(props.set.revision);
  const { report } = current;
  if (report === undefined) return note(say("mindgame/playtest:loading"));
  return h(
    "div",
    { class: "pt" },
    controls(current, props.set),
    report && [
      headline(report, props),
      report.since && changes(report.since),
      lengths(report),
      seats(report),
      worth(report, props),
    ],
  );
}

/** @param {Run} run @param {KeptSet} set */
function controls(run, { check }) {
  const { report, lap, trouble } = run;
  const wanted = run.players ?? report?.players ?? USUAL_PLAYERS;
  const players = check.players.includes(wanted) ? wanted : Math.max(2, ...check.players);
  const test = report?.is_current && report.players === players ? report : null;
  const stage = !test ? "new" : test.progress < 1 ? "stopped" : "done";
  const refusal = !check.players.length && (check.refusal ?? say("mindgame/playtest:faulty"));
  const isFull = test && stage === "done" && !test.can_grow;
  const off = refusal || (isFull && say("mindgame/playtest:longest", { games: test.games }));
  const label = say("mindgame/playtest:start", { stage });
  const start = () => run.play(players, true);
  return h(
    "section",
    { class: "panel pt-wide", "data-id": "playtest", "data-state": lap ? "running" : stage },
    !report && h("p", null, say("mindgame/playtest:about")),
    refusal
      ? caution(refusal)
      : choice({
          name: "test-players",
          label: say("mindgame/playtest:players"),
          options: labelled(check.players, String),
          value: players,
          pick: lap ? null : (players) => update(run, { players }),
        }),
    h(
      "div",
      { class: "row pt-run" },
      lap
        ? button(say("mindgame/playtest:stop"), () => run.stop(), { id: "stop-test" })
        : primary(label, start, { id: "start-test", off }),
      (lap || test) &&
        h(
          "label",
          { class: "stacked help" },
          say("mindgame/playtest:progress", { games: test?.games ?? 0 }),
          h("progress", { value: test?.progress ?? 0 }),
        ),
    ),
    h("div", { role: "alert" }, trouble && caution(trouble.message)),
  );
}

/** @param {PlayTest} report @param {Props} props */
function headline(report, props) {
  const { cards, faults, players, games } = report;
  const flagged = FLAGS.flatMap((flag) => cards.filter((it) => it.verdict === flag));
  const own = cards.filter((it) => it.is_own && !flagged.includes(it)).slice(0, MOST_LISTED);
  const unsure = cards.filter((it) => it.verdict === "unsure").length;
  const state = flagged.length ? "cards" : faults.length ? "set" : unsure ? "unsure" : "fine";
  const title = say("mindgame/playtest:headline", { state, count: flagged.length });
  return h(
    "section",
    { class: "panel pt-wide", "data-id": "verdicts" },
    !report.is_current && caution(say("mindgame/playtest:outdated")),
    h("h2", { "aria-live": "polite" }, title),
    bullets(faults),
    cardRows(flagged, props, (card) =>
      h("span", { class: "help pt-why" }, card.reason && said(card.reason)),
    ),
    own.length > 0 && h("h3", null, say("mindgame/playtest:own", { count: own.length })),
    cardRows(own, props, (card) => figure(card, report)),
    unsure > 0 && h("p", null, say("mindgame/playtest:unsure", { count: unsure })),
    note(
      say("mindgame/playtest:basis", { games, players }),
      " ",
      say("mindgame/playtest:only-bots"),
    ),
  );
}

/** @param {NonNullable<PlayTest["since"]>} since */
const changes = ({ edits, moves }) =>
  h(
    "section",
    { class: "panel pt-wide", "data-id": "changes" },
    h("h2", null, say("mindgame/playtest:since")),
    bullets(edits),
    h("b", null, say("mindgame/playtest:moved", { count: moves.length })),
    bullets(moves.slice(0, MOST_LISTED)),
    moves.length > MOST_LISTED &&
      fold(say("mindgame/playtest:more-moves"), () => bullets(moves.slice(MOST_LISTED)), "moves"),
  );

/** @param {PlayTest} report */
function lengths(report) {
  const [short, usual, long] = report.usual_rounds;
  return panel(
    report.won < 0.5
      ? say("mindgame/playtest:endless")
      : say("mindgame/playtest:length", { usual }),
    lengthChart(report),
    note(say("mindgame/playtest:lengths", { short, long, won: Math.floor(100 * report.won) })),
  );
}

/** @param {PlayTest} report */
function seats({ seat_wins: wins, players, slack, won }) {
  const fair = 1 / players;
  const most = Math.max(2 * fair, ...wins.map((it) => it.value));
  const rows = wins.map((it, n) =>
    h(
      "li",
      { class: "pt-seat" },
      h("span", null, say("mindgame/playtest:seat", { place: n + 1 })),
      gauge(it, [0, most], [fair - slack, fair + slack]),
      h("b", null, won ? `${points(it.value)}%` : "–"),
    ),
  );
  const isUnfair = wins.some((it) => it.low > fair + slack || it.high < fair - slack);
  const isFair = wins.every((it) => it.low > fair - slack && it.high < fair + slack);
  return panel(
    say("mindgame/playtest:fairness", { state: isUnfair ? "unfair" : isFair ? "fair" : "unsure" }),
    h("ul", null, rows),
    note(say("mindgame/playtest:seats", { fair: points(fair), slack: points(slack) })),
  );
}

/** @param {TestedCard} card @param {PlayTest} report */
function figure({ worth, verdict }, { cards, bound }) {
  const reach = Math.max(2.5 * bound, ...cards.map((it) => 1.1 * Math.abs(it.worth.value)));
  const [value, low, high] = [worth.value, worth.low, worth.high].map((it) => points(it) || 0);
  const signed = value > 0 ? `+${value}` : `${value}`.replace("-", "−");
  const isGuess = worth.low < -bound && worth.high > bound;
  const isWithin = -bound < worth.low && worth.high < bound;
  return [
    gauge(worth, [-reach, reach], [-bound, bound]),
    h("b", { class: "pt-points" }, isGuess ? "?" : signed),
    spoken(say("mindgame/playtest:between", { low, high })),
    verdict === "unsure" &&
      isWithin &&
      h("span", { class: "help pt-why" }, say("mindgame/playtest:doubt")),
  ];
}

/** @param {PlayTest} report @param {Props} props */
function worth(report, props) {
  const { cards, bound } = report;
  const ranked = [...cards].sort((a, b) => b.worth.value - a.worth.value);
  return h(
    "section",
    { class: "panel pt-wide", "data-id": "worth" },
    h("h2", null, say("mindgame/playtest:worth-title")),
    note(
      say("mindgame/playtest:worth", { bound: points(bound) }),
      " ",
      say("mindgame/playtest:key"),
    ),
    cardRows(ranked, props, (card) => figure(card, report)),
  );
}

/** @param {TestedCard[]} cards @param {Props} props @param {(card: TestedCard) => Content} more */
function cardRows(cards, { set, openCard }, more) {
  /** @param {TestedCard} tested */
  function row(tested) {
    const { id, name, verdict } = tested;
    const card = set.draft.cards.find((it) => it.id === id);
    const shown = /** @type {Card} */ ({ ...card, ...set.check.faces[id] });
    const label = [
      h("span", { class: "pt-token" }, card && token(shown)),
      h("b", null, named(card?.name || name)),
      h("small", null, say("mindgame/playtest:verdict", { verdict })),
      more(tested),
    ];
    const off = !card && say("mindgame/playtest:removed", { name });
    const kind = classes("pt-card", `pt-${verdict}`);
    return h(
      "li",
      { key: id },
      button(label, () => openCard(id), { kind, off, "data-card": id }),
    );
  }
  return cards.length > 0 && h("ul", null, cards.map(row));
}
