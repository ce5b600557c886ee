/** The settings that any game's table has: its pace, its hints and its sound. */

import { update } from "../lib/draw.js";
import { peopleAt } from "../screen/source.js";
import { choice, including } from "../ui/controls.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Attention } from "../ui/attention.js" */

/** A choice's `pick`, for the host alone. @param {LiveTable} live @param {string} route @param {string} name @returns {((value: any) => void) | null} */
export const hostSets = (live, route, name) =>
  live.isHost ? (value) => live.post(route, { [name]: value }) : null;

/** @param {LiveTable} live */
export function paceChoices(live) {
  const { speed, timer, grace } = live.now.pace;
  return [
    choice({
      name: "speed",
      label: "Bot speed",
      options: [
        ["slow", "Slow"],
        ["normal", "Normal"],
        ["fast", "Fast"],
      ],
      value: speed,
      pick: hostSets(live, "pace", "speed"),
    }),
    choice({
      name: "timer",
      label: "Turn timer",
      options: including(
        [
          [0, "Off"],
          [30, "30 s"],
          [60, "1 min"],
          [120, "2 min"],
        ],
        timer,
      ),
      value: timer,
      pick: hostSets(live, "pace", "timer"),
      help: timer > 0 && "If the time for a move runs out, a bot makes that move.",
    }),
    (live.now.status === "lobby" || peopleAt(live.now) > 1) &&
      choice({
        name: "grace",
        label: "Wait for a player who is away",
        options: including(
          [
            [20, "20 s"],
            [45, "45 s"],
            [180, "3 min"],
            [0, "For ever"],
          ],
          grace,
        ),
        value: grace,
        pick: hostSets(live, "pace", "grace"),
        help: grace
          ? "Counted on their turn. Then a bot plays for them until they return."
          : "No bot steps in: the game waits until they return.",
      }),
  ];
}

/** @param {LiveTable} live */
export function hintsChoice(live) {
  const { hints } = live.now;
  return choice({
    name: "hints",
    label: "Hints",
    options: [
      [false, "Only alone with bots"],
      [true, "For everyone"],
    ],
    value: hints,
    pick: hostSets(live, "settings", "hints"),
    help: hints
      ? "Anyone may ask the best bot for a move. The table is told who asked, but not what it said."
      : "With two or more people at the table, nobody gets hints.",
  });
}

/** @type {[boolean, string][]} */
const ON_OFF = [
  [true, "On"],
  [false, "Off"],
];

/** @param {Attention} attention */
export const callChoices = (attention) => [
  choice({
    name: "sound",
    label: "Sound on your turn",
    options: ON_OFF,
    value: attention.chime.on,
    pick: (on) => update(attention.chime, { on }),
  }),
  attention.canNotify &&
    choice({
      name: "notify",
      label: "Notify me if I am in another tab",
      options: ON_OFF,
      value: attention.notifies,
      pick: (on) => attention.setNotifying(on),
    }),
];
