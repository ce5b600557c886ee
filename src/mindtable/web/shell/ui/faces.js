/** Faces. A head is one picture in web/faces/, and a strip of expressions is laid over it. */

import { fileAddress } from "../lib/addresses.js";
import { picture } from "./elements.js";

/** @import { SeatInfo } from "../lib/schema.js" */
/** Calm is no mood. @typedef {"thinking" | "glad" | "glum" | "shocked"} Mood */

/** In the strips' order. @type {(Mood | undefined)[]} */
const MOODS = [undefined, "thinking", "glad", "glum", "shocked"];
const BOTS = ["owl", "fox", "heron", "lynx", "raven", "otter", "stag", "wren"];

/** @param {string} name */
const file = (name) => fileAddress(`faces/${name}.svg`);

/** It fills its parent's box. @param {SeatInfo} seat @param {Mood} [mood] */
export function portrait(seat, mood) {
  const bot = BOTS.find((it) => seat.name.toLowerCase().startsWith(it));
  const style = {
    backgroundImage: `url("${file(bot ?? "seer")}")`,
    objectPosition: `${25 * MOODS.indexOf(mood)}% 0`,
  };
  return picture(file(bot ? "moods-of-bots" : "moods-of-people"), "portrait", "", { style });
}
