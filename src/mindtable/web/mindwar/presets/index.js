/** What differs between Mind War and Literature. Only the catalogue goes by a preset's name. */

import { literature } from "./literature.js";
import { mindWar } from "./mind-war.js";

/** @import { GameModule } from "../../shell/games/types.js" */
/** @import { Rules } from "../schema.js" */

/**
 * @typedef {object} Preset
 * @property {Pick<GameModule, "tagline" | "cover" | "options" | "figures" | "summary" | "terms" | "ruleSets">} pages What the shell shows of it.
 * @property {string} look The class of its table.
 * @property {Record<string, string[]>} rows The eight Houses that every table has.
 * @property {boolean} hasSneaks
 * @property {boolean} claimsNameHolders
 */

/** @type {Record<Rules["preset"], Preset>} */
export const PRESETS = { "mind-war": mindWar, literature };
