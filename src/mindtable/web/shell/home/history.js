/** The home page's past games, and the way in for a record file. */

import { gameAt } from "../games/load.js";
import { address } from "../lib/addresses.js";
import { call, Refusal } from "../lib/api.js";
import { focusOn, h, redraw } from "../lib/draw.js";
import { keep, keptSeats, noteSeat, recall } from "../lib/storage.js";
import { plural } from "../lib/text.js";
import { button } from "../ui/controls.js";

/** @import { Game, Snapshot } from "../games/types.js" */

/** @typedef {{replay: string, title: string, facts: string, when: number}} Past */

export const NO_EVENTS = 1e9;
const MAX_UPLOAD_BYTES = 1 << 20;
const TOO_LARGE = "the file is too large: the limit is 1 MiB";
const MOST_KEPT = 200;
const PAGE = 4;

let shown = PAGE;
let uploading = false;
let refusal = "";

/** @returns {Past[]} newest first */
const pastGames = () => recall("past") ?? [];

/** @param {Past} game */
function keepPast(game) {
  const all = [game, ...pastGames().filter((it) => it.replay !== game.replay)];
  keep("past", all.sort((a, b) => b.when - a.when).slice(0, MOST_KEPT));
}

/** @param {string} replay */
export function forgetPast(replay) {
  keep(
    "past",
    pastGames().filter((it) => it.replay !== replay),
  );
}

/** @param {Snapshot} table */
export function company({ seats, seat: mine, status }) {
  const others = seats.flatMap((it, number) => (it && !it.bot && number !== mine ? [it.name] : []));
  return others.length ? ` with ${others.join(", ")}` : status === "lobby" ? "" : " with bots";
}

/** Asks the server once about each game that has ended, one at a time. @param {Game[]} games */
export async function findPast(games) {
  for (const { table, seat = null, since } of keptSeats().filter((it) => it.over && !it.listed)) {
    try {
      const found = { ...(await call(`tables/${table}?since=${NO_EVENTS}`)), seat };
      const game = gameAt(games, found);
      if (found.status !== "over" || !game) continue;
      const facts = `${outcome(game, found)} · ${plural(found.seq, "move")}`;
      keepPast({ replay: table, title: game.title + company(found), facts, when: since });
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "no_table") return;
    }
    noteSeat(table, { listed: true });
    redraw();
  }
}

/** A winner is a seat, or a team by the name of its tone. @param {Game} game @param {Snapshot} table */
function outcome(game, { ending: { winner }, seat, seats }) {
  if (seat === null) return "Watched";
  if (winner === "draw") return "Drawn";
  const team = game.groups(seats.length).find((group) => group.seats.includes(seat));
  return winner === seat || winner === team?.tone ? "Won" : "Lost";
}

/** For the header, since on a phone the list is far down the page. */
export function pastLink() {
  function go() {
    document.querySelector(".past")?.scrollIntoView();
    focusOn(".past h2");
  }
  return pastGames().length > 0 && button("Past games", go, { kind: "tool" });
}

export function pastPanel() {
  const all = pastGames();
  /** @type {{current: HTMLInputElement | null}} */
  const input = { current: null };
  /** @param {Event} event */
  function onChange(event) {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    const file = picker.files?.[0];
    // Cleared, so that the same file can be chosen again once it is mended.
    if (file) upload(file).then(() => Object.assign(picker, { value: "" }));
  }
  function more() {
    shown += 3 * PAGE;
    redraw();
  }
  return h(
    "section",
    { key: "past", class: "panel past" },
    h("h2", { tabIndex: -1 }, all.length ? "Your past games" : "Review a game"),
    all.length
      ? h("ul", { class: "resume" }, all.slice(0, shown).map(row))
      : h(
          "p",
          null,
          "Each game that you finish is listed here, with a replay and the coach’s review.",
        ),
    h(
      "div",
      { class: "row wrap" },
      all.length > shown && button("Earlier games", more),
      h("input", { key: "file", type: "file", hidden: true, ref: input, onChange }),
      button(uploading ? "Checking the record…" : "Upload a record", () => input.current?.click(), {
        off: uploading && "It takes a moment.",
      }),
      h("p", { class: "help" }, "Any game’s record, finished or not, of up to 1\u00a0MiB."),
    ),
    h("div", { role: "alert" }, refusal && h("p", { class: "caution" }, refusal)),
  );
}

/** @param {Past} game */
function row({ replay, title, facts, when }) {
  const day = new Date(when).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  function hide() {
    forgetPast(replay);
    redraw();
  }
  return h(
    "li",
    { key: replay },
    h(
      "a",
      { href: address(`replay/${replay}`) },
      h("b", null, title),
      h("span", null, `${facts} · ${day}`),
    ),
    button("×", hide, { kind: "close", "aria-label": `Hide ${title} from this list` }),
  );
}

/** @param {File} file */
async function upload(file) {
  uploading = true;
  refusal = "";
  redraw();
  const { replay, detail } = await send(file);
  if (replay) {
    keepPast({ replay, title: file.name, facts: "Uploaded", when: Date.now() });
    return location.assign(address(`replay/${replay}`));
  }
  uploading = false;
  refusal = `${file.name}: ${detail}`;
  redraw();
  document.querySelector(".past .caution")?.scrollIntoView({ block: "nearest" });
}

/** As bytes, since the server reads every encoding. @param {File} file @returns {Promise<{replay?: string, detail?: string}>} */
async function send(file) {
  if (file.size > MAX_UPLOAD_BYTES) return { detail: TOO_LARGE };
  try {
    return await (await fetch(address("api/replays"), { method: "POST", body: file })).json();
  } catch {
    return { detail: "it could not be sent. Check your connection, and try again." };
  }
}
