/** One player's place at a Mind Game table: what they know, and the move that they are making. */

import { redraw, update } from "../../shell/lib/draw.js";
import { Hints } from "../../shell/screen/hints.js";
import { TableState } from "../../shell/screen/state.js";
import { focusNext } from "../../shell/ui/keys.js";
import { partingOf } from "../../shell/ui/labels.js";
import { cardButton, hue } from "../cards/cards.js";
import { copiesIn, sound } from "../moves/draft.js";
import { terms, vocabulary } from "../rules/terms.js";
import { beatsOf, before } from "./beats.js";
import { lapOf, turnsOf } from "./turns.js";

/** @import { Aid } from "../../shell/screen/layout.js" */
/** @import { Source, Surround } from "../../shell/screen/source.js" */
/** @import { Draft } from "../moves/draft.js" */
/** @import { Card, Move, Notes, View } from "../schema.js" */
/** @import { Known } from "../notes/known.js" */
/** @import { Beat } from "./beats.js" */
/** @import { Turn } from "./turns.js" */

/**
 * A sheet that only shows something.
 * @typedef {{card: string} | {player: number} | {turns: number[]} | {seen: number} | {aid: Aid["name"]}} Look
 */

/** @extends {TableState<View, Notes, Beat>} */
export class Table extends TableState {
  /** The last is on screen; closing it goes back to the one before. @type {Look[]} */
  looks = [];
  /** @type {Map<string, {inputs: unknown[], value: any}>} */
  memos = new Map();
  /** What lay at the seats when the table was last at rest. @type {{view: View, known: Known[]} | undefined} */
  rested;
  /** How many more pages of the log were asked for. */
  earlierPages = 0;
  /** Whether your Memory is laid out in order. */
  leafing = false;
  /** The `seq` at which the usual pick-up is to follow a Meditation's Chi. */
  usualAt = -1;
  /** The `seq` at which the page last moved by itself. */
  proceededAt = -1;
  /** @type {{seq: number, draft: Draft} | null} */
  kept = { seq: this.now.seq, draft: sound(this.view, this.recallDraft()) };
  cards = new Map(
    this.view.rules.cards.cards.map((card, _, all) => [
      card.id,
      { ...card, parting: partingOf(card.name, all) },
    ]),
  );
  /** @type {Hints<Move>} */
  hints = new Hints(this.source, (move) => this.pointAt(move));

  /** @param {Source} source @param {Surround} page */
  constructor(source, page) {
    super(source, page, { tone: hue, terms, beatsOf, before });
  }

  get assisted() {
    return this.now.memory === "assisted";
  }

  /** Made anew only when an input has changed. @template T @param {string} name @param {unknown[]} inputs @param {() => T} make @returns {T} */
  memo(name, inputs, make) {
    const kept = this.memos.get(name);
    if (kept?.inputs.every((it, n) => it === inputs[n])) return kept.value;
    const value = make();
    this.memos.set(name, { inputs, value });
    return value;
  }

  get turns() {
    return this.memo("turns", [this.view.events], () => turnsOf(this.view));
  }

  /** Each player's latest turn, oldest first: all that a *classic* table shows. */
  get lap() {
    return lapOf(this.turns, this.view.players);
  }

  /** The turn that is being played, once anything has happened in it. */
  get current() {
    const last = this.turns[this.turns.length - 1];
    return last?.open ? last : undefined;
  }

  /** The turn that a move was made in. @param {number} number */
  turnOf(number) {
    const event = this.view.events[number - 1];
    return /** @type {Turn} */ (
      this.turns.find(({ parts }) => parts.some((it) => it.event === event))
    );
  }

  /** @param {number | null} seat */
  latestOf(seat) {
    return this.lap.filter((turn) => turn.seat === seat).pop();
  }

  get ownBeing() {
    return this.view.beings[this.view.seat ?? -1] ?? null;
  }

  /** What a win takes, for you or, to a spectator, for most. */
  get needs() {
    const { needs, needed, seat } = this.view;
    return needs[seat ?? -1] ?? needed;
  }

  /** @returns {Draft} */
  get draft() {
    return this.onTurn && this.kept?.seq === this.now.seq ? this.kept.draft : {};
  }

  /** The step of the turn that the player has reached. */
  get stage() {
    const { legal, phase } = this.view;
    const { plan, source, target } = this.draft;
    if (!this.onTurn) return "wait";
    if (legal.draw) return "draw";
    if (legal.pick) return "pick";
    if (plan === "play") return target === undefined ? "target" : "pay";
    if (phase === "turn" && plan !== "meditate") return "choose";
    return source || !legal.pickup.length ? "store" : "pickup";
  }

  /** Whether the bar is given to a hint: not in a pick's sheet, nor over a move that you have begun. */
  get hinting() {
    const { plan, source, card } = this.draft;
    return this.hints.open && !this.view.legal.pick && !(plan || source || card);
  }

  get hintsCounsel() {
    return this.hinting ? this.hints.shown?.counsel : null;
  }

  /** The move to light on the table. @returns {Move | undefined} */
  get hinted() {
    return this.counsel?.advised;
  }

  /** The pick-up that is chosen but not yet made. */
  get pickup() {
    return this.view.legal.pickup.find(({ source }) => source === this.draft.source);
  }

  get storable() {
    return this.pickup?.store ?? this.view.legal.store?.cards ?? [];
  }

  /** @param {string | undefined} card */
  action(card) {
    return this.view.legal.actions.find((action) => action.card === card);
  }

  /** @param {string} id */
  card = (id) => /** @type {Card} */ (this.cards.get(id));

  /** Those among some cards. @param {string[]} ids */
  affinities = (ids) => ids.filter((id) => this.card(id).kind === "affinity");

  /** A small card that opens its whole face. @param {Card} card @param {number} [copies] */
  readable(card, copies) {
    return cardButton(card, () => this.open({ card: card.id }), { copies });
  }

  /** @param {keyof ReturnType<typeof vocabulary>} name */
  term(name) {
    return this.memo("vocabulary", [], () => vocabulary(this.view.rules, this.view.players))[name];
  }

  /** @param {Draft} changes */
  change(changes) {
    this.kept = { seq: this.now.seq, draft: { ...this.draft, ...changes } };
    this.keepDraft(this.kept.draft);
    redraw();
  }

  /** Go to another step, and take the keyboard there. @param {Draft} draft */
  step(draft) {
    this.kept = null;
    this.looks = [];
    this.change(draft);
    focusNext();
  }

  /** A hint's pick is made for you in its sheet. @param {Move} move */
  pointAt(move) {
    if (move.type !== "pick") return;
    const { cards, target } = move;
    this.change({ picking: true, picked: copiesIn(cards), tapped: cards[0], target });
    document.querySelector(".sheet .hint-words")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Look} look */
  open(look) {
    this.looks = [...this.looks, look];
    redraw();
  }

  close = () => update(this, { looks: this.looks.slice(0, -1) });

  /** @param {number} seat */
  whose(seat) {
    return seat === this.view.seat ? "your" : [this.who(seat), "’s"];
  }
}
