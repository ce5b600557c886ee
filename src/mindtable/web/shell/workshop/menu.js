/** What can be done with a whole set: share, print, download, copy or delete it. */

import { call, callOnce } from "../lib/api.js";
import { complain, h, redraw, update } from "../lib/draw.js";
import { workshopAddress } from "../lib/sets.js";
import { rich, say } from "../lib/words.js";
import { Printer } from "../rules/printing.js";
import { button, folds, linkButton } from "../ui/controls.js";
import { buttonRow, named, note } from "../ui/elements.js";
import { confirmed } from "../ui/questions.js";
import { Links } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { Copier } from "./copying.js";
import { whyUnsound } from "./playing.js";

/** @import { Game } from "../games/types.js" */
/** @import { Bench } from "../workshop/bench.js" */

export class SetMenu {
  open = false;
  printer = new Printer();
  links = new Links();
  copier = new Copier();
  fold = folds();

  /** @param {Game} game @param {Bench} bench */
  constructor(game, bench) {
    this.game = game;
    this.bench = bench;
  }

  draw() {
    const { game, bench, fold, copier } = this;
    const { name, cards } = bench.draft;
    const isWaiting = bench.work.unsent.length > 0 && say("workshop:save-first");
    const off = isWaiting || (!bench.set.check.cards && whyUnsound(bench.set.check));
    const latest = async () => (await bench.settled()).check.cards;
    const copy = () => copier.copy(game.game, latest(), say("workshop:copy-name", { name }));
    const print = say("workshop:print");
    return (
      this.open &&
      sheet("set-menu", {
        title: named(name),
        close: () => update(this, { open: false }),
        body: [
          off
            ? buttonRow(button(print, () => {}, { id: "print", off }))
            : this.printer.offer(game, print, {
                name,
                cards: bench.set.check.cards,
                draft: bench.draft,
              }),
          h(
            "div",
            null,
            fold(say("workshop:share"), () => this.sharing(), "share"),
            fold(
              say("workshop:download"),
              () =>
                this.files(
                  off,
                  cards.some((it) => it.photo),
                ),
              "download",
            ),
          ),
          buttonRow(
            button(say("workshop:copy"), copy, {
              id: "copy",
              off: off || copier.off,
            }),
            button(say("workshop:delete"), () => this.remove().catch(complain), { id: "delete" }),
          ),
          buttonRow(linkButton(say("workshop:all"), workshopAddress(game.game))),
        ],
      })
    );
  }

  sharing() {
    const { game, bench, links } = this;
    const { id, link } = bench.set;
    const toggle = () =>
      call(`sets/${id}/share`, { body: { shared: !link } })
        .then((set) => bench.learn(set))
        .then(redraw, complain);
    const about = say("workshop:about-link");
    return [
      link
        ? links.offer(say("workshop:link"), `workshop/${game.game}?link=${link}`, about)
        : note(about),
      button(link ? say("workshop:unshare") : say("workshop:make-link"), toggle, { id: "link" }),
    ];
  }

  /** @param {string | false} off @param {boolean} hasPictures */
  files(off, hasPictures) {
    const suffixes = [...(hasPictures ? ["zip"] : []), "xlsx", "csv", "toml"];
    return [
      suffixes.map((suffix) =>
        button(say("workshop:format", { suffix }), () => this.download(suffix).catch(complain), {
          id: suffix,
          off,
        }),
      ),
      note(say("workshop:about-download", { pictures: Number(hasPictures) })),
    ];
  }

  /** @param {string} suffix */
  async download(suffix) {
    const { id, draft } = await this.bench.settled();
    const file = await callOnce(`sets/${id}/file.${suffix}`, {}, { form: "blob" });
    const link = { href: URL.createObjectURL(file), download: `${draft.name}.${suffix}` };
    Object.assign(document.createElement("a"), link).click();
  }

  async remove() {
    const { bench, game } = this;
    const title = rich("workshop:ask-delete", { name: named(bench.draft.name) });
    if (!(await confirmed(title, say("workshop:cost-of-deleting"), say("workshop:delete")))) return;
    await bench.discard();
    location.assign(workshopAddress(game.game));
  }
}
