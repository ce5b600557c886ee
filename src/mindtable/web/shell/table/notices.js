/** What needs saying above a game: the timer, a pause, who is away, and who wants a seat. */

import { Component } from "../../vendor/preact.module.js";
import { classes, h } from "../lib/draw.js";
import { textButton } from "../ui/controls.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Content } from "../lib/draw.js" */

/** @typedef {{live: LiveTable}} Props */

const HURRY_SECONDS = 10;

/** @param {Content} text @param {Content[]} controls */
const strip = (text, ...controls) =>
  h("div", { class: "caution strip" }, h("p", null, text), ...controls);

/** @param {LiveTable} live @param {() => void} openMenu */
export function tableNotices(live, openMenu) {
  const { status, paused, pace, seat, seats, view, waiting } = live.now;
  if (status !== "playing") return null;
  const due = seats[view.turn];
  const knocked = waiting.some((guest) => guest.you);
  return h(
    "section",
    { class: "strips", "aria-label": "Table notices" },
    pace.timer > 0 && h(Countdown, { live }),
    paused &&
      strip(
        h("b", null, "The game is paused."),
        seat !== null && textButton("Resume", () => live.post("pause", { paused: false })),
      ),
    !paused &&
      due &&
      !due.present &&
      !due.stand_in &&
      strip([
        h("bdi", null, due.name),
        " is away. ",
        pace.grace && seats.some((it) => it?.present && !it.bot)
          ? `A bot steps in after ${pace.grace} s.`
          : "The game waits.",
      ]),
    live.isHost &&
      waiting.length > 0 &&
      strip(
        [h("bdi", null, waiting[0].name), " would like a seat."],
        textButton("Answer", openMenu),
      ),
    seat === null &&
      seats.some((it) => it?.bot) &&
      (knocked
        ? strip(
            "You have asked the host for a seat.",
            textButton("Cancel", () => live.post("leave")),
          )
        : strip("This game has started.", textButton("Ask for a seat", openMenu))),
  );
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
