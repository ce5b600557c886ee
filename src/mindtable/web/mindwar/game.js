/** Mind War and its preset Literature, as the shell sees them. */

import { capital } from "../shell/draw.js";
import { emblem, fan, TEAMS } from "./cards.js";
import literature from "./literature/preset.js";
import { options } from "./options.js";
import { MANNERS, rules } from "./rules.js";
import { screen } from "./screen.js";
import { summary } from "./summary.js";
import { terms } from "./terms.js";

const FAN = ["sapphire-wizard", "gold-king", "ruby-dragon", "emerald-queen", "silver-prince"];

/** @type {import("../shell/types.js").GameModule & import("../shell/help.js").Help} */
const mindWar = {
  tagline: "Two teams ask for cards, remember every answer, then claim or steal the eight Houses.",
  styles: ["cards.css", "table.css", "sheets.css", "desktop.css"],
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
  manners: MANNERS,
  rules,
  summary,
  terms,
  screen,
};

export default mindWar;
export const presets = { literature: { ...mindWar, ...literature } };
