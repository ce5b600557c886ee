/** A game's rules of play, from its Markdown as the server parses it: see core/rules_text.py. */

import { call } from "../lib/api.js";
import { h, redraw } from "../lib/draw.js";
import { note } from "../ui/elements.js";

/** @import { GameModule } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */

/** @typedef {{tag: string, children: Nodes, name?: string, cases?: Record<string, Nodes>}} Node */
/** @typedef {(Node | string)[]} Nodes */

const RETRY_MS = 3000;

/** Any other tag gives only its contents. @type {Record<string, [string, string?] | undefined>} */
const ELEMENTS = {
  h2: ["h2"],
  p: ["p"],
  strong: ["b"],
  ul: ["ul", "bullets"],
  li: ["li"],
  blockquote: ["p", "ruling"],
  small: ["p", "help"],
};

/** It is fetched when first wanted, and no table waits for it. */
export class RulesText {
  /** @type {Nodes | null} */
  blocks = null;
  asked = false;
  failed = false;

  /** @param {string} game @param {Pick<GameModule, "figures" | "manners">} module */
  constructor(game, module) {
    this.game = game;
    this.module = module;
  }

  async load() {
    if (this.asked) return;
    this.asked = true;
    this.blocks = await call(`../rules/${this.game}.json`).catch(() => null);
    this.failed = !this.blocks;
    redraw();
    if (!this.failed) return;
    setTimeout(() => {
      this.asked = false;
      redraw();
    }, RETRY_MS);
  }

  /** All but the title. @param {Record<string, any>} rules the table's options */
  whole(rules) {
    return this.part(rules, (blocks) => blocks.filter((block) => block.tag !== "h1"));
  }

  /** @param {Record<string, any>} rules */
  manners(rules) {
    return this.part(rules, (blocks) => {
      const start = blocks.findIndex((block) => block.children[0] === this.module.manners);
      return blocks.filter((block, n) => n > start && block.tag === "ul").slice(0, 1);
    });
  }

  /** @param {Record<string, any>} rules @param {(blocks: Node[]) => Nodes} choose */
  part(rules, choose) {
    this.load();
    if (this.blocks) return this.draw(choose(/** @type {Node[]} */ (this.blocks)), rules);
    const words = this.failed ? "The server cannot be reached. Trying again…" : "Loading…";
    return note(words);
  }

  /** @param {Nodes} nodes @param {Record<string, any>} rules @returns {Content[]} */
  draw(nodes, rules) {
    return nodes.map((node) => {
      if (typeof node === "string") return node;
      const { tag, name = "" } = node;
      const inside = this.draw(node.cases?.[rules[name]] ?? node.children, rules);
      if (tag === "value") return rules[name];
      if (tag === "figure") return figure(this.module.figures[name](rules), inside);
      const element = ELEMENTS[tag];
      return element ? h(element[0], { class: element[1] }, inside) : inside;
    });
  }
}

/** One that does not apply goes with its caption. @param {Content} art @param {Content[]} caption */
const figure = (art, caption) =>
  art && caption.length ? h("figure", null, art, h("figcaption", null, caption)) : art;
