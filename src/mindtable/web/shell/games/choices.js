/** The choices that set up any game: its size, its memory setting and its bots. */

import { update } from "../lib/draw.js";
import { keep, recall } from "../lib/storage.js";
import { capital } from "../lib/text.js";
import { choice, labelled } from "../ui/controls.js";

/** @import { Memory } from "../lib/schema.js" */
/** @import { Chosen } from "../rules/chooser.js" */
/** @import { Game, RuleSet } from "./types.js" */

/** @param {Game} game @param {number} value @param {((players: number) => void) | null} pick */
export function playersChoice(game, value, pick) {
  const options = labelled(game.players, String);
  return choice({ name: "players", label: "Players", options, value, pick });
}

/** @param {Game} game @param {Memory} value @param {((memory: Memory) => void) | null} pick */
export function memoryChoice(game, value, pick) {
  /** @type {Memory[]} */
  const settings = ["classic", "log", "assisted"];
  const [options, help] = [labelled(settings, capital), game.aboutMemory(value)];
  return choice({ name: "memory", label: "Memory", options, value, pick, help });
}

/**
 * None is ticked once the options have been changed one by one.
 * @param {Game} game @param {Record<string, unknown>} rules @param {((set: RuleSet) => void) | null} pick
 */
export function ruleSetChoice({ ruleSets, defaults }, rules, pick) {
  const value = ruleSets.find((set) =>
    Object.entries(set.rules).every(([name, it]) => (rules[name] ?? defaults[name]) === it),
  );
  if (!ruleSets.length || !(pick || value)) return null;
  /** @type {[string, string][]} */
  const options = ruleSets.map((set) => [set.id, set.name]);
  const help = value?.help ?? "Your own mix of options: see More.";
  /** @param {string} id */
  const pickSet = (id) => pick?.(ruleSets.filter((set) => set.id === id)[0]);
  const field = { name: "rule-set", label: "Rules", options, help };
  return choice({ ...field, value: value?.id ?? "", pick: pick && pickSet });
}

/**
 * The ladder and the site's own bots. A level that was chosen some other way has its place too.
 * @param {Game} game @param {string | null} [chosen]
 */
export const levelsOnOffer = ({ bots, ladder, outside }, chosen) =>
  bots.filter((level) => [...ladder, ...outside, chosen].includes(level));

/** @param {Game} game @param {{name: string, label: string, value: string, pick: (level: string) => void}} field */
export function levelChoice(game, field) {
  const options = labelled(levelsOnOffer(game, field.value), capital);
  const isOutside = game.outside.includes(field.value);
  const step = game.ladder.indexOf(field.value) + 1;
  const help = isOutside
    ? "This site’s own bot. Its games are not rated."
    : `${step ? `Level ${step} of ${game.ladder.length}. ` : ""}${game.aboutLevel(field.value)}`;
  return choice({ ...field, options, help });
}

/** A game against bots, with a level for each of the game's `sides`. @typedef {{players: number, levels: string[], memory: Memory, rules?: Record<string, unknown>, set?: Chosen}} Solo */

/** Gentle bots, and every aid to memory. @param {Game} game @returns {Solo} */
export const usualSolo = ({ usualPlayers, sides }) => ({
  players: usualPlayers,
  levels: sides.map((side) => side.level),
  memory: "assisted",
});

/** As this browser last chose. @param {Game} game @returns {Solo} */
export function recallSolo(game) {
  const usual = usualSolo(game);
  /** @type {Solo} */
  const solo = { ...usual, ...recall(`solo:${game.game}`) };
  // A bot of the site's own may have gone since.
  const levels = solo.levels.map((it, n) =>
    game.bots.includes(it) ? it : (usual.levels[n] ?? it),
  );
  return { ...solo, levels };
}

/** @param {Game} game @param {Solo} solo */
export const keepSolo = (game, solo) => keep(`solo:${game.game}`, solo);

/** Makes a function that changes it, on screen and for next time. @param {Game} game @param {Solo} solo */
export const soloChanger = (game, solo) => (/** @type {Partial<Solo>} */ changes) => {
  update(solo, changes);
  keepSolo(game, solo);
};
