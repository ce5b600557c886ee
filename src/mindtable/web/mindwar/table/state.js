/** One player's place at the table: what they know, and the move that they are making. */

import { redraw } from "../../shell/lib/draw.js";
import { Hints } from "../../shell/screen/hints.js";
import { TableState } from "../../shell/screen/state.js";
import { cardsOf, EIGHTS, houseOf, teamOf } from "../cards/names.js";
import { OddsKeeper } from "../notes/odds.js";
import { PRESETS } from "../presets/index.js";
import { beatsOf, before } from "./beats.js";

/** @import { Source, Surround } from "../../shell/screen/source.js" */
/** @import { Move, Notes, View } from "../schema.js" */
/** @import { Beat } from "./beats.js" */

/**
 * A half-made move, and which sheet is open. It outlasts a reload, until the next move.
 * @typedef {object} Draft
 * @property {string} [open] the House to ask in
 * @property {string} [card] to ask for
 * @property {"claim" | "sneak" | "notes" | "log" | "reveal"} [sheet]
 * @property {string} [house] that the sheet is about
 * @property {Record<string, number>} [holders] named so far
 */

/** @extends {TableState<View, Notes, Beat>} */
export class Table extends TableState {
  /** @type {Draft} */
  draft = this.recallDraft();
  odds = new OddsKeeper(this.source, "odds");
  /** @type {Hints<Move>} */
  hints = new Hints(this.source);
  /** The House that the player chose in the notes; until then they follow the asks. @type {string | null} */
  studied = null;
  /** The one square of the notes that is a stop for Tab. The arrow keys reach the rest. */
  cursor = "0-0";
  /** The House that the notes last showed. @type {string | undefined} */
  noted;

  /** @param {Source} source @param {Surround} page */
  constructor(source, page) {
    const preset = PRESETS[/** @type {View} */ (source.now.view).rules.preset];
    super(source, page, { tone: teamOf, terms: preset.pages.terms, beatsOf, before });
    this.preset = preset;
    /** All of them, in play or not. */
    this.houses = [
      ...Object.values(preset.rows).flat(),
      ...(this.view.rules.deck === 54 ? [EIGHTS] : []),
    ];
  }

  get hintsCounsel() {
    return this.draft.card || this.now.paused ? null : this.hints.shown?.counsel;
  }

  /** The House that an ask is being made in. */
  get opened() {
    const { open, card } = this.draft;
    return card ? houseOf(card) : open;
  }

  /** A word for a House that has left play. @param {string} house */
  fate(house) {
    return this.view.houses[house] === "void" ? "void" : "won";
  }

  get team() {
    return this.view.seat === null ? null : teamOf(this.view.seat);
  }

  /** @param {Draft} changes */
  change(changes) {
    this.draft = { ...this.draft, ...changes };
    this.keepDraft(this.draft);
    redraw();
  }

  closeSheet = () => this.change({ sheet: undefined, house: undefined, holders: undefined });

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
      (card) =>
        this.side(card) === this.team &&
        !(this.preset.claimsNameHolders && this.holder(card) === null),
    );
  }

  /** Whether each card is known to be with one certain opponent. @param {string} house */
  isSureSneak(house) {
    return cardsOf(house).every(
      (card) => this.holder(card) !== null && this.side(card) !== this.team,
    );
  }
}
