/** A recorded game, shown at any move. All of it is in the browser, so a step needs no request. */

import { callOnce } from "../lib/api.js";
import { browser } from "../lib/me.js";
import { PLAIN_SEAT } from "../screen/source.js";

/** @import { Counsel } from "../screen/counsel.js" */
/** @import { Position, Source } from "../screen/source.js" */
/** @import { Playback } from "./schema.js" */

/**
 * The game as a seat saw it, or with all hands open. Each frame is made whole.
 * @param {string} id
 * @param {number | null} seat
 * @returns {Promise<Playback>}
 */
export async function loadPlayback(id, seat) {
  /** @type {Playback} */
  const playback = await callOnce(replayPath(id) + (seat === null ? "" : `?seat=${seat}`));
  playback.frames.forEach((frame, number) => {
    const before = playback.frames[number - 1];
    frame.view = { ...before?.view, ...frame.view };
    frame.cards = { ...before?.cards, ...frame.cards };
  });
  return playback;
}

/** @param {string} id */
export const replayPath = (id) => `replays/${encodeURIComponent(id)}`;

/** @implements {Source} */
export class Recording {
  locked = `This is a replay.${browser.locked ? "" : " To play on, use “Try it from here”."}`;

  /** While there is one, the table shows the position before `move`. @type {Counsel | null} */
  counsel = null;

  /** @param {Playback} playback @param {number} move */
  constructor(playback, move) {
    this.playback = playback;
    this.now = this.at(move);
  }

  get length() {
    return this.playback.frames.length - 1;
  }

  /** The number of the move on screen. */
  get move() {
    return this.now.seq + (this.counsel ? 1 : 0);
  }

  /** Every hand as it is on screen: the game's `Summary`. @returns {any} */
  get cards() {
    return this.playback.frames[this.now.seq].cards;
  }

  /** @param {number} move @param {Counsel | null} counsel on that move */
  turnTo(move, counsel) {
    this.counsel = counsel;
    this.now = this.at(counsel ? move - 1 : move);
  }

  /** The game after `move` moves, or as near as it has. @param {number} move @returns {Position} */
  at(move) {
    const { names, faces, seat, frames } = this.playback;
    const seq = Math.max(0, Math.min(move, this.length));
    const { view, cards, notes = null } = frames[seq];
    const events = frames.slice(1, seq + 1).map((frame) => frame.event);
    const over = seq === this.length && this.playback.winners !== null;
    return {
      status: over ? "over" : "playing",
      memory: seat === null ? "log" : "assisted",
      seats: names.map((name, n) => ({ ...PLAIN_SEAT, name, face: faces[n] })),
      seat,
      seq,
      view: { ...view, events },
      notes,
      played_by: this.playback.played_by,
      ending: over ? cards : null,
    };
  }
}
