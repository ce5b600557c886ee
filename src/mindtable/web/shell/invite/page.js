/** A table's address. A guest can type their name while the rest of its page is on its way. */

import { LiveTable } from "../connection/socket.js";
import { redeem, welcome } from "../connection/welcome.js";
import { call } from "../lib/api.js";
import { complain, h, redraw } from "../lib/draw.js";
import { importModule } from "../lib/files.js";
import { recognised } from "../lib/me.js";
import { header, loading } from "../ui/page.js";

/** @import { Show } from "../lib/draw.js" */
/** @import { GameInfo } from "../lib/schema.js" */

/** @param {Show} show @param {string} id @param {URLSearchParams} link */
export async function open(show, id, link) {
  const [games, code] = [call("games"), link.get("code")];
  if (code) await redeem(id, code).catch(complain);
  const live = new LiveTable(id);
  live.onChange = redraw;
  const known = Promise.all([games, recognised()]);
  const [{ TablePage }] = await Promise.all([
    importModule("shell/table/page.js"),
    known.then(([offered]) => show(() => meanwhile(live, offered))),
  ]);
  const page = new TablePage(live, await games);
  show(() => page.draw());
}

/** In the lobby's shape, so that what is typed outlasts it. @param {LiveTable} live @param {GameInfo[]} offered */
function meanwhile(live, offered) {
  const title = offered.find((it) => it.game === live.snapshot?.game)?.title;
  if (!title || live.now.view || live.now.seat !== null) return loading("Loading…");
  const lobby = h("main", { class: "page lobby" }, h("div", null, welcome(live, title)));
  return [header(title), null, null, [lobby]];
}
