/** One player's place at the table: what they know, and the move that they are making. */

import { classes, h, redraw } from "../../shell/lib/draw.js";
import { keep, recall } from "../../shell/lib/storage.js";
import { glossed } from "../../shell/rules/glossary.js";
import { Hints } from "../../shell/screen/hints.js";
import { cardsOf, housesOf, isLiterature, teamOf } from "../cards/cards.js";
import { pointAt } from "../moves/hint.js";
import { OddsKeeper } from "../notes/odds.js";
import { terms as literatureTerms } from "../rules/literature/terms.js";
import { terms } from "../rules/terms.js";

/** @import { LiveTable } from "../../shell/connection/socket.js" */
/** @import { Seat } from "../../shell/games/types.js" */
/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Holders, Notes, View } from "../types.js" */

/**
 * A half-made move, and which sheet is open. It outlasts a reload, until the next move.
 * @typedef {object} Draft
 * @property {string} [card] to ask for
 * @property {number} [target] to ask
 * @property {"claim" | "sneak" | "notes" | "log" | "reveal"} [sheet]
 * @property {string} [house] that the sheet is about
 * @property {Holders} [holders] named so far
 */

export class Table {
  /** @param {LiveTable} live */
  constructor(live) {
    this.live = live;
    this.odds = new OddsKeeper(live);
    this.hints = new Hints(live, pointAt);
    const kept = recall(`draft:${live.id}`);
    /** @type {Draft} */
    this.draft = kept?.seq === live.now.seq ? kept.draft : {};
  }

  /** @returns {View} */
  get view() {
    return this.live.now.view;
  }

  /** Null unless the table is *assisted*. @returns {Notes | null} */
  get notes() {
    return this.live.now.notes;
  }

  get seats() {
    return /** @type {Seat[]} */ (this.live.now.seats);
  }

  get literature() {
    return isLiterature(this.view.rules);
  }

  /** What this game calls a House. */
  get noun() {
    return this.literature ? "half-suit" : "House";
  }

  /** All of them, in play or not. */
  get houses() {
    return housesOf(this.view.rules);
  }

  /** A word for a House that has left play. @param {string} house */
  fate(house) {
    return this.view.houses[house] === "void" ? "void" : "won";
  }

  get team() {
    return this.view.seat === null ? null : teamOf(this.view.seat);
  }

  get onTurn() {
    return this.view.seat !== null && this.view.turn === this.view.seat;
  }

  /** With its terms explaining themselves. @param {Content} content */
  gloss(content) {
    return glossed((this.literature ? literatureTerms : terms)(this.view.rules), content);
  }

  /** @param {Draft} changes */
  change(changes) {
    this.draft = { ...this.draft, ...changes };
    if (this.onTurn) keep(`draft:${this.live.id}`, { seq: this.live.now.seq, draft: this.draft });
    redraw();
  }

  closeSheet = () => this.change({ sheet: undefined, house: undefined, holders: undefined });

  /** @param {number} seat @param {string} [you] the word for your own seat */
  nameOf(seat, you = "You") {
    return seat === this.view.seat ? you : this.seats[seat].name;
  }

  /** A name in its team's colour. @param {number} seat @param {string} [you] */
  who(seat, you) {
    return h("bdi", { class: classes("name", teamOf(seat)) }, this.nameOf(seat, you));
  }

  /** The seats that may hold a card, by your hand and notes; null if unknown. @param {string} card */
  places(card) {
    if (this.view.hand.includes(card)) return [/** @type {number} */ (this.view.seat)];
    return this.notes?.cards[card] ?? null;
  }

  /** Whether a seat is known not to hold a card. @param {number} seat @param {string} card */
  lacks(seat, card) {
    const places = this.places(card);
    return places ? !places.includes(seat) : seat === this.view.seat || !this.view.counts[seat];
  }

  /** The seat known to hold a card. @param {string} card */
  holder(card) {
    const places = this.places(card);
    return places?.length === 1 ? places[0] : null;
  }

  /** The team known to hold a card. @param {string} card */
  side(card) {
    const teams = new Set(this.places(card)?.map(teamOf));
    return teams.size === 1 ? [...teams][0] : null;
  }

  /** Whether you know enough for a claim that cannot fail. @param {string} house */
  isSureClaim(house) {
    return cardsOf(house).every(
      (card) => this.side(card) === this.team && !(this.literature && this.holder(card) === null),
    );
  }

  /** Whether each card is known to be with one certain opponent. @param {string} house */
  isSureSneak(house) {
    return cardsOf(house).every(
      (card) => this.holder(card) !== null && this.side(card) !== this.team,
    );
  }
}
