/** The home page: play now, make a table, or go back to one. */

import { memoryChoice, nameForm, openTable, playersChoice } from "../connection/seating.js";
import { gameAt, loadGames } from "../games/load.js";
import { isNewTo, tutorialLink } from "../games/progress.js";
import { address, tableAddress } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { complain, h, redraw, show } from "../lib/draw.js";
import { keep, keepSeat, keptSeats, noteSeat, recall, recallSeat } from "../lib/storage.js";
import { capital, plural } from "../lib/text.js";
import { button, choice, header } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { company, findPast, NO_EVENTS, pastLink, pastPanel } from "./history.js";

/** @import { Game, Memory, Snapshot } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { KeptSeat } from "../lib/storage.js" */

/** @typedef {{players: number, levels: string[], memory: Memory}} Solo */

const MOST_LISTED = 12;

/** @type {Game[]} */
let games = [];
/** @type {Snapshot[]} */
let unfinished = [];
/** @type {Record<string, Solo>} */
const solos = {};
/** @type {(() => Content) | null} */
let openSheet = null;
let leaving = false;

const whyWait = () => leaving && "Your table is being set.";

export async function homePage() {
  games = await loadGames();
  for (const game of games) {
    const levels = game.sides.map((side) => side.level);
    const usual = { players: game.usualPlayers, levels, memory: "assisted" };
    solos[game.game] = { ...usual, ...recall(`solo:${game.game}`) };
  }
  show(draw);
  await findUnfinished();
  await findPast(games);
}

async function findUnfinished() {
  const seats = keptSeats().filter((seat) => !seat.over);
  const found = await Promise.all(seats.slice(0, MOST_LISTED).map(look));
  unfinished = found.flatMap((table) => table ?? []);
  redraw();
}

/** @param {KeptSeat} seat @returns {Promise<Snapshot | null>} */
async function look({ table, token, seat = null }) {
  // Without the token: a glance from here must not count as being at the table.
  const found = await call(`tables/${table}?since=${NO_EVENTS}`).catch(() => null);
  if (found?.status !== "over") return found && { ...found, seat };
  noteSeat(table, { over: true });
  if (!found.next || recallSeat(found.next)) return null;
  keepSeat(found.next, token, seat);
  return look({ table: found.next, token, seat, since: 0 });
}

function draw() {
  return [
    header(null, pastLink()),
    h(
      "main",
      { class: "page home" },
      h("h1", null, "Card games of memory and deduction"),
      h("p", { class: "lede" }, "Play the bots now, or send friends a link. No account needed."),
      unfinished.length > 0 &&
        h(
          "section",
          { class: "panel" },
          h("h2", null, "Your unfinished games"),
          h("ul", { class: "resume" }, unfinished.map(resumeRow)),
        ),
      h("div", { class: "offers" }, games.map(offer)),
      pastPanel(),
    ),
    openSheet?.(),
  ];
}

/** @param {Snapshot} table */
function resumeRow(table) {
  const title = gameAt(games, table)?.title ?? table.game;
  const waiting = table.status === "lobby";
  const state = waiting
    ? "In the lobby"
    : `${table.view.turn === table.seat ? "Your turn" : "In play"} · ${plural(table.seq, "move")}`;
  function hide() {
    noteSeat(table.table, { over: true });
    unfinished = unfinished.filter((other) => other !== table);
    redraw();
  }
  return h(
    "li",
    { key: table.table },
    h(
      "a",
      { href: tableAddress(table.table) },
      h("b", null, title, company(table)),
      h("span", null, state),
    ),
    button("×", hide, {
      kind: "close",
      "aria-label": `Hide ${title}${company(table)} from this list`,
    }),
  );
}

/** @param {Game} game */
function offer(game) {
  const { players, levels, memory } = solos[game.game];
  const sides = game.sides.map((side, n) => `${levels[n]} ${side.label.toLowerCase()}`);
  const isNew = isNewTo(game);
  return h(
    "section",
    { class: "offer panel", "aria-label": game.title },
    h("div", { class: "cover" }, game.cover(game.defaults)),
    h("h2", null, game.title),
    h("p", null, game.tagline),
    isNew && tutorialLink(game, { kind: "primary big" }),
    button("Play now", () => playNow(game), {
      kind: isNew ? "button" : "button primary big",
      off: whyWait(),
    }),
    h(
      "p",
      { class: "help" },
      `${[plural(players, "player"), ...sides, `${memory} memory`].join(", ")}. `,
      button("Change", () => open(() => soloSheet(game)), { kind: "link" }),
    ),
    h(
      "div",
      { class: "row even wrap" },
      button("Make a table", () => open(() => hostSheet(game))),
      h("a", { class: "button", href: address(`rules/${game.game}`) }, "How to play"),
      !isNew && tutorialLink(game),
    ),
  );
}

/** @param {typeof openSheet} next */
function open(next) {
  openSheet = next;
  redraw();
}

/** @param {Game} game */
function soloSheet(game) {
  const solo = solos[game.game];
  /** @param {Partial<Solo>} changes */
  function change(changes) {
    keep(`solo:${game.game}`, Object.assign(solo, changes));
    redraw();
  }
  const sides = game.sides.map(({ label }, side) =>
    choice({
      name: `side-${side}`,
      label,
      options: game.bots.map((level) => [level, capital(level)]),
      value: solo.levels[side],
      pick: (level) => change({ levels: solo.levels.map((old, n) => (n === side ? level : old)) }),
      help: game.levels[solo.levels[side]],
    }),
  );
  return sheet("solo", {
    title: `${game.title} with bots`,
    close: () => open(null),
    body: [
      playersChoice(game, solo.players, (players) => change({ players })),
      sides,
      memoryChoice(game, solo.memory, (memory) => change({ memory })),
    ],
    foot: button("Play", () => playNow(game), { kind: "button primary", off: whyWait() }),
  });
}

/** @param {Game} game */
function hostSheet(game) {
  const setup = {
    game: game.game,
    players: game.usualPlayers,
    memory: /** @type {const} */ ("log"),
  };
  return sheet("host", {
    title: `A table for ${game.title}`,
    close: () => open(null),
    body: [
      nameForm("Make table", (name) => leave(() => openTable(setup, name))),
      h("p", { class: "help" }, "Next you get a link for your friends, and choose the options."),
    ],
  });
}

/** @param {Game} game */
function playNow(game) {
  const { players, levels, memory } = solos[game.game];
  const bots = Array.from({ length: players }, (_, seat) => levels[game.sideOf(seat)]);
  const name = recall("name") ?? "Player";
  return leave(() => openTable({ game: game.game, players, memory }, name, bots));
}

/** @param {() => Promise<void>} go */
async function leave(go) {
  leaving = true;
  redraw();
  try {
    await go();
  } catch (error) {
    leaving = false;
    complain(error);
  }
  return leaving;
}
