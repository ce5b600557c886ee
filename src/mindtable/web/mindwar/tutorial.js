/** The tutorials of this folder's games. */

import { literature } from "./tutorials/literature.js";
import { mindWar } from "./tutorials/mind-war.js";

export const scripts = { "mind-war": mindWar, literature };
