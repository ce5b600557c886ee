/** A player's sets, and the ways to start one. */

import { address } from "../../shell/lib/addresses.js";
import { h, onSignal, redraw } from "../../shell/lib/draw.js";
import { browser } from "../../shell/lib/me.js";
import { mySets, workshopAddress } from "../../shell/lib/sets.js";
import { rich, say } from "../../shell/lib/words.js";
import { NEW_TAB, titleOf } from "../../shell/rules/chooser.js";
import { button } from "../../shell/ui/controls.js";
import { caution, linkTo, named, note, panel } from "../../shell/ui/elements.js";
import { framed, header, setTitle } from "../../shell/ui/page.js";
import { Copier, goTo } from "../../shell/workshop/copying.js";
import { small } from "../cards/cards.js";
import { cardUpload } from "../lobby/cardfile.js";

/** @import { Game } from "../../shell/games/types.js" */
/** @import { Content } from "../../shell/lib/draw.js" */
/** @import { CardSet } from "../schema.js" */

/** For a guest of a private site. */
export const needsPassword = () =>
  caution(rich("workshop:locked", { a: linkTo(address("?password"), NEW_TAB) }));

/** @param {any[]} cards @param {Content} name @param {Content} facts */
const tile = (cards, name, facts) => [
  h("span", { class: "ws-fan", "aria-hidden": true }, cards.map(small)),
  h("span", { class: "stacked" }, h("b", null, name), h("span", { class: "help" }, facts)),
];

/** @param {Game} game */
export async function shelfPage(game) {
  let sets = await mySets(game.game);
  const copier = new Copier();
  onSignal("returned", async () => {
    sets = await mySets(game.game).catch(() => sets);
    redraw();
  });
  setTitle(say("workshop:title"));

  const own = () =>
    sets.map(({ id, name, cards: kinds, cover, changed_at }) => {
      const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
      const when = new Date(changed_at).toLocaleString(undefined, style);
      const link = { class: "ws-tile", href: workshopAddress(game.game, { set: id }) };
      const title = name.trim() ? named(name) : say("workshop:unnamed");
      return h("a", link, tile(cover, title, say("workshop:listed", { kinds, when })));
    });

  const starts = () =>
    Object.entries(/** @type {Record<string, CardSet>} */ (game.card_sets)).map(([set, cards]) => {
      const shown = ["being", "affinity", "attack"].map((kind) =>
        cards.cards.find((it) => it.kind === kind),
      );
      const start = () => copier.copy(game.game, set, freshName(sets));
      const content = tile(
        shown,
        titleOf({ name: set }),
        say("mindgame/workshop:about-set", { set }),
      );
      const options = { id: `start-${set}`, kind: "ws-tile", off: copier.off };
      return button(content, start, options);
    });

  return () =>
    framed(
      header(),
      "ws-shelf",
      h("h1", null, say("workshop:title")),
      h("p", { class: "lede" }, say("mindgame/workshop:lede")),
      sets.length > 0 && panel(say("workshop:yours"), h("div", { class: "ws-tiles" }, own())),
      browser.locked
        ? needsPassword()
        : panel(
            say("workshop:start"),
            h("div", { class: "ws-tiles" }, starts()),
            h(
              "div",
              { class: "row wrap" },
              cardUpload(({ set, warnings }) => goTo(set, warnings)),
              note(say("workshop:about-files")),
            ),
          ),
    );
}

/** @param {{name: string}[]} sets */
function freshName(sets) {
  const name = (/** @type {number} */ number) => say("workshop:new-name", { number });
  let number = 1;
  while (sets.some((it) => it.name === name(number))) number++;
  return name(number);
}
