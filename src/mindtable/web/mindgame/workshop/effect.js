/** What a Being or an Attack does: its rules and its steps, each chosen from menus. */

import { focusOn, h, update } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { button, cross } from "../../shell/ui/controls.js";
import { buttonRow, picture } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { art } from "../cards/cards.js";
import { chip, complaint } from "./fields.js";
import { Sentence } from "./sentence.js";

/** @import { Fault } from "../../shell/lib/schema.js" */
/** @import { DraftCard } from "../../shell/workshop/bench.js" */
/** @import { Menus } from "./schema.js" */
/** @import { Step } from "./sentence.js" */

const AIMS = ["other", "self", "any", "all"];

export class EffectForm {
  /** The list that is open: of rules, or of what that step could do. @type {"rule" | number | null} */
  list = null;
  /** @type {DraftCard} */
  card = {};
  /** @type {Fault[]} */
  faults = [];

  /** @param {Menus} menus @param {(fields: DraftCard) => void} change */
  constructor(menus, change) {
    this.menus = menus;
    this.change = change;
  }

  /** @returns {Step[]} */
  get steps() {
    const { kind, effect } = this.card;
    return (kind === "attack" ? effect : effect?.steps) ?? [];
  }

  /** @param {Step[]} steps */
  sentences(steps) {
    return steps.map((step, n) => new Sentence(this.menus, step, steps.slice(0, n)));
  }

  /** @param {Step} changes null takes a rule out */
  setTraits(changes) {
    const entries = Object.entries({ ...this.card.effect, ...changes });
    this.change({ effect: Object.fromEntries(entries.filter(([, it]) => it !== null)) });
  }

  /** An Attack gains a target when its steps first need one, and loses it when none does. @param {Step[]} steps */
  setSteps(steps) {
    const { kind, target, when } = this.card;
    if (kind === "being") return this.setTraits({ steps: steps.length ? steps : null });
    const [had, has] = [this.steps, steps].map((all) =>
      this.sentences(all).some((it) => it.concernsTarget),
    );
    const gains = has && !had && target === "self";
    const loses = (had || !this.steps.length) && !has && steps.length && !when;
    this.change({ effect: steps, ...(gains ? { target: "other" } : loses && { target: "self" }) });
  }

  /** @param {number} place @param {number} count @param {Step[]} others */
  splice(place, count, ...others) {
    const steps = [...this.steps];
    steps.splice(place, count, ...others);
    this.setSteps(steps);
    if (!others.length) focusOn("[data-id=add-step]");
  }

  /** @param {DraftCard} card @param {Fault[]} faults */
  draw(card, faults) {
    Object.assign(this, { card, faults });
    const { steps, menus } = this;
    const isAttack = card.kind === "attack";
    const traits = Object.keys(isAttack ? {} : { ...card.effect }).filter(
      (it) => it in menus.traits,
    );
    const most = menus.most.steps;
    /** @param {Fault} fault */
    const isLoose = ({ field, step, key }) =>
      field === "effect" && !step && !traits.includes(key ?? "");
    return [
      traits.map((key) => this.trait(key)),
      this.sentences(steps).map((sentence, n) => this.step(sentence, n)),
      complaint(faults.filter(isLoose)),
      buttonRow(
        !isAttack &&
          button(say("mindgame/workshop:add-rule"), () => update(this, { list: "rule" }), {
            id: "add-rule",
          }),
        button(say("mindgame/workshop:add-step"), () => update(this, { list: steps.length }), {
          id: "add-step",
          off: steps.length >= most && say("mindgame/workshop:most-steps", { most }),
        }),
      ),
      isAttack && this.aim(),
      this.list === "rule" ? this.rules(traits) : this.list !== null && this.verbs(this.list),
    ];
  }

  /** Whom an Attack is played on, and on what terms. */
  aim() {
    const { card, menus, change } = this;
    const faults = this.faults.filter((it) => it.field === "when" || it.field === "target");
    /** @param {string} key @param {any[]} values @param {(value: any) => string} word */
    function menu(key, values, word) {
      const options = values.map((value) => ({ value, text: word(value) }));
      const at = Math.max(0, values.indexOf(card[key]));
      const label = say("mindgame/workshop:term", { key });
      const isFaulty = faults.some((it) => it.field === key);
      return chip({ name: key, label, options, at, isFaulty }, (it) => change({ [key]: it.value }));
    }
    /** @param {string} key */
    const flag = (key) =>
      menu(key, [false, true], (on) => say("mindgame/workshop:flag", { key, on: Number(on) }));
    const always = say("mindgame/workshop:always");
    return h(
      "div",
      { class: "field ws-terms" },
      h("h3", null, say("mindgame/workshop:terms")),
      h(
        "p",
        { class: "ws-sentence" },
        menu("target", AIMS, (aim) => say("mindgame/workshop:aim", { aim })),
        menu(
          "when",
          [null, ...Object.keys(menus.conditions)],
          (it) => menus.conditions[it] ?? always,
        ),
        flag("once"),
        flag("piercing"),
      ),
      complaint(faults),
    );
  }

  /** @param {string} key */
  trait(key) {
    const { options } = this.menus.traits[key];
    const at = options.findIndex((it) => it.value === this.card.effect[key]);
    const faults = this.faults.filter((it) => !it.step && it.key === key);
    const label = say("mindgame/workshop:rule");
    const menu = { name: key, label, options, at, isFaulty: faults.length > 0 };
    return h(
      "div",
      { key, class: "ws-part", "data-id": `rule-${key}` },
      h(
        "p",
        { class: "ws-sentence" },
        options.length > 1
          ? chip(menu, (it) => this.setTraits({ [key]: it.value }))
          : options[0].text,
      ),
      cross(say("mindgame/workshop:remove-rule"), () => this.setTraits({ [key]: null }), "remove"),
      complaint(faults),
    );
  }

  /** @param {Sentence} sentence @param {number} place */
  step(sentence, place) {
    const number = place + 1;
    const faults = this.faults.filter((it) => it.step === number);
    const parts = sentence.parts().map((part) => {
      if (typeof part === "string") return h("span", null, part);
      if ("verb" in part)
        return button(part.verb, () => update(this, { list: place }), {
          id: "verb",
          kind: "ws-chip ws-verb",
        });
      const menu = {
        ...part,
        name: `step-${number}-${part.name}`,
        label: say("mindgame/menus:name", { key: part.name }),
        isFaulty: faults.some((it) => part.keys.includes(it.key ?? "")),
      };
      return chip(menu, (it) => this.splice(place, 1, sentence.changed(it.changes)));
    });
    const [step, above] = [this.steps[place], this.steps[place - 1]];
    return h(
      "div",
      {
        class: "ws-part",
        role: "group",
        "data-id": `step-${number}`,
        "aria-label": say("mindgame/workshop:step", { number }),
      },
      h("p", { class: "ws-sentence" }, parts),
      h(
        "div",
        { class: "stacked" },
        cross(say("mindgame/workshop:remove-step"), () => this.splice(place, 1), "remove"),
        above &&
          button("↑", () => this.splice(place - 1, 2, step, above), {
            id: "raise",
            kind: "close",
            "aria-label": say("mindgame/workshop:raise-step"),
          }),
      ),
      complaint(faults),
    );
  }

  /** @param {string[]} chosen */
  rules(chosen) {
    const traits = Object.entries(this.menus.traits).filter(([key]) => !chosen.includes(key));
    return this.offer(
      say("mindgame/workshop:add-rule"),
      traits.map(([id, { emblem, options, usual }]) => ({
        id,
        emblem,
        text: options.find((it) => it.value === usual)?.text,
        use: () => this.setTraits({ [id]: usual }),
      })),
    );
  }

  /** @param {number} place */
  verbs(place) {
    const { kind } = this.card;
    const verbs = Object.entries(this.menus.verbs).filter(([, it]) => it.ideas[kind]);
    return this.offer(
      say("mindgame/workshop:which-step"),
      verbs.map(([id, { emblem, ideas }]) => ({
        id,
        emblem,
        text: ideas[kind].text,
        use: () => this.splice(place, 1, ideas[kind].step),
      })),
    );
  }

  /** @param {string} title @param {{id: string, emblem: string, text?: string, use: () => void}[]} ideas */
  offer(title, ideas) {
    /** @type {() => void} */
    const close = () => update(this, { list: null });
    const lines = ideas.map(({ id, emblem, text, use }) =>
      button(
        [picture(art(emblem), `mg-token mg-${this.card.kind}`), text],
        () => [close(), use()],
        { id, kind: "list-button" },
      ),
    );
    const about = h("p", { class: "help" }, say("mindgame/workshop:about-ideas"));
    return sheet("ideas", { title, close, body: [about, lines] });
  }
}
