/** One season of a club: its standings, and its nights. */

import { asPlayer, download } from "../connection/player.js";
import { gameNamed } from "../games/load.js";
import { dayOf, inFigures, namesOf, resultRow } from "../games/results.js";
import { complain, h, update } from "../lib/draw.js";
import { button, menu, textButton } from "../ui/controls.js";
import { column, dataRow, dataTable, note, panel } from "../ui/elements.js";

/** @import { PastGame, Season, Tally } from "../lib/schema.js" */
/** @import { Club } from "./page.js" */

/** A game that ends before this hour belongs to the night before. */
const DAWN_MS = 6 * 3600 * 1000;

/** @param {string} caption @param {string[]} labels @param {import("../lib/draw.js").Content} rows */
const figures = (caption, labels, rows) =>
  dataTable(
    "figures",
    [caption, ...labels].map((label) => column(label)),
    rows,
  );

/** @param {unknown[]} values */
const cells = (...values) => values.map((value) => h("td", null, String(value)));

/** @param {Tally} tally */
const played = ({ wins, losses, draws }) => wins + losses + draws;

/** @param {Club} club @param {Season} season */
export function standings(club, { number, standings: members }) {
  const { seasons = 1, you } = club.page ?? {};
  const studied = members.find((it) => it.player === (club.studied ?? you));
  const rows = members.map(({ player, name, tally }) =>
    dataRow(
      textButton(h("bdi", null, name), () => update(club, { studied: player })),
      cells(played(tally), tally.wins, tally.losses),
    ),
  );
  const meetings = studied?.others.map(({ player, partners, rivals }) =>
    dataRow(
      h("bdi", null, members.find((it) => it.player === player)?.name),
      cells(...[partners, rivals].map((it) => (played(it) ? inFigures(it) : "–"))),
    ),
  );
  /** @type {[string, string][]} */
  const all = Array.from({ length: seasons }, (_, n) => [
    `${seasons - n}`,
    `Season ${seasons - n}`,
  ]);
  /** @param {string} season */
  const pick = (season) => Object.assign(club, { season, earlier: null }).load().catch(complain);
  const csv = () =>
    download(`clubs/${club.link}/standings.csv?season=${number}`, `season-${number}.csv`);
  return panel(
    "Standings",
    seasons > 1 && menu("Season", all, String(number), pick),
    figures("Member", ["Played", "Won", "Lost"], rows),
    meetings?.length
      ? [
          h("h3", null, h("bdi", null, studied?.name), "’s wins and losses"),
          figures("With", ["As partners", "As rivals"], meetings),
        ]
      : null,
    button("Download as CSV", () => csv().catch(complain)),
  );
}

/** @param {Club} club @param {Season} season */
export function nights(club, { number, games: first }) {
  const { next } = club.earlier ?? first;
  const games = new Map(
    [...first.games, ...(club.earlier?.games ?? [])].map((it) => [it.table, it]),
  );
  /** @type {Map<string, PastGame[]>} */
  const byNight = new Map();
  for (const game of games.values()) {
    const night = dayOf(Date.parse(game.ended) - DAWN_MS, { weekday: "long" });
    byNight.set(night, [...(byNight.get(night) ?? []), game]);
  }
  async function earlier() {
    const more = await asPlayer(`clubs/${club.link}/games?season=${number}&before=${next}`);
    update(club, { earlier: { games: [...games.values(), ...more.games], next: more.next } });
  }
  const lists = [...byNight].map(([night, ofIt]) => [
    h("h3", null, night),
    h(
      "ul",
      { class: "resume" },
      ofIt.map((game) => row(club, game)),
    ),
  ]);
  return panel(
    "Past nights",
    lists.length ? lists : note("Games at the club’s tables are listed here."),
    next && button("Earlier nights", () => earlier().catch(complain)),
  );
}

/** @param {Club} club @param {PastGame} game */
function row({ games }, game) {
  const [won, lost] = ["win", "loss"].map((it) => game.seats.filter(({ result }) => result === it));
  const facts = won.length
    ? [namesOf(won), " beat ", namesOf(lost)]
    : [game.unrated === "called-off" ? "Called off: " : "No winner: ", namesOf(game.seats)];
  return resultRow(game, gameNamed(games, game.game)?.title, facts);
}
