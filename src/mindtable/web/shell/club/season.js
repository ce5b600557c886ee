/** One season of a club: its standings, and its nights. */

import { gameNamed } from "../games/load.js";
import { dayOf, inFigures, namesOf, resultRow } from "../games/results.js";
import { address } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { complain, h, update } from "../lib/draw.js";
import { rich } from "../lib/words.js";
import { button, choice, labelled, linkButton, menu, textButton } from "../ui/controls.js";
import { column, dataRow, dataTable, linkList, named, note, panel } from "../ui/elements.js";

/** @import { PastGame, Season, Standing, Tally } from "../lib/schema.js" */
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
export function standings(club, { number, standings: everyone }) {
  const { seasons = 1 } = club.page ?? {};
  const games = club.games.filter(({ game }) => everyone.some((it) => it.games[game]));
  const game = (gameNamed(games, club.game) ?? games[0])?.game;
  const ranked = everyone
    .flatMap((it) => (it.games[game] ? { ...it, tally: it.games[game] } : []))
    .sort((a, b) => a.name.localeCompare(b.name))
    .sort(
      ({ tally: a }, { tally: b }) => b.wins - a.wins || b.draws - a.draws || a.losses - b.losses,
    );
  const of = `season=${number}&game=${game}`;
  /** @param {string} place */
  const study = async (place) =>
    update(club, {
      studied: { of, place, met: await call(`clubs/${club.link}/meetings?place=${place}&${of}`) },
    });
  const rows = ranked.map(({ place, name, tally }) =>
    dataRow(
      textButton(named(name), () => study(place).catch(complain)),
      cells(played(tally), tally.wins, tally.draws, tally.losses),
    ),
  );
  const numbers = Array.from({ length: seasons }, (_, n) => `${seasons - n}`);
  const all = labelled(numbers, (it) => `Season ${it}`);
  /** @param {string} season */
  const pick = (season) => Object.assign(club, { season, earlier: null }).load().catch(complain);
  const csv = address(`api/clubs/${club.link}/standings.csv?season=${number}`);
  return panel(
    "Standings",
    seasons > 1 && menu("season", "Season", all, String(number), pick),
    rows.length
      ? [
          choice({
            name: "standings",
            label: "Game",
            options: games.map((it) => [it.game, it.title]),
            value: game,
            pick: games.length > 1 ? (game) => update(club, { game }) : null,
          }),
          figures("Player", ["Played", "Won", "Drawn", "Lost"], rows),
          club.studied?.of === of
            ? meetings(club.studied, ranked)
            : note("Tap a name for their results with each other player."),
          linkButton("Download as CSV", csv, { download: "" }),
        ]
      : note("A game counts here when at least two people play in it."),
  );
}

/** @param {NonNullable<Club["studied"]>} studied @param {Standing[]} everyone */
function meetings({ place, met }, everyone) {
  const rows = everyone.flatMap((other) => {
    const { partners, rivals, outplayed } = met.find((it) => it.place === other.place) ?? {};
    if (!partners || !rivals) return [];
    const against = [played(rivals) && inFigures(rivals), outplayed && `${outplayed} lost by both`];
    const figures = [
      played(partners) ? inFigures(partners) : "–",
      against.filter(Boolean).join(", ") || "–",
    ];
    return dataRow(named(other.name), cells(...figures));
  });
  const name = everyone.find((it) => it.place === place)?.name;
  return [
    h("h3", null, named(name), "’s wins and losses"),
    figures("With", ["As partners", "As rivals"], rows),
  ];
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
    const more = await call(`clubs/${club.link}/games?season=${number}&before=${next}`);
    update(club, { earlier: { games: [...games.values(), ...more.games], next: more.next } });
  }
  const lists = [...byNight].map(([night, ofIt]) => [
    h("h3", null, night),
    linkList(ofIt.map((game) => row(club, game))),
  ]);
  return panel(
    "Past nights",
    lists.length ? lists : note("Games at the club’s tables are listed here."),
    next && button("Earlier nights", () => earlier().catch(complain)),
  );
}

/** @param {Club} club @param {PastGame} game */
function row({ games }, game) {
  const seats = game.seats.filter((it) => !it.left);
  const [won, lost] = ["win", "loss"].map((it) => seats.filter(({ result }) => result === it));
  const names = { won: namesOf(won), lost: namesOf(lost), all: namesOf(seats) };
  const facts = rich("club:result", { ...names, how: won.length ? "won" : `${game.unrated}` });
  return resultRow(game, gameNamed(games, game.game)?.title, facts);
}
