/** The tutorial's table. A game's screen cannot tell it from a real one, but it has no socket. */

import { LiveTable } from "../connection/socket.js";
import { call } from "../lib/api.js";

export class LessonTable extends LiveTable {
  /** @type {(error: unknown) => void} */
  onRefused = () => {};

  /** @param {string} game */
  constructor(game) {
    super(`tutorial-${game}`, null);
    this.path = `tutorials/${game}`;
  }

  connect() {}

  lost() {}

  /** Show the prepared game after `seq` moves. @param {number} seq */
  async turnTo(seq) {
    const before = this.snapshot;
    this.snapshot = await call(`${this.path}?seq=${seq}`);
    this.synced = true;
    this.awaited = 0;
    this.onChange(before, this.now.view.events.slice(before?.seq ?? seq));
  }

  /** @param {object} request */
  async send(request) {
    try {
      const { seq } = await call(`${this.path}/moves`, { body: request });
      await this.turnTo(seq);
      return true;
    } catch (error) {
      this.onRefused(error);
      return false;
    }
  }
}
