/** A set that a friend has shared: to read, play, print or copy, and never to change. */

import { h } from "../../shell/lib/draw.js";
import { browser } from "../../shell/lib/me.js";
import { say } from "../../shell/lib/words.js";
import { Printer } from "../../shell/rules/printing.js";
import { button } from "../../shell/ui/controls.js";
import { buttonRow, caution, named, note } from "../../shell/ui/elements.js";
import { framed, header, setTitle } from "../../shell/ui/page.js";
import { Copier } from "../../shell/workshop/copying.js";
import { Playing } from "../../shell/workshop/playing.js";
import { face } from "../cards/cards.js";
import { needsPassword } from "./shelf.js";
import { spread } from "./spread.js";

/** @import { Game } from "../../shell/games/types.js" */
/** @import { Shared } from "../../shell/lib/schema.js" */
/** @import { Menus } from "./schema.js" */

/** @param {Game} game @param {Menus} menus @param {() => Promise<Shared>} latest */
export async function sharedPage(game, menus, latest) {
  const { name, check } = await latest();
  const { cards } = check;
  const playing = new Playing(game, async () => (await latest()).check);
  const [copier, printer] = [new Copier(), new Printer()];
  const copy = () => copier.copy(game.game, cards);
  const ways = () =>
    buttonRow(
      playing.offer(check),
      button(say("workshop:copy"), copy, { id: "copy", off: copier.off }),
      printer.offer(game, say("workshop:print"), { name, cards }),
    );
  setTitle(name);
  return () =>
    framed(
      header(),
      "ws-set",
      h("h1", null, named(name)),
      cards
        ? [
            note(say("workshop:about-shared", { game: game.title })),
            browser.locked ? needsPassword() : ways(),
            spread(cards.cards, menus, (card) => face(card)),
          ]
        : caution(say("workshop:half-made")),
    );
}
