/** Plays what has happened in order, as beats. The table shows the position less those still to end. */

import { redraw } from "../lib/draw.js";
import { topSheet } from "../ui/sheet.js";
import { sound } from "../ui/sounds.js";
import { fly } from "./motion.js";

/** @import { Flight } from "./motion.js" */
/** @import { Source, Surround } from "./source.js" */

/**
 * A game adds whatever it needs to draw one.
 * @typedef {object} Beat
 * @property {number} ms How long it takes when nothing waits behind it: under a second.
 * @property {boolean} [great] It belongs to a moment that is never skipped, though it may be hurried.
 * @property {boolean} [buildUp] It only leads up to a great moment's outcome.
 * @property {Parameters<typeof sound>[0] | false} [sound]
 * @property {boolean} [distant] It is between other players, so the phone does not buzz.
 * @property {Flight[]} [flights]
 */

/** This much waiting behind a beat doubles its speed. */
const BRISK_MS = 1500;
/** With more than this waiting, only the great beats are played. */
const HOPELESS_MS = 8000;
/** The fastest that a great beat goes, and the speed of a build-up that has been hurried. */
const GREAT_SPEEDS = { brisk: 1.6, buildUp: 3.5 };
/** How often a great moment looks to see whether the sheet that covers it has gone. */
const PEEK_MS = 100;
/** A result is in sight for this long before the page follows a rematch. */
export const RESULT_MS = 2500;

/** A page has one table, so a new screen silences the old. */
let timer = 0;

/** @template {Beat} B */
export class Beats {
  /** The first is playing. `place` is its event's. @type {(B & {place: number, hurried?: boolean})[]} */
  queue = [];
  playing = false;
  /** Whether any has been played on this screen. */
  watched = false;
  /** @type {(() => void)[]} */
  waiting = [];

  /** @param {Source} source @param {Surround} page @param {(place: number) => B[]} plan */
  constructor(source, page, plan) {
    this.source = source;
    this.page = page;
    this.plan = plan;
    const { length } = source.now.view.events;
    /** How many events have had their beats planned. */
    this.planned = Math.min(source.watched ?? length, length);
    /** Those before this came while the page was closed, or the bots were hurried. */
    this.missed = length;
    source.watched = this.planned;
    clearTimeout(timer);
  }

  /** Those that have not ended. Reading this takes in any new events. */
  get pending() {
    const { length } = this.source.now.view.events;
    // A take-back, or a step in a replay, leaves the beats behind. A replay plays single steps.
    if (length < this.planned || (!this.source.play && length > this.planned)) {
      this.planned = length === this.planned + 1 ? this.planned : length;
      this.missed = 0;
      this.queue = [];
      this.stop();
    }
    const skipped = length > this.planned && this.page.skipped?.();
    for (; this.planned < length; this.planned++) {
      const place = this.planned;
      for (const beat of this.plan(place))
        this.queue.push({ ...beat, place, hurried: skipped && beat.great });
    }
    if (skipped) this.missed = length - 1;
    if (!this.playing && this.queue.length) this.begin();
    return this.queue;
  }

  /** The one that is playing. @returns {(B & {place: number}) | undefined} */
  get current() {
    return this.pending[0];
  }

  /** Whether a great moment is still to end. Nothing may give away how it comes out. */
  get suspense() {
    return this.pending.some((beat) => beat.great);
  }

  /** How long the later events would take. */
  get backlog() {
    const [{ place }] = this.queue;
    return this.queue.reduce((sum, it) => sum + (it.place > place ? it.ms : 0), 0);
  }

  begin() {
    const { queue } = this;
    const passes = () =>
      queue[0].hurried ||
      queue[0].place < this.missed ||
      document.hidden ||
      this.backlog > HOPELESS_MS;
    // Of several great moments, all but the last can go straight to their outcome.
    const mayPass = () =>
      !queue[0].great ||
      (queue[0].buildUp && queue.some((it) => it.great && it.place > queue[0].place));
    while (queue.length && mayPass() && passes()) queue.shift();
    this.source.watched = queue[0]?.place ?? this.planned;
    // A great moment waits until there is someone to see it.
    if (!queue.length || document.hidden) return this.release();
    const [beat] = queue;
    this.playing = this.watched = true;
    if (beat.great && topSheet()) {
      timer = setTimeout(() => this.peek(), PEEK_MS);
      return;
    }
    const fastest = beat.great ? GREAT_SPEEDS.brisk : Infinity;
    const speed = Math.min(1 + this.backlog / BRISK_MS, fastest);
    const hurried = GREAT_SPEEDS[beat.buildUp ? "buildUp" : "brisk"];
    const ms = beat.ms / (beat.hurried ? hurried : speed);
    timer = setTimeout(() => this.end(), ms);
    // Once the table has been drawn for it.
    queueMicrotask(() => {
      if (beat.sound) sound(beat.sound, !beat.distant);
      fly(beat.flights ?? [], ms);
    });
  }

  /** Whoever is reading a sheet is still called to their turn. */
  peek() {
    if (topSheet()) this.release();
    this.stop();
    this.begin();
    if (!topSheet()) redraw();
  }

  release() {
    for (const act of this.waiting.splice(0)) queueMicrotask(act);
  }

  stop() {
    clearTimeout(timer);
    this.playing = false;
  }

  end() {
    this.stop();
    this.queue.shift();
    this.begin();
    redraw();
  }

  skip = () => {
    for (const beat of this.queue) beat.hurried = true;
    if (this.playing && !this.queue[0].great) this.end();
  };

  /** Once the table has caught up. @param {() => void} act @param {number} [pause] in ms, if it had to */
  after(act, pause) {
    if (!this.pending.length || document.hidden) act();
    else this.waiting.push(pause ? () => setTimeout(act, pause) : act);
  }
}
