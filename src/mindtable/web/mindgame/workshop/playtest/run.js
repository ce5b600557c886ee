/** A set's play-test, which goes on for as long as this page keeps asking for more of it. */

import { call, codeOf } from "../../../shell/lib/api.js";
import { onSignal, update } from "../../../shell/lib/draw.js";
import { addStyles } from "../../../shell/lib/files.js";
import { keep, recall } from "../../../shell/lib/storage.js";

/** @import { PlayTest } from "./schema.js" */

const SECONDS = 60;

export class Run {
  /** Undefined until the server has been asked. @type {PlayTest | null | undefined} */
  report;
  /** The table size that is chosen. @type {number | undefined} */
  players;
  /** The set's revision when the report was last asked for. */
  revision = 0;
  /** It stands for the loop that is asking for games, if one is. @type {object | null} */
  lap = null;
  /** @type {Error | null} */
  trouble = null;
  /** Requests go one at a time, so that an old report never replaces a newer one. */
  line = addStyles("mindgame/workshop/playtest/playtest.css").catch(() => {});

  /** @param {string} id */
  constructor(id) {
    this.path = `sets/${id}/test`;
    this.shelf = `testing:${id}`;
    onSignal("returned", () => this.resume());
    addEventListener("online", () => this.resume());
  }

  /** Whether the report is still of this version, only the server can say. @param {number} revision */
  follow(revision) {
    if (revision === this.revision) return;
    this.revision = revision;
    if (!this.lap) this.ask().then((isAnswered) => isAnswered && this.resume());
  }

  /** After a reload, or a dropped line. */
  resume() {
    const players = recall(this.shelf);
    if (players && !this.lap) this.play(players, false);
  }

  /** @param {number} players @param {boolean} start */
  async play(players, start) {
    const lap = {};
    keep(this.shelf, players);
    update(this, { players, lap, trouble: null });
    for (let body = { players, start }; this.lap === lap; body = { players, start: false }) {
      const isAnswered = await this.ask(body);
      const { report } = this;
      if (this.lap !== lap) return;
      if (codeOf(this.trouble) === "offline") return update(this, { lap: null });
      const goesOn = report?.is_current && report.players === players && report.progress < 1;
      if (!(isAnswered && goesOn)) this.stop();
    }
  }

  stop() {
    keep(this.shelf, null);
    update(this, { lap: null });
  }

  /** @param {object} [body] @returns {Promise<boolean>} */
  async ask(body) {
    this.line = this.line.then(() =>
      call(this.path, { body, seconds: SECONDS }).then(
        (report) => update(this, { report, trouble: null }),
        (trouble) => update(this, { report: this.report ?? null, trouble }),
      ),
    );
    await this.line;
    return !this.trouble;
  }
}
