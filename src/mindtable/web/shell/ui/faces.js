/** Faces. A head is one picture in web/faces/, and a strip of expressions is laid over it. */

import { fileAddress } from "../lib/addresses.js";
import { complain } from "../lib/draw.js";
import { browser, changeMe } from "../lib/me.js";
import { say } from "../lib/words.js";
import { choice } from "./controls.js";
import { picture } from "./elements.js";

/** @import { Snapshot } from "../lib/schema.js" */
/** Calm is no mood. @typedef {"thinking" | "glad" | "glum" | "shocked"} Mood */

/** In the strips' order. @type {(Mood | undefined)[]} */
const MOODS = [undefined, "thinking", "glad", "glum", "shocked"];
const BOTS = ["owl", "fox", "heron", "lynx", "raven", "otter", "stag", "wren"];
/** As in server/model/faces.py. */
const PEOPLE = `seer wizard witch monk hypnotist professor pilot dreamer
  druid detective rebel stargazer oracle jester sceptic empress`.split(/\s+/);

/** @param {string} name */
const file = (name) => fileAddress(`faces/${name}.svg`);

/** It fills its parent's box. @param {{face: string}} seat @param {Mood} [mood] */
export function portrait({ face }, mood) {
  const moods = file(BOTS.includes(face) ? "moods-of-bots" : "moods-of-people");
  const objectPosition = `${25 * MOODS.indexOf(mood)}% 0`;
  const style = { backgroundImage: `url("${file(face)}")`, objectPosition };
  return picture(moods, "portrait", "", { style });
}

/** @param {Snapshot} [table] where you sit, and where no two people have the same */
export function facePicker(table) {
  const own = table?.seats[table.seat ?? -1];
  return choice({
    name: "face",
    label: say("settings:face"),
    options: PEOPLE.map((face) => {
      const other = table?.seats.find((it) => it !== own && it?.face === face);
      const label = [portrait({ face }), say("settings:face-name", { face })];
      return [face, label, other && say("settings:face-taken", { name: other.name })];
    }),
    value: own?.face ?? browser.me?.face ?? "",
    pick: (face) => changeMe({ face }).catch(complain),
  });
}
