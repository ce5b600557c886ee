/** Mind War and Literature, as the shell sees them. */

import { capital } from "../shell/lib/text.js";
import { TEAMS } from "./cards/decks.js";
import { teamOf } from "./cards/names.js";
import { emblem } from "./cards/pictures.js";
import { PRESETS } from "./presets/index.js";

/** @import { GameModule } from "../shell/games/types.js" */
/** @import { Preset } from "./presets/index.js" */

/** @param {Preset} preset @returns {GameModule} */
const gameOf = (preset) => ({
  ...preset.pages,
  usualPlayers: 6,
  levels: {
    random: "Asks at random, and remembers nothing.",
    novice: "Remembers only the last few asks, and chases one set at a time.",
    casual: "Follows the cards that it is collecting, and soon forgets the rest.",
    keen: "Remembers most of what matters to it, but not how the game began.",
    regular: "Forgets nothing, and works out all that follows from it.",
    expert: "Knows the exact chance of every card, and plays the odds.",
    sharp: "Forgets old asks, but more than makes up for it with a master’s timing.",
    veteran: "Has a master’s timing and a long memory, but overlooks some chances.",
    master: "Reads why you ask, sets traps, and has learned from playing itself.",
  },
  sides: [
    { label: "Partners", level: "regular" },
    { label: "Opponents", level: "novice" },
  ],
  sideOf: (seat) => seat % 2,
  groups: (players) =>
    TEAMS.map((team, side) => ({
      title: [emblem(team), capital(team)],
      tone: team,
      seats: Array.from({ length: players / 2 }, (_, n) => 2 * n + side),
    })),
  tone: teamOf,
  memory: {
    classic: "You see only the last two asks, as at a real table.",
    log: "You can look back at every move.",
    assisted: "Every move, plus notes of what your own seat can deduce, with exact odds.",
  },
  manners: "Table manners",
});

export const games = Object.fromEntries(
  Object.entries(PRESETS).map(([name, preset]) => [name, gameOf(preset)]),
);
