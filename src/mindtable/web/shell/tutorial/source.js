/** The tutorial's prepared game. A game's screen cannot tell it from a real one. */

import { call } from "../lib/api.js";
import { update } from "../lib/draw.js";
import { MOVE_ON_ITS_WAY } from "../screen/source.js";

/** @import { Snapshot } from "../lib/schema.js" */
/** @import { Source } from "../screen/source.js" */

/** @implements {Source} */
export class Lesson {
  /** @type {string | null} */
  locked = null;

  /**
   * @param {string} game
   * @param {Snapshot} first
   * @param {{happened: (events: any[]) => void, refused: (error: Error) => void}} listener
   */
  constructor(game, first, listener) {
    this.game = game;
    this.id = `tutorial-${game}`;
    this.now = first;
    this.listener = listener;
  }

  /** The game after `seq` moves. @param {string} game @param {number} seq @returns {Promise<Snapshot>} */
  static at(game, seq) {
    return call(`tutorials/${game}?seq=${seq}`);
  }

  /** @param {number} seq */
  async turnTo(seq) {
    const before = this.now.seq;
    this.now = await Lesson.at(this.game, seq);
    this.listener.happened(this.now.view.events.slice(before));
  }

  /** @param {object} move */
  async play(move) {
    if (this.locked) return;
    const body = { seq: this.now.seq, move: { ...move, seat: this.now.seat } };
    update(this, { locked: MOVE_ON_ITS_WAY });
    await call(`tutorials/${this.game}/moves`, { body })
      .then(({ seq }) => this.turnTo(seq))
      .catch((error) => this.listener.refused(error));
    update(this, { locked: null });
  }
}
