/** All that differs between Mind War and Literature. Other code asks a preset, never its name. */

import { literature } from "./literature.js";
import { mindWar } from "./mind-war.js";

/** @import { GameModule } from "../../shell/games/types.js" */
/** @import { Rules, View } from "../schema.js" */

/**
 * @typedef {object} Preset
 * @property {Pick<GameModule, "tagline" | "cover" | "options" | "figures" | "summary" | "terms" | "ruleSets">} pages What the shell shows of it.
 * @property {string} look The class of its table.
 * @property {Record<string, string[]>} rows The eight Houses that every table has.
 * @property {boolean} hasSneaks
 * @property {boolean} claimsNameHolders
 * @property {Wording} words
 */

/**
 * @typedef {object} Wording
 * @property {string} house What it calls a House.
 * @property {(row: string) => string} row
 * @property {(house: string) => string} inHand A House's label beside your cards of it.
 * @property {(row: string, view: View) => [title: string, ...sentences: string[]]} aboutRow
 * @property {(view: View) => string} mayDeclare Whether the seat on turn may.
 * @property {string} claimIntro
 * @property {string} afterWrong What ends the sentence on a wrong declaration.
 */

/** @type {Record<Rules["preset"], Preset>} */
export const PRESETS = { "mind-war": mindWar, literature };
