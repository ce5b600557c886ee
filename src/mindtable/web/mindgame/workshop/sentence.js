/** One step of an effect as a row of menus that reads as a sentence. It knows no operation. */

import { say } from "../../shell/lib/words.js";

/** @import { MenuItem } from "./fields.js" */
/** @import { Menus } from "./schema.js" */

/** @typedef {Record<string, any>} Step */
/** `changes` are to the step, and null takes a key out. @typedef {MenuItem & {changes: Step}} Option */
/** A menu for those `keys` of the step. @typedef {{name: string, keys: string[], options: Option[], at: number}} Slot */
/** A menu, the verb, or some words between them. @typedef {Slot | {verb: string} | string} Part */

const AMOUNTS = ["pick", "up_to", "leave"];
const TESTS = ["if", "unless"];
const BOUNDS = ["above", "below"];
const GROUPS = ["rivals", "everyone"];
const STACKS = ["chi", "inspiration", "stack"];
/** Counts that read as yes or no until they are given a bound. */
const FACTS = ["result", "your-being", "their-being"];
const USUALLY_SEEN = 3;

/** @param {string[]} keys @returns {Step} */
const none = (keys) => Object.fromEntries(keys.map((key) => [key, null]));

export class Sentence {
  /** The keys that have a place in it. @type {Set<string>} */
  placed = new Set();

  /** @param {Menus} menus @param {Step} step @param {Step[]} earlier those of the same card */
  constructor(menus, step, earlier) {
    this.menus = menus;
    this.step = step;
    this.earlier = earlier.filter((it) => it.when === step.when);
    this.verb = menus.verbs[step.do];
    this.offer = this.verb.offers[step.from ?? ""];
    this.by = step.by ?? "you";
    this.on = step.on ?? this.verb.subjects[this.by];
    const roles = Object.values(step);
    const beside = GROUPS.find((it) => roles.includes(it));
    /** What the words for a player depend on. */
    this.about = { rival: Number(Boolean(step.when)), beside: beside ?? this.by };
    this.aboutDoer = { ...this.about, beside: beside ?? "you" };
    this.isAlone = Boolean(step.when) && !menus.with_rival.includes(step.when);
  }

  /** With no key left that has lost its meaning, and with the cards seen if they must be. @param {Step} changes */
  changed(changes) {
    const step = { ...this.step, ...changes };
    const { barred, sighted } = this.verb.offers[step.from ?? ""];
    const chooses = Object.keys(changes).some((key) => changes[key] && sighted.includes(key));
    if (chooses && !step.see && step.pick !== "all") step.see = USUALLY_SEEN;
    if (step.to === "stack") step.of = null;
    /** @param {[string, unknown]} entry */
    const stays = ([key, value]) =>
      value !== null &&
      (["do", "from", "when"].includes(key) || barred[key]?.every((it) => it !== value));
    return Object.fromEntries(Object.entries(step).filter(stays));
  }

  /** Whether the step would change with the Attack's target. */
  get concernsTarget() {
    const roles = [this.has("on") && this.on, ...Object.values(this.step)];
    return roles.some((it) => it === "target" || String(it).startsWith("their-"));
  }

  /** @returns {Part[]} */
  parts() {
    const { step, by } = this;
    const plain = Number(by === "you" || Boolean(step.may));
    const parts = [
      step.when && this.menu("when", step.when, (it) => this.menus.triggers[it]),
      ...this.test(),
      this.menu("by", by, (who) => this.player(who, this.aboutDoer), "you"),
      step.may && this.detail("may"),
      { verb: say("mindgame/menus:verb", { do: step.do, plain }) },
      ...this.cards(),
      ...this.source(),
      ...this.goal(),
      this.has("see") && !this.placed.has("see") && this.sight(),
      say("mindgame/menus:ending", { do: step.do, plain }),
    ];
    const rest = Object.keys(this.offer.barred).filter((key) => !this.placed.has(key));
    const count = AMOUNTS.map((key) => step[key]).find((it) => this.isCount(it));
    return [
      ...parts,
      ...rest.filter((key) => step[key]).map((key) => this.detail(key)),
      count && say("mindgame/menus:where", { count }),
      this.more(rest.filter((key) => step[key] === undefined)),
    ].filter(Boolean);
  }

  /** @param {string} key */
  has(key) {
    return key in this.offer.barred;
  }

  /** @param {any} value */
  isCount(value) {
    return this.menus.values.if.includes(value);
  }

  /** Those that could mean something in this place. @param {string} key @returns {any[]} */
  values(key) {
    const { earlier, step } = this;
    const idle = [
      ...(this.offer.barred[key] ?? []),
      !earlier.length && "result",
      !earlier.some((it) => it.do === "choose") && "chosen",
      !step.when && "placer",
      this.isAlone && "target",
    ];
    return this.menus.values[key].filter((it) => it === step[key] || !idle.includes(it));
  }

  /** @param {string} name @param {string[]} keys @param {Option[]} options @param {Step} now */
  slot(name, keys, options, now) {
    for (const key of keys) this.placed.add(key);
    const entries = Object.entries(now);
    const at = options.findIndex((it) => entries.every(([key, v]) => it.changes[key] === v));
    return { name, keys, options, at };
  }

  /** The `usual` value is left unsaid, so that it follows the rest of the step. @param {string} key @param {any} now @param {(value: any) => string} word @param {any} [usual] */
  menu(key, now, word, usual, values = this.values(key)) {
    /** @param {any} value */
    const meant = (value) => (value === "target" && this.isAlone ? "you" : value);
    /** @param {any} value */
    const said = (value) => ({ [key]: meant(value) === meant(usual) ? null : meant(value) });
    const options = values.map((it) => ({ value: it, text: word(it).trim(), changes: said(it) }));
    return this.slot(key, [key], options, said(now));
  }

  /** @param {string} who */
  player(who, about = this.about) {
    return say("mindgame/menus:player", { who, ...about });
  }

  /** @param {string} key @param {string} now @param {string | null} usual @param {string} link */
  owner(key, now, usual, link) {
    /** @param {string} who */
    const word = (who) => say("mindgame/menus:owner", { who, link, ...this.about });
    return this.menu(key, now, word, usual);
  }

  test() {
    const { step } = this;
    const key = TESTS.find((it) => step[it]);
    if (!key) return [];
    const [count, side] = [step[key], BOUNDS.find((it) => it in step)];
    const tests = TESTS.map((key) => ({
      value: key,
      text: say("mindgame/menus:test", { key }),
      changes: { ...none(TESTS), [key]: count },
    }));
    const removal = {
      value: null,
      text: say("mindgame/menus:remove"),
      changes: none([...TESTS, ...BOUNDS]),
    };
    /** @param {string} count */
    const isFact = (count) => !side && FACTS.includes(count);
    /** @param {string} count */
    const word = (count) =>
      isFact(count)
        ? say("mindgame/menus:fact", { count })
        : say("mindgame/menus:count", { count });
    return [
      this.slot("if", TESTS, [...tests, removal], { [key]: count }),
      { ...this.menu(key, count, word), name: "count" },
      ...(isFact(count) ? [] : this.bound(side ?? "above")),
    ];
  }

  /** @param {string} side */
  bound(side) {
    const bound = this.step[side] ?? 0;
    const sides = BOUNDS.map((key) => ({
      value: key,
      text: say("mindgame/menus:bound", { key }),
      changes: { ...none(BOUNDS), [key]: bound },
    }));
    /** @param {string | number} count */
    const word = (count) => say("mindgame/menus:count", { count });
    return [
      this.slot("above", BOUNDS, sides, { [side]: bound }),
      { ...this.menu(side, bound, word), name: "bound" },
    ];
  }

  /** How many, and of what kind. An operation with no amount may count the cards that it sees. */
  cards() {
    const { step, verb } = this;
    const amounts = AMOUNTS.filter((key) => this.has(key));
    const keys = amounts.length ? amounts : ["see"].filter((key) => this.has(key));
    if (!keys.length) return [];
    /** @type {Step} */
    const given = keys.some((key) => step[key]) ? step : verb.ideas.being.step;
    const key = keys.find((it) => given[it]) ?? keys[0];
    const now = given[key] ?? 1;
    const options = [false, true].flatMap((counts) =>
      keys.flatMap((key) =>
        this.values(key)
          .filter((value) => value && this.isCount(value) === counts)
          .map((value) => {
            const text = say("mindgame/menus:amount", { key, value: counts ? "X" : value });
            const long = counts
              ? `${text}, ${say("mindgame/menus:where", { count: value })}`
              : text;
            return {
              value: `${key} ${value}`,
              text,
              long,
              changes: { ...none(keys), [key]: value },
            };
          }),
      ),
    );
    const [many, usual] = [Number(now !== 1), verb.usual_kind ?? "any"];
    /** @param {string} kind */
    const noun = (kind) => say("mindgame/menus:noun", { kind, many });
    const kinds = () => [...new Set([usual, ...this.values("only")])];
    return [
      this.slot("pick", keys, options, { [key]: now }),
      this.has("only")
        ? this.menu("only", step.only ?? usual, noun, usual, kinds())
        : noun(step.from ? "any" : "value"),
    ];
  }

  sight() {
    /** @param {string | number} value */
    const word = (value) => say("mindgame/menus:see", { value });
    return this.menu("see", this.step.see ?? 0, word, 0);
  }

  /** The pile that the step starts from, and whom it is done to. */
  source() {
    const { step, verb, by, on } = this;
    const usual = verb.subjects[by];
    const isMoved = Object.values(verb.offers).some((it) => "pick" in it.barred);
    const link = isMoved ? "from" : this.has("see") || this.has("up_to") ? "in" : "none";
    const shown = step.from === "being" ? "none" : link;
    /** @param {string} pile */
    const word = (pile) =>
      verb.is_giving
        ? say("mindgame/menus:own-pile", { pile, link, who: by })
        : say("mindgame/menus:pile", { pile, link });
    const pile = step.from && this.menu("from", step.from, word, null, Object.keys(verb.offers));
    if (!this.has("on")) return [pile];
    if (!verb.is_giving)
      return pile
        ? [this.owner("on", on, usual, shown), pile]
        : [this.menu("on", on, (who) => this.player(who), usual)];
    /** @param {string | null} who */
    const receiver = (who) =>
      who
        ? say("mindgame/menus:receiver", { who, ...this.about })
        : say("mindgame/menus:no-receiver", { do: step.do });
    const players = [...(usual ? [] : [null]), ...this.values("on")];
    return [pile, this.menu("on", on, receiver, usual, players)];
  }

  /** Where the cards go, for an operation that is told. */
  goal() {
    const { step, by } = this;
    if (!this.has("to")) return [];
    const isSwap = this.has("with");
    const [key, link] = isSwap ? ["with", "for"] : ["of", "to"];
    const usual = isSwap || STACKS.includes(step.from) ? by : this.on;
    /** @param {string} pile */
    const word = (pile) => say("mindgame/menus:pile", { pile, link });
    const owner = this.owner(key, step[key] ?? usual, usual, link);
    return [
      !STACKS.includes(step.to) && owner,
      this.menu("to", step.to ?? step.from, word, isSwap ? step.from : null),
    ];
  }

  /** A key that is said only when it is set. @param {string} key */
  detail(key) {
    /** @param {any} value */
    const word = (value) =>
      value === null
        ? say("mindgame/menus:remove")
        : say("mindgame/menus:detail", { key, value: String(value) });
    return this.menu(key, this.step[key], word, null, [...this.values(key), null]);
  }

  /** The menu of what could be added. @param {string[]} keys */
  more(keys) {
    const isTested = this.placed.has("if");
    const unfit = ["unless", "below", !isTested && "above"];
    const first = this.earlier.length ? "result" : "your-hand";
    const options = keys
      .filter((key) => !unfit.includes(key))
      .map((key) => ({
        value: key,
        text: say("mindgame/menus:name", { key }),
        changes: { [key]: key === "if" ? first : this.values(key)[0] },
      }));
    return options.length > 0 && { name: "more", keys: [], options, at: -1 };
  }
}
