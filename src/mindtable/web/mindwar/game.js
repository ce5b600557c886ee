/** Mind War and Literature, as the shell sees them. */

import { capital } from "../shell/lib/text.js";
import { say } from "../shell/lib/words.js";
import { TEAMS } from "./cards/decks.js";
import { teamOf } from "./cards/names.js";
import { emblem } from "./cards/pictures.js";
import { limits } from "./lobby/options.js";
import { PRESETS } from "./presets/index.js";

/** @import { GameModule } from "../shell/games/types.js" */
/** @import { Preset } from "./presets/index.js" */

/** @param {Preset} preset @returns {GameModule} */
const gameOf = (preset) => ({
  ...preset.pages,
  usualPlayers: 6,
  aboutLevel: (level) => say("mindwar/rules:about-level", { level }),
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
  aboutMemory: (memory) => say("mindwar/rules:about-memory", { memory }),
  limits,
  manners: "Table manners",
});

export const games = Object.fromEntries(
  Object.entries(PRESETS).map(([name, preset]) => [name, gameOf(preset)]),
);
