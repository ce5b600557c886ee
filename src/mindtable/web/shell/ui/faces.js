/** Faces. A head is one picture in web/faces/, and a strip of expressions is laid over it. */

import { fileAddress } from "../lib/addresses.js";
import { picture } from "./elements.js";

/** Calm is no mood. @typedef {"thinking" | "glad" | "glum" | "shocked"} Mood */

/** In the strips' order. @type {(Mood | undefined)[]} */
const MOODS = [undefined, "thinking", "glad", "glum", "shocked"];
const BOTS = ["owl", "fox", "heron", "lynx", "raven", "otter", "stag", "wren"];

/** @param {string} name */
const file = (name) => fileAddress(`faces/${name}.svg`);

/** It fills its parent's box. @param {{face: string}} seat @param {Mood} [mood] */
export function portrait({ face }, mood) {
  const moods = file(BOTS.includes(face) ? "moods-of-bots" : "moods-of-people");
  const objectPosition = `${25 * MOODS.indexOf(mood)}% 0`;
  const style = { backgroundImage: `url("${file(face)}")`, objectPosition };
  return picture(moods, "portrait", "", { style });
}
