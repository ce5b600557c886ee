/** The form for one card, under the card itself. */

import { h, toast, update } from "../../shell/lib/draw.js";
import { say } from "../../shell/lib/words.js";
import { button, choice, labelled, primary } from "../../shell/ui/controls.js";
import { buttonRow, caution, note, panel, picture, spoken } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { pictureButton } from "../../shell/workshop/framing.js";
import { whyUnplayable } from "../../shell/workshop/playing.js";
import { art, face, KINDS } from "../cards/cards.js";
import { EffectForm } from "./effect.js";
import { complaint, textField } from "./fields.js";

/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { DraftCard } from "../../shell/workshop/bench.js" */
/** @import { Kind } from "../schema.js" */
/** @import { SetPage } from "./set.js" */

export class CardForm {
  isChoosingEmblem = false;
  /** @type {DraftCard} */
  card = {};

  /** @param {SetPage} page */
  constructor(page) {
    this.page = page;
    this.effect = new EffectForm(page.menus, (fields) => this.change(fields));
  }

  /** @param {DraftCard} fields @param {boolean} [isTyped] */
  change(fields, isTyped) {
    this.page.bench.change(this.card, fields, isTyped);
  }

  /** @param {string[]} fields */
  faults(...fields) {
    return this.page.faults(this.card.id).filter((it) => fields.includes(it.field ?? ""));
  }

  /** @param {DraftCard} card */
  draw(card) {
    this.card = card;
    const { page } = this;
    const { bench, playing } = page;
    const shown = page.shown(card);
    const isPlayed = card.kind === "attack" || card.kind === "being";
    const off = playing.departure.off || whyUnplayable(bench.set.check);
    const remove = () => {
      page.open(null);
      bench.change(card, null);
      toast(say("workshop:removed"));
    };
    const form = [
      h("section", { class: "panel" }, this.name(), this.numbers(isPlayed), this.look()),
      isPlayed &&
        panel(say("mindgame/workshop:effect"), this.effect.draw(card, page.faults(card.id))),
      panel(
        say("mindgame/workshop:words"),
        this.text("flavour", 2),
        this.text("wording", 3, say("mindgame/workshop:about-wording")),
        card.wording && !shown.text && caution(say("mindgame/workshop:only-wording")),
      ),
      buttonRow(
        button(say("workshop:copy-card"), () => page.add(card), {
          id: "copy-card",
          off: page.full,
        }),
        button(say("workshop:remove-card"), remove, { id: "remove-card" }),
      ),
    ];
    return [
      h(
        "main",
        { key: card.id, class: "page ws-card", tabIndex: -1 },
        h("div", { class: "ws-preview" }, face(shown, { scrolls: true })),
        h("div", { class: "ws-form stacked" }, form),
      ),
      page.bar(
        button(say("workshop:done"), () => page.open(null), { id: "done" }),
        primary(say("workshop:try"), () => playing.alone(card.id), { id: "try", off }),
      ),
      this.isChoosingEmblem && this.emblems(),
    ];
  }

  name() {
    const { id, name } = this.card;
    const isShared = this.page.bench.draft.cards.some((it) => it.name === name && it.id !== id);
    return this.text("name", 0, isShared ? say("workshop:namesake") : "");
  }

  /** @param {string} key @param {number} [lines] @param {string} [help] */
  text(key, lines, help) {
    const blank = say("mindgame/workshop:new-name", {
      kind: KINDS[/** @type {Kind} */ (this.card.kind)].one,
    });
    const label = say("mindgame/workshop:field", { key });
    return textField(key, label, this.card[key], this.page.menus.most[key], {
      type: (text) => this.change({ [key]: text }, true),
      faults: this.faults(key),
      isBlank: this.card[key]?.replace(/ \d+$/, "") === blank,
      lines,
      help,
    });
  }

  /** @param {boolean} isPlayed */
  numbers(isPlayed) {
    const { card } = this;
    const { most } = this.page.menus;
    const key = isPlayed ? "cost" : card.kind === "chi" && "value";
    const values = [...Array(most.chi + 1).keys()].slice(Number(isPlayed));
    const label = say("mindgame/workshop:field", { key: "copies" });
    /** @param {number} by @param {string} sign */
    const step = (by, sign) =>
      button(sign, () => this.change({ copies: card.copies + by }), {
        id: by > 0 ? "more" : "fewer",
        "aria-label": say("mindgame/workshop:recount", { by }),
        off:
          card.copies === (by > 0 ? most.copies : 1) &&
          say("mindgame/workshop:copies-range", { most: most.copies }),
      });
    return [
      h(
        "div",
        { class: "ws-numbers" },
        key &&
          choice({
            name: key,
            label: say("mindgame/workshop:field", { key }),
            options: labelled(values, String),
            value: card[key],
            pick: (value) => this.change({ [key]: value }),
          }),
        h(
          "fieldset",
          { class: "field" },
          h("legend", null, label),
          h(
            "div",
            { class: "row ws-stepper" },
            step(-1, "−"),
            h("output", null, card.copies),
            step(1, "+"),
          ),
        ),
      ),
      complaint([
        ...this.faults("cost", "value", "copies", "id"),
        ...this.page.faults(null).filter((it) => it.field !== "name"),
      ]),
    ];
  }

  /** @returns {Content} */
  look() {
    const { card, page } = this;
    const label = card.photo ? say("workshop:other-picture") : say("workshop:own-picture");
    // The picture may come after another card has been opened.
    /** @type {(photo: string) => void} */
    const use = (photo) => page.bench.change(page.find(card.id) ?? card, { photo, picture: null });
    return [
      buttonRow(
        pictureButton(label, use, { id: "picture" }),
        button(say("mindgame/workshop:emblem"), () => update(this, { isChoosingEmblem: true }), {
          id: "emblem",
        }),
      ),
      card.picture && !card.photo && note(say("workshop:picture-missing", { file: card.picture })),
    ];
  }

  emblems() {
    const { card, page } = this;
    const close = () => update(this, { isChoosingEmblem: false });
    /** @param {string | null} emblem */
    const use = (emblem) => [close(), this.change({ emblem, photo: null, picture: null })];
    const all = page.menus.emblems.map((emblem) =>
      button([picture(art(emblem), "mg-token"), spoken(emblem)], () => use(emblem), {
        id: emblem,
        kind: "",
        "aria-pressed": emblem === card.emblem && !card.photo,
      }),
    );
    return sheet("emblems", {
      title: say("mindgame/workshop:emblem"),
      close,
      body: [
        card.photo && note(say("mindgame/workshop:replaces-picture")),
        h("div", { class: `ws-emblems mg-${card.kind}` }, all),
      ],
      foot: button(say("mindgame/workshop:fitting-emblem"), () => use(null), { id: "fitting" }),
    });
  }
}
