/** What every game's screen knows of its table. A game's `table/state.js` extends it. */

import { h } from "../lib/draw.js";
import { keepDraft, recallDraft } from "../lib/storage.js";
import { glossed } from "../rules/glossary.js";
import { folds } from "../ui/controls.js";
import { partingOf, tellingEnd } from "../ui/labels.js";
import { Beats } from "./beats.js";
import { isYourTurn, otherName } from "./source.js";

/** @import { GameModule } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { SeatInfo } from "../lib/schema.js" */
/** @import { Beat } from "./beats.js" */
/** @import { Counsel } from "./counsel.js" */
/** @import { Overtaken, Source, Surround } from "./source.js" */

/**
 * @template View, B
 * @typedef {object} Staging
 * @property {(table: any, place: number) => B[]} beatsOf An event's beats, by its place among the events.
 * @property {(table: any, beats: (B & {place: number})[]) => View} before Undoes beats that have not ended, on a copy of the view.
 */

/**
 * @template {{rules: object, players: number, seat: number | null, turn: number | null, events: {seat: number}[]}} View
 * @template Notes
 * @template {Beat} [B=Beat]
 */
export class TableState {
  fold = folds();
  /** @type {{of: View, at: B, view: View} | undefined} */
  lagging;

  /** @param {Source} source @param {Surround} page @param {Pick<GameModule, "tone" | "terms"> & Staging<View, B>} game */
  constructor(source, page, game) {
    this.source = source;
    this.page = page;
    this.game = game;
    this.terms = game.terms(source.now.view.rules, source.now.view.players);
    this.beats = new Beats(source, page, (place) => game.beatsOf(this, place));
  }

  /** The view as the table has shown it so far. What is legal comes from `view`. @returns {View} */
  get shown() {
    const { view, beats } = this;
    const { pending } = beats;
    if (!pending.length) return view;
    if (this.lagging?.of !== view || this.lagging.at !== pending[0])
      this.lagging = { of: view, at: pending[0], view: this.game.before(this, pending) };
    return this.lagging.view;
  }

  get now() {
    return this.source.now;
  }

  /** @returns {View} */
  get view() {
    return this.now.view;
  }

  /** Null unless the table is *assisted*. @returns {Notes | null} */
  get notes() {
    return this.now.notes;
  }

  get seats() {
    return /** @type {SeatInfo[]} */ (this.now.seats);
  }

  /** A game's own: that of the hint that the bar is showing. @returns {Counsel | null | undefined} */
  get hintsCounsel() {
    return null;
  }

  /** What the coach lays on the table, once that is at rest. */
  get counsel() {
    return (!this.beats.current && (this.source.counsel ?? this.hintsCounsel)) || null;
  }

  get onTurn() {
    return isYourTurn(this.now) && !this.beats.suspense;
  }

  get locked() {
    return this.source.locked;
  }

  /** @param {object} move without its seat @param {Overtaken} [overtaken] */
  play(move, overtaken) {
    return this.source.play?.(move, overtaken);
  }

  /** What was kept for this very position, before a reload. */
  recallDraft() {
    const kept = this.source.id ? recallDraft(this.source.id) : null;
    return kept?.seq === this.now.seq ? kept.draft : {};
  }

  /** @param {object} draft */
  keepDraft(draft) {
    if (this.source.id && this.now.status === "playing" && this.now.seat !== null)
      keepDraft(this.source.id, { seq: this.now.seq, draft });
  }

  /** Whether an event came during a break in the connection. @param {number} place among the events */
  missed(place) {
    const [from, to] = this.source.missed ?? [0, 0];
    return from <= place && place < to;
  }

  /** The run of moves that told nothing new, if an event is in one. @param {number} place among the events */
  quietRun(place) {
    return this.now.quiet?.find(([from, to]) => from <= place && place < to);
  }

  /** Its place among the events, or -1. */
  get lastOwnMove() {
    const { events, seat } = this.view;
    return events.map((event) => event.seat).lastIndexOf(seat ?? -1);
  }

  /** With its terms explaining themselves. @param {Content} content */
  gloss(content) {
    return glossed(this.terms, content);
  }

  /** @param {number} seat @param {string} [you] the word for your own seat */
  nameOf(seat, you = "You") {
    return seat === this.view.seat ? you : this.seats[seat].name;
  }

  /** A name in its seat's colour. @param {number} seat @param {Content} [you] @param {string | null} [other] in place of its player's */
  who(seat, you, other) {
    const name = other ?? ((seat === this.view.seat && you) || this.nameOf(seat));
    return h("bdi", { class: `name ${this.game.tone(seat)}` }, name);
  }

  /** Like `who`, for a place that may be too narrow. @param {number} seat @param {string} [you] */
  label(seat, you) {
    const name = this.nameOf(seat, you);
    const parting = partingOf(name, this.seats);
    return h("bdi", { class: `name ${this.game.tone(seat)}` }, tellingEnd(name, parting));
  }

  /** The people in a move, as a message's values. @param {View["events"][number]} event @param {number | null} target */
  parties(event, target) {
    const { seat, events } = this.view;
    // A seat's present player may not have made it.
    const other = otherName(this.now, event.seat, events.indexOf(event) + 1);
    const isOwn = event.seat === seat && !other;
    return {
      reader: isOwn ? "mover" : target !== null && target === seat ? "target" : "none",
      mover: this.who(event.seat, null, other),
      target: target !== null && this.who(target),
      you: (/** @type {Content} */ word) => this.who(seat ?? 0, word),
    };
  }
}

/** @typedef {TableState<any, any, any>} AnyTable */
