/** The lobby's card set: anyone may read it or copy it, and the host chooses it. */

import { complain, h, update } from "../../shell/lib/draw.js";
import { browser } from "../../shell/lib/me.js";
import { copySet, markOf, noteSource, sourceOf, workshopAddress } from "../../shell/lib/sets.js";
import { plural } from "../../shell/lib/text.js";
import { rich, say } from "../../shell/lib/words.js";
import { builtInName, current, NEW_TAB, setChooser } from "../../shell/rules/chooser.js";
import { button } from "../../shell/ui/controls.js";
import { buttonRow, linkTo, named, namedInBold, question } from "../../shell/ui/elements.js";
import { sheet } from "../../shell/ui/sheet.js";
import { Component } from "../../vendor/preact.module.js";
import { copiesOf, gallery } from "../cards/gallery.js";

/** @import { ChangeRules, Game } from "../../shell/games/types.js" */
/** @import { KeptSet } from "../../shell/lib/schema.js" */
/** @import { Chosen } from "../../shell/rules/chooser.js" */
/** @import { CardSet } from "../schema.js" */

/** @typedef {{set: CardSet, game: Game, change: ChangeRules | null, players: number, custom: boolean}} Props */

/** @extends {Component<Props>} */
export class CardSetChoice extends Component {
  open = false;
  copying = false;
  /** The copy that was made here, and the mark of what it copied. @type {{id: string, mark: string} | null} */
  copied = null;

  /** @param {Chosen} chosen */
  pick = async (chosen) => {
    const { game, players, change } = this.props;
    const { cards } = await current(chosen, players);
    noteSource(chosen.id ? cards : game.card_sets[chosen.name], chosen.id);
    const refused = await change?.({ cards });
    if (refused) throw new Error(refused.replace(/^(rules: )?(cards: )?/, ""));
  };

  async copy() {
    const { game, set } = this.props;
    update(this, { copying: true });
    const kept = await copySet(game.game, set).catch(complain);
    update(this, { copying: false, copied: kept ? { id: kept.id, mark: markOf(set) } : null });
  }

  /** @param {KeptSet} kept @param {() => void} pickAgain */
  offerNewer = (kept, pickAgain) =>
    markOf(kept.check.cards) !== markOf(this.props.set) &&
    question(say("sets:newer"), button(say("sets:use-newer"), pickAgain, { id: "newer" }));

  render() {
    const { set, game, change, custom } = this.props;
    const { copied, copying, pick, offerNewer: about } = this;
    const builtIn = builtInName(game, set);
    const id = change ? sourceOf(set) : undefined;
    const chosen = { id, name: id ? set.name : (builtIn ?? set.name) };
    const origin = builtIn ? "built-in" : custom ? "custom" : "earlier";
    const size = `${plural(copiesOf(set.cards), "card")} of ${plural(set.cards.length, "kind")}`;
    const copy = copied?.mark === markOf(set) && workshopAddress(game.game, { set: copied.id });
    return h(
      "div",
      { class: "mg-set stacked" },
      change && setChooser({ game, chosen, pick, about, tabled: true }),
      h(
        "p",
        { role: "status" },
        !change && ["Card set: ", namedInBold(set.name), " "],
        h("span", { class: "help" }, say("mindgame/upload:origin", { origin, size })),
        copy && rich("sets:copied", { a: linkTo(copy, NEW_TAB) }),
      ),
      buttonRow(
        button("See the cards", () => update(this, { open: true }), { id: "cards" }),
        !(browser.locked || id || copy) &&
          button(say("sets:copy"), () => this.copy(), {
            id: "copy",
            off: copying && say("sets:copying"),
          }),
      ),
      this.open &&
        sheet("cards", {
          title: named(set.name),
          close: () => update(this, { open: false }),
          body: gallery(set),
        }),
    );
  }
}
