/** The workshop: a player's sets, one of them, or one that a friend has shared. */

import { call, codeOf } from "../../shell/lib/api.js";
import { openSet, workshopAddress } from "../../shell/lib/sets.js";
import { say } from "../../shell/lib/words.js";
import { deadEnd } from "../../shell/ui/page.js";
import { Bench } from "../../shell/workshop/bench.js";
import { SetPage } from "./set.js";
import { sharedPage } from "./shared.js";
import { shelfPage } from "./shelf.js";

/** @import { Game } from "../../shell/games/types.js" */
/** @import { Show } from "../../shell/lib/draw.js" */
/** @import { Menus } from "./schema.js" */

/** @param {Show} show @param {Game} game @param {Menus} menus */
export async function open(show, game, menus) {
  const query = new URLSearchParams(location.search);
  // A link that was pasted with a bracket or a full stop still leads there.
  const [id, link] = ["set", "link"].map((it) => /[\w-]+/.exec(query.get(it) ?? "")?.[0]);
  try {
    if (link) return show(await sharedPage(game, menus, () => call(`shared/${link}`)));
    if (!id) return show(await shelfPage(game));
    const page = new SetPage(game, menus, new Bench(await openSet(id)), query);
    show(() => page.draw());
  } catch (error) {
    if (!["no_set", "no_player"].includes(codeOf(error) ?? "")) throw error;
    const why = link ? say("workshop:dead-link") : say("workshop:not-yours");
    show(() =>
      deadEnd(say("workshop:no-set"), why, say("workshop:go"), workshopAddress(game.game)),
    );
  }
}
