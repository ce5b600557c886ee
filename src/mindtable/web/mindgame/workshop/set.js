/** One of a player's sets: its cards or its play-test, and over them the card that is open. */

import { newKey } from "../../shell/lib/api.js";
import { classes, focusOn, h, toast, update } from "../../shell/lib/draw.js";
import { workshopAddress } from "../../shell/lib/sets.js";
import { keep, recall } from "../../shell/lib/storage.js";
import { rich, say } from "../../shell/lib/words.js";
import { button, choice, cross } from "../../shell/ui/controls.js";
import { caution, findings, icon, named, question } from "../../shell/ui/elements.js";
import { deadEnd, framed, header, menuTool, setTitle } from "../../shell/ui/page.js";
import { closesOnBack, sheet, topSheet } from "../../shell/ui/sheet.js";
import { SetMenu } from "../../shell/workshop/menu.js";
import { Playing } from "../../shell/workshop/playing.js";
import { face, KINDS, kindMark } from "../cards/cards.js";
import { CardForm } from "./card.js";
import { complaint, textField } from "./fields.js";
import { playTest } from "./playtest/panel.js";
import { ORDER, spread } from "./spread.js";

/** @import { Game } from "../../shell/games/types.js" */
/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { Bench, DraftCard } from "../../shell/workshop/bench.js" */
/** @import { Card, Kind } from "../schema.js" */
/** @import { Menus } from "./schema.js" */

const ARROWS = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2",
};
/** The fields that a card's text is made from. */
const RULING = ["effect", "target", "when", "piercing", "once", "value"];

export class SetPage {
  /** The id of the card that is open. @type {string | null} */
  card = null;
  isAdding = false;

  /** @param {Game} game @param {Menus} menus @param {Bench} bench @param {URLSearchParams} query */
  constructor(game, menus, bench, query) {
    this.game = game;
    this.menus = menus;
    this.bench = bench;
    this.tab = query.has("test") ? "test" : "cards";
    this.playing = new Playing(game, async () => (await bench.settled()).check, bench.set.id);
    this.menu = new SetMenu(game, bench);
    this.form = new CardForm(this);
    /** What only its file showed. @type {string[] | null} */
    this.found = recall(`found:${bench.set.id}`);
    this.open(query.get("card"));
    addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      if (topSheet()) return;
      event.preventDefault(); // a field's own undo knows nothing of the others
      this.retrace(event.shiftKey ? "redo" : "undo");
    });
  }

  /** @param {string | null} id */
  open(id) {
    const [before, card] = [this.card, this.find(id) ? id : null];
    closesOnBack(card ? () => this.open(null) : null);
    update(this, { card, isAdding: false });
    const tile = `[data-card="${CSS.escape(before ?? "")}"]`;
    if (card) scrollTo(0, 0);
    else document.querySelector(tile)?.scrollIntoView({ block: "center" });
    if (card || before) focusOn(card ? "main" : tile);
  }

  /** @param {string | null} id */
  find(id) {
    return this.bench.draft.cards.find((it) => it.id === id);
  }

  /** As the server last drew it, with what has been typed since. @param {DraftCard} card @returns {Card} */
  shown(card) {
    const { bench } = this;
    const known = bench.set.check.faces[card.id];
    const isStale = bench.trouble && bench.awaits(card.id, RULING);
    const lacking = this.faults(card.id).length ? say("workshop:text-lacks") : "";
    const text = isStale ? say("workshop:text-waits") : known?.text || lacking;
    return /** @type {Card} */ ({ ...card, text, emblem: card.emblem ?? known?.emblem });
  }

  /** @param {string | null} id null for those of the set itself */
  faults(id) {
    return this.bench.set.check.faults.filter((it) => it.id === id);
  }

  /** It is given a name and an id that no other card has. @param {DraftCard} model */
  add(model) {
    const { bench, menus } = this;
    const names = bench.draft.cards.map((it) => it.name);
    const stem = (model.name ?? "").replace(/ \d+$/, "").slice(0, menus.most.name - 4);
    let name = stem;
    for (let number = 2; names.includes(name); number++) name = `${stem} ${number}`;
    const id = `card-${Number.parseInt(newKey(), 10).toString(36)}`;
    bench.change({ ...model, id, name }, {});
    this.open(id);
  }

  /** Why no card can be added. */
  get full() {
    const most = this.menus.most.kinds;
    return this.bench.draft.cards.length >= most && say("workshop:full", { most });
  }

  /** It shows where it happens. @param {"undo" | "redo"} way */
  retrace(way) {
    if (!this.bench.work[way].length) return;
    const edit = this.bench.retrace(way);
    const id = "card" in edit ? edit.card : null;
    if (id !== this.card || !this.find(id)) this.open(id);
    if ("card" in edit && !edit.whole) toast(say("workshop:taken-out"));
  }

  draw() {
    const { bench, game } = this;
    const home = workshopAddress(game.game);
    if (bench.isGone)
      return deadEnd(say("workshop:no-set"), say("workshop:deleted"), say("workshop:go"), home);
    const [card, { name }] = [this.find(this.card), bench.draft];
    /** @type {Record<string, string>} */
    const place = card ? { card: card.id } : this.tab === "test" ? { test: "" } : {};
    const href = workshopAddress(game.game, { set: bench.set.id, ...place });
    if (location.href !== href) history.replaceState(history.state, "", href);
    setTitle(name);
    const tools = menuTool(say("workshop:menu"), () => update(this.menu, { open: true }));
    const head = header(named(name.trim() || say("workshop:unnamed")), tools, this.state());
    return [card ? [head, this.form.draw(card)] : this.whole(head), this.menu.draw()];
  }

  state() {
    const { trouble, work } = this.bench;
    const state = work.unsent.length ? (trouble ? "stuck" : "saving") : "saved";
    const attributes = { class: classes("ws-state", state), "data-state": state };
    return h("small", attributes, say("workshop:state", { state }));
  }

  /** A change made here has replaced one made elsewhere. @returns {Content} */
  clash() {
    const { bench } = this;
    const [edit] = bench.work.displaced;
    if (!edit) return null;
    const id = "card" in edit ? edit.card : null;
    const name = named(this.find(id)?.name ?? bench.draft.name);
    const restore = () => [bench.settle(edit, true), this.open(id)];
    return question(
      rich("workshop:clash", { name }),
      button(say("workshop:keep-mine"), () => bench.settle(edit, false), { id: "keep" }),
      button(say("workshop:use-other"), restore, { id: "restore" }),
    );
  }

  /** It stays in sight, with whatever keeps the set from being saved. @param {Content[]} buttons */
  bar(...buttons) {
    const { trouble, work } = this.bench;
    const words =
      trouble && work.unsent.length && say("workshop:trouble", { why: trouble.message });
    const history = /** @type {const} */ (["undo", "redo"]).map((way) =>
      button(icon(24, ARROWS[way]), () => this.retrace(way), {
        id: way,
        kind: "tool",
        "aria-label": say("workshop:retrace", { way }),
        off: !work[way].length && say("workshop:nothing-to-retrace", { way }),
      }),
    );
    return h(
      "div",
      { class: "bar ws-bar" },
      h("div", { role: "status" }, words ? caution(words) : this.clash()),
      h("div", { class: "row" }, history, buttons),
    );
  }

  /** @param {Content} head */
  whole(head) {
    const { bench, tab } = this;
    /** @type {[string, string][]} */
    const tabs = ["cards", "test"].map((tab) => [tab, say("workshop:tab", { tab })]);
    /** @param {string} tab */
    const pick = (tab) => update(this, { tab });
    const adding = () => update(this, { isAdding: true });
    return [
      framed(
        head,
        "ws-set",
        choice({ name: "tab", label: say("workshop:tabs"), options: tabs, value: tab, pick }),
        tab === "test"
          ? playTest({ set: bench.set, openCard: (id) => this.open(id) })
          : this.cards(),
      ),
      this.bar(
        button(say("workshop:new-card"), adding, { id: "new-card", off: this.full }),
        this.playing.offer(bench.set.check),
      ),
      this.isAdding && this.kinds(),
    ];
  }

  cards() {
    const { bench, menus, found } = this;
    const { check, id } = bench.set;
    const own = this.faults(null);
    const cards = bench.draft.cards.map((it) => this.shown(it));
    const faulty = cards.filter((it) => this.faults(it.id).length);
    const cautions = [...(check.players.length ? [check.refusal] : []), ...check.warnings];
    const lines = /** @type {string[]} */ (cautions.filter(Boolean));
    const dismiss = () => {
      keep(`found:${id}`, null);
      update(this, { found: null });
    };
    return [
      textField("set-name", say("workshop:set-name"), bench.draft.name, menus.most.name, {
        type: (name) => bench.rename(name),
        isBlank: bench.draft.name.replace(/ \d+$/, "") === say("workshop:new-name", { number: 1 }),
        faults: own.filter((it) => it.field === "name"),
      }),
      complaint(own.filter((it) => it.field !== "name")),
      faulty.length > 0 &&
        h(
          "div",
          { class: "caution row wrap" },
          say("workshop:faulty", { count: faulty.length }),
          faulty.map((it) => button(named(it.name || KINDS[it.kind].one), () => this.open(it.id))),
        ),
      found && findings("status", say("workshop:found"), found, cross("Close", dismiss)),
      lines.length > 0 && findings("status", say("workshop:cautions"), lines),
      spread(cards, menus, (card) =>
        button(face(card, { still: true }), () => this.open(card.id), {
          kind: classes("ws-pick", faulty.includes(card) && "faulty"),
          "data-card": card.id,
        }),
      ),
    ];
  }

  kinds() {
    const { menus, bench } = this;
    const values = bench.draft.cards.map((it) => it.value);
    const value = [...Array(menus.most.chi + 1).keys()].find((it) => !values.includes(it));
    // Each is sound as it stands, so that a card left half made spoils no game.
    /** @type {Record<Kind, DraftCard>} */
    const blanks = {
      attack: {
        cost: 2,
        target: "other",
        effect: [Object.values(menus.verbs)[0].ideas.attack.step],
      },
      being: { cost: 1, effect: {} },
      affinity: { copies: 1 },
      chi: { value },
    };
    return sheet("kinds", {
      title: say("workshop:new-card"),
      close: () => update(this, { isAdding: false }),
      body: ORDER.map((kind) => {
        const name = say("mindgame/workshop:new-name", { kind: KINDS[kind].one });
        const about = h("span", { class: "help" }, say("mindgame/workshop:about-kind", { kind }));
        return button(
          [kindMark(kind), h("span", { class: "stacked" }, h("b", null, KINDS[kind].one), about)],
          () => this.add({ kind, name, copies: 2, ...blanks[kind] }),
          {
            id: kind,
            kind: `ws-tile ws-kind mg-${kind}`,
            off: kind === "chi" && value === undefined && say("mindgame/workshop:all-values"),
          },
        );
      }),
    });
  }
}
