/** Picking your own face. */

import { complain, h } from "../lib/draw.js";
import { browser, changeMe } from "../lib/me.js";
import { say } from "../lib/words.js";
import { choice } from "./controls.js";
import { portrait } from "./faces.js";

/** @import { Snapshot } from "../lib/schema.js" */

/** As in server/model/faces.py. */
const FACES = `seer wizard witch monk hypnotist professor pilot dreamer
  druid detective rebel stargazer oracle jester sceptic empress`.split(/\s+/);

/** @param {Snapshot} [table] where you sit, and where no two people have the same */
export function facePicker(table) {
  const own = table?.seats[table.seat ?? -1];
  const picker = choice({
    name: "face",
    label: say("settings:face"),
    options: FACES.map((face) => {
      const other = table?.seats.find((it) => it !== own && it?.face === face);
      const label = [portrait({ face }), say("settings:face-name", { face })];
      return [face, label, other && say("settings:face-taken", { name: other.name })];
    }),
    value: own?.face ?? browser.me?.face ?? "",
    pick: (face) => changeMe({ face }).catch(complain),
  });
  return h("div", { class: "face-picker" }, picker);
}
