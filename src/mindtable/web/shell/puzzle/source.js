/** One puzzle, as a source of positions. The server judges all the moves so far, afresh each time. */

import { call } from "../lib/api.js";
import { complain, update } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { MOVE_ON_ITS_WAY, PLAIN_SEAT } from "../screen/source.js";

/** @import { Position, Source } from "../screen/source.js" */
/** @import { Attempt } from "./schema.js" */

/** @implements {Source} */
export class Solving {
  /** Those that were sure. @type {object[]} */
  moves = [];
  sending = false;
  /** @type {(events: any[]) => void} */
  onAnswer = () => {};

  /** @param {string} game @param {string} puzzle */
  static async load(game, puzzle) {
    const path = `puzzles/${game}/${encodeURIComponent(puzzle)}`;
    return new Solving(path, puzzle, await call(path, { body: {} }));
  }

  /** @param {string} path @param {string} puzzle @param {Attempt} attempt */
  constructor(path, puzzle, attempt) {
    this.path = path;
    this.puzzle = puzzle;
    this.first = attempt;
    this.attempt = attempt;
  }

  get settled() {
    return this.attempt.why !== null || ["wrong", "failed"].includes(this.attempt.status);
  }

  get locked() {
    return this.settled ? say("puzzles:over") : this.sending ? MOVE_ON_ITS_WAY : null;
  }

  /** With no log or notes, which would give the answer away. @returns {Position} */
  get now() {
    const { names, faces, view, ending } = this.attempt;
    return {
      status: ending ? "over" : "playing",
      memory: "classic",
      seats: names.map((name, n) => ({ ...PLAIN_SEAT, name, face: faces[n] })),
      seat: view.seat,
      seq: view.events.length,
      view,
      notes: null,
      ending,
    };
  }

  /** @param {object} move */
  async play(move) {
    if (this.locked) return;
    const moves = [...this.moves, { ...move, seat: this.now.seat }];
    const { seq } = this.now;
    if (!(await this.send({ moves }))) return;
    if (this.now.seq > seq) this.moves = moves;
    this.onAnswer(this.now.view.events.slice(seq));
  }

  async giveUp() {
    if (!this.sending && (await this.send({ give_up: true }, []))) this.onAnswer([]);
  }

  /** @param {object} body @param {object[]} [moves] those that stand once it is answered */
  async send(body, moves = this.moves) {
    update(this, { sending: true });
    /** @type {Attempt | void} */
    const attempt = await call(this.path, { body }).catch(complain);
    update(this, attempt ? { sending: false, attempt, moves } : { sending: false });
    return Boolean(attempt);
  }
}
