/** A table's pace: the host's choices, and the turn timer's countdown. */

import { Component } from "../../vendor/preact.module.js";
import { classes, h } from "../lib/draw.js";
import { choice, including } from "../ui/controls.js";

/** @import { LiveTable } from "../connection/socket.js" */

/** @typedef {{live: LiveTable}} Props */

const HURRY_SECONDS = 10;

/** @param {LiveTable} live */
export function paceChoices(live) {
  const { speed, timer, grace } = live.now.pace;
  /** @template T @param {string} name @returns {((value: T) => void) | null} */
  const pick = (name) => (live.isHost ? (value) => live.post("pace", { [name]: value }) : null);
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
      pick: pick("speed"),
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
      pick: pick("timer"),
      help: timer > 0 && "If the time for a move runs out, a bot makes that move.",
    }),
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
      pick: pick("grace"),
      help: grace
        ? "Counted on their turn. Then a bot plays for them until they return."
        : "No bot steps in: the game waits until they return.",
    }),
  ];
}

/**
 * Redraws itself alone, so that the table is not drawn again every second.
 * @extends {Component<Props>}
 */
class Countdown extends Component {
  ticking = 0;

  componentDidMount() {
    this.ticking = setInterval(() => this.forceUpdate(), 500);
  }

  componentWillUnmount() {
    clearInterval(this.ticking);
  }

  render() {
    const { now, deadline, synced } = this.props.live;
    const running = now.clock && synced;
    const left = running ? Math.max(0, Math.ceil((deadline - Date.now()) / 1000)) : 0;
    const whose = now.view.turn === now.seat ? "You" : now.seats[now.view.turn]?.name;
    return h(
      "p",
      {
        class: classes("countdown", running && left <= HURRY_SECONDS && "bad"),
        role: "timer",
        style: { "--left": Math.min(1, left / now.pace.timer) },
      },
      running ? [h("bdi", null, whose), `: ${left} s`] : "\u00a0",
    );
  }
}

/** @param {LiveTable} live */
export const countdown = (live) => h(Countdown, { live });
