/** The settings that any game's table has: its pace, its hints and its notifications. */

import { peopleAt } from "../screen/source.js";
import { setting } from "../ui/setting.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Attention } from "../ui/attention.js" */

/** A choice's `pick`, for the host alone. @param {LiveTable} live @param {string} route @param {string} name @returns {((value: any) => void) | null} */
export const hostSets = (live, route, name) =>
  live.isHost ? (value) => live.post(route, { [name]: value }) : null;

/** @param {LiveTable} live */
export function paceChoices(live) {
  const { speed, timer, grace } = live.now.pace;
  return [
    setting("settings:speed", ["slow", "normal", "fast"], speed, hostSets(live, "pace", "speed")),
    setting("settings:timer", [0, 30, 60, 120], timer, hostSets(live, "pace", "timer")),
    (live.now.status === "lobby" || peopleAt(live.now) > 1) &&
      setting("settings:grace", [20, 45, 180, 0], grace, hostSets(live, "pace", "grace")),
  ];
}

/** @param {LiveTable} live */
export const hintsChoice = (live) =>
  setting("settings:hints", [false, true], live.now.hints, hostSets(live, "settings", "hints"));

/** @param {Attention} attention */
export const callChoices = (attention) =>
  attention.canNotify &&
  setting("settings:notify", [true, false], attention.notifies, (on) => attention.setNotifying(on));
