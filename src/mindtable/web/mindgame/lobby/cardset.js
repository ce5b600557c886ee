/** The lobby's card set: choose one or upload one, read what its check found, and download it. */

import { h, update } from "../../shell/lib/draw.js";
import { browser } from "../../shell/lib/me.js";
import { capital, plural } from "../../shell/lib/text.js";
import { say } from "../../shell/lib/words.js";
import { builtInName, fileNameFor, setChoice } from "../../shell/rules/printing.js";
import { button, linkButton } from "../../shell/ui/controls.js";
import { listItems, note } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { Component } from "../../vendor/preact.module.js";
import { copiesOf, gallery } from "../cards/gallery.js";
import { cardUpload, check } from "./cardfile.js";

/** @import { ChangeRules, Game } from "../../shell/games/types.js" */
/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { CardReport } from "../../shell/lib/schema.js" */
/** @import { CardSet } from "../schema.js" */

/** @typedef {{set: CardSet, game: Game, change: ChangeRules | null, uploaded: boolean}} Props */

const FORMATS = [
  ["csv", "As a spreadsheet (CSV)"],
  ["toml", "As text (TOML)"],
];

/** @extends {Component<Props>} */
export class CardSetChoice extends Component {
  /** @type {"cards" | "download" | null} */
  open = null;
  /** Why the host's last choice was refused. @type {{what: string, why: string[]} | null} */
  refusal = null;
  /** Of the table's set. @type {CardReport | null} */
  report = null;
  /** What only the host's file showed, such as an unknown emblem. @type {string[]} */
  fileWarnings = [];
  checked = "";

  componentDidMount() {
    this.componentDidUpdate();
  }

  componentDidUpdate() {
    const { set } = this.props;
    const checked = JSON.stringify(set);
    if (checked === this.checked || browser.locked) return;
    Object.assign(this, { checked, report: null });
    check(set).then(
      (report) => this.checked === checked && update(this, { report }),
      () => null, // the set can be played without its report
    );
  }

  /** @param {string} what @param {Promise<unknown> | string} source a file, or a set's name */
  async choose(what, source) {
    try {
      const cards = await source;
      const { faults, warnings } = await check(cards);
      const refused = !faults.length && (await this.props.change?.({ cards }));
      const why = refused
        ? [refused.replace(/^(rules: )?(cards: )?/, "")]
        : faults.map((it) => it.message);
      update(
        this,
        why.length ? { refusal: { what, why } } : { refusal: null, fileWarnings: warnings },
      );
    } catch (error) {
      update(this, { refusal: { what, why: [/** @type {Error} */ (error).message] } });
    }
  }

  render() {
    const { set, game, change, uploaded } = this.props;
    const { refusal, report } = this;
    const builtIn = builtInName(game, set);
    const origin = builtIn ? "built-in" : uploaded ? "uploaded" : "earlier";
    const name = () => h("bdi", null, set.name);
    const size = `${plural(copiesOf(set.cards), "card")} of ${plural(set.cards.length, "kind")}`;
    const warnings = [...new Set([...this.fileWarnings, ...(report?.warnings ?? [])])];
    const close = () => update(this, { open: null });
    return h(
      "div",
      { class: "mg-set stacked" },
      change && setChoice(game, "card-set", builtIn, (it) => this.choose("That set", it)),
      h(
        "p",
        { role: "status" },
        !change && "Card set: ",
        (!change || !builtIn) && h("b", null, name(), " "),
        h("span", { class: "help" }, say("mindgame/upload:origin", { origin, size })),
      ),
      h(
        "div",
        { class: "row even wrap" },
        button("See the cards", () => update(this, { open: "cards" }), { id: "cards" }),
        change && cardUpload((name, cards) => this.choose(name, cards)),
        !browser.locked &&
          button("Download the set", () => update(this, { open: "download" }), {
            id: "download",
            off: !report && "The server has not sent it yet.",
          }),
      ),
      change &&
        refusal &&
        findings("alert", [h("bdi", null, refusal.what), " was not used."], refusal.why),
      warnings.length > 0 && findings("status", "This set can be played, but:", warnings),
      this.open === "cards" && sheet("cards", { title: name(), close, body: gallery(set) }),
      this.open === "download" &&
        report &&
        sheet("download", { title: "Download the set", close, body: downloads(game, set, report) }),
    );
  }
}

/** @param {string} role @param {Content} title @param {string[]} lines */
const findings = (role, title, lines) =>
  h(
    "div",
    { class: "caution mg-findings", role },
    h("b", null, title),
    h("ul", null, listItems(lines.map(capital))),
  );

/** @param {Game} game @param {CardSet} set @param {CardReport} report */
const downloads = (game, set, { files }) => [
  FORMATS.map(([suffix, label]) =>
    linkButton(label, `data:text/plain;charset=utf-8,${encodeURIComponent(files[suffix])}`, {
      download: `${fileNameFor(game, { name: set.name, cards: set })}.${suffix}`,
    }),
  ),
  note("Edit either one to design your own cards, then upload it here."),
];
