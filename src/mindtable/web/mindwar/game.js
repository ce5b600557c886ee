/** Mind War and its preset Literature, as the shell sees them. */

import { capital } from "../shell/lib/text.js";
import { emblem, fan, TEAMS } from "./cards/cards.js";
import { options } from "./lobby/options.js";
import literature from "./presets/literature.js";
import { figures } from "./rules/figures.js";
import { summary } from "./rules/summary.js";
import { terms } from "./rules/terms.js";
import { screen } from "./table/screen.js";

/** @import { GameModule } from "../shell/games/types.js" */
/** @import { Help } from "../shell/rules/help.js" */

const FAN = ["sapphire-wizard", "gold-king", "ruby-dragon", "emerald-queen", "silver-prince"];

/** @type {GameModule & Help} */
const mindWar = {
  tagline: "Two teams ask for cards, remember every answer, then claim or steal the eight Houses.",
  styles: ["cards/cards.css", "table/table.css", "moves/moves.css", "table/desktop.css"],
  usualPlayers: 6,
  cover: () => fan(FAN),
  levels: {
    random: "Asks at random, and remembers nothing.",
    novice: "Remembers only the last few asks, like a casual player.",
    regular: "Forgets nothing, and works out all that follows from it.",
    expert: "Knows the exact chance of every card, and plays the odds.",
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
  memory: {
    classic: "You see only the last two asks, as at a real table.",
    log: "You can look back at every move.",
    assisted: "Every move, plus notes of what your own seat can deduce, with exact odds.",
  },
  options,
  manners: "Table manners",
  figures,
  summary,
  terms,
  screen,
};

export default mindWar;
export const presets = { literature: { ...mindWar, ...literature } };
