/** A replay's table. The whole game is in the browser, so a step needs no request. */

import { LiveTable } from "../connection/socket.js";
import { address } from "../lib/addresses.js";
import { Refusal } from "../lib/api.js";

/** @import { Snapshot } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */

/** @typedef {{view: any, cards: any, event?: any, notes?: any}} Frame */
/** @typedef {{game: string, names: string[], seat: number | null, winners: number[] | null, frames: Frame[]}} Reel */

/**
 * What a game's `replay.js` makes of a replay's table, with its `screen`.
 * @typedef {object} ReplayScreen
 * @property {() => Content} draw The table, and any sheet that is open.
 * @property {() => Content} tools Its buttons in the header.
 * @property {(event: any) => void} stepped Called once the next move is on screen.
 * @property {(side: number) => string} tone The class that colours a seat, or a line of the chart.
 */

// A game draws its own parts from a table, and they ask these things of any table.
const AT_REST = {
  waiting: [],
  pace: { speed: "normal", timer: 0, grace: 0 },
  paused: false,
  games_played: 0,
  next: null,
  can_chat: false,
  hints: false,
  can_hint: false,
  talk: [],
  clock: null,
  can_skip: false,
};

/** With no limit on the wait, as a very long game takes seconds. @param {string} path @returns {Promise<Reel>} */
async function fetchReel(path) {
  const answer = await fetch(address(`api/${path}`))
    .then((response) => response.json())
    .catch(() => ({
      code: "offline",
      detail: "The server cannot be reached. Check your connection.",
    }));
  if (answer.code) throw new Refusal(answer.code, answer.detail);
  return answer;
}

export class ReplayTable extends LiveTable {
  replaying = true;
  /** @type {Reel} */
  reel = { game: "", names: [], seat: null, winners: null, frames: [] };
  /** @type {Map<number | null, Reel>} */
  loaded = new Map();

  /** @param {string} replay */
  constructor(replay) {
    super(`replay-${replay}`, null);
    this.replay = replay;
    this.path = `replays/${encodeURIComponent(replay)}`;
  }

  connect() {}

  lost() {}

  get length() {
    return this.reel.frames.length - 1;
  }

  /** How many moves have been made on screen. */
  get move() {
    return this.snapshot?.seq ?? 0;
  }

  /** Every hand as it is now: what `mindtable replay --json` gives. */
  get cards() {
    return this.reel.frames[this.move].cards;
  }

  /** The game as a seat saw it, or with all hands open. @param {number | null} seat */
  async load(seat) {
    const known = this.loaded.get(seat);
    if (known) return known;
    const reel = await fetchReel(seat === null ? this.path : `${this.path}?seat=${seat}`);
    reel.frames.forEach((frame, number) => {
      const before = reel.frames[number - 1];
      frame.view = { ...before?.view, ...frame.view };
      frame.cards = { ...before?.cards, ...frame.cards };
    });
    this.loaded.set(seat, reel);
    return reel;
  }

  /** Show the game after `move` moves, or as near as it has. @param {number} move */
  turnTo(move) {
    const { game, names, seat, frames } = this.reel;
    const seq = Math.max(0, Math.min(move, this.length));
    const { view, cards, notes = null } = frames[seq];
    const events = frames.slice(1, seq + 1).map((frame) => frame.event);
    const over = view.phase === "over";
    const player = { bot: null, host: false, present: true, stand_in: false, wins: 0 };
    /** @type {Snapshot} */
    const snapshot = {
      ...AT_REST,
      table: this.id,
      game,
      status: over ? "over" : "playing",
      rules: view.rules,
      memory: seat === null ? "log" : "assisted",
      seats: names.map((name) => ({ ...player, name })),
      seat,
      ending: over ? cards : null,
      seq,
      view: { ...view, events },
      notes,
    };
    this.snapshot = snapshot;
  }
}
