/** What needs saying above a table for as long as it holds: a pause, an absence, a request. */

import { Component } from "../../vendor/preact.module.js";
import { classes, h, update } from "../lib/draw.js";
import { listed } from "../lib/text.js";
import { button, cross, textButton } from "../ui/controls.js";
import { answer, newAddressForm, returningAs, waysBack } from "./door.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { TablePage } from "./page.js" */

/** @typedef {{live: LiveTable}} Props */

const HURRY_SECONDS = 10;
/** To reconnect, which is about ten seconds. */
const MANY_FAILURES = 6;

/** @param {Content} text @param {Content[]} controls */
const strip = (text, ...controls) =>
  h("div", { class: "caution strip" }, h("p", null, text), ...controls);

/** @param {Content} text @param {Content[]} answers */
const question = (text, ...answers) =>
  h(
    "div",
    { class: "caution question", role: "status" },
    h("p", null, text),
    h("div", { class: "row wrap" }, answers),
  );

/** @param {string | undefined} name */
const named = (name) => h("bdi", null, name);

/** @param {TablePage} page */
export function tableNotices(page) {
  const { live, fold } = page;
  const { status, pace, seat, waiting } = live.now;
  const playing = status === "playing";
  const asked =
    (live.isHost && waiting.some((it) => playing || returningAs(live.now, it))) ||
    (playing && live.now.conceding.some((it) => !live.now.seats[it]?.gave_up));
  const dismiss = () => update(live, { parting: "" });
  return h(
    "section",
    { class: classes("strips", asked && "pinned"), "aria-label": "Table notices" },
    playing && pace.timer > 0 && h(Countdown, { live }),
    live.failures >= MANY_FAILURES &&
      live.token &&
      h(
        "div",
        { class: "caution" },
        fold("Has the table a new address?", () => newAddressForm(live)),
      ),
    live.parting && strip(h("b", { role: "status" }, live.parting), cross("Dismiss", dismiss)),
    playing && [delay(live), concession(page), handsSeen(live)],
    live.isHost && !live.now.next && requests(page),
    seat === null && status !== "lobby" && outside(page),
  );
}

/** @param {LiveTable} live */
function delay(live) {
  const { paused, pace, seat, seats, talk, view } = live.now;
  const due = seats[view.turn];
  if (paused) {
    const by = talk.filter((line) => line.kind === "paused").pop()?.values?.name;
    return strip(
      h("b", null, by ? [named(by), " paused the game."] : "The game is paused."),
      seat !== null && textButton("Resume", () => live.post("pause", { paused: false })),
    );
  }
  if (!due || due.present || due.stand_in || due.gave_up) return null;
  const attended = pace.grace && seats.some((it) => it?.present && !it.bot);
  const then = attended ? `A bot steps in if that lasts ${pace.grace} s.` : "The game waits.";
  return strip([named(due.name), " is away. ", then]);
}

/** @param {TablePage} page */
function concession({ live, game }) {
  const { conceding, seat, seats } = live.now;
  if (seat === null || !conceding.length) return null;
  if (seats[seat]?.gave_up) return strip("You have conceded. A bot plays your cards to the end.");
  const team = game.groups(seats.length).find((group) => group.seats.includes(seat))?.seats;
  const wishing = conceding.filter((it) => team?.includes(it) && !seats[it]?.gave_up);
  const playOn = () => live.post("concede", { agree: false });
  if (wishing.includes(seat))
    return strip("You have asked your team to concede.", textButton("Play on", playOn));
  return (
    wishing.length > 0 &&
    question(
      [listed(wishing.map((it) => named(seats[it]?.name))), " would like your team to concede."],
      button("Concede", () => live.post("concede")),
      button("Play on", playOn),
    )
  );
}

/** One is ordinary, and was told when it happened. @param {LiveTable} live */
function handsSeen(live) {
  const seen = live.now.seats.flatMap((seat) => (seat?.hand_seen ? named(seat.name) : []));
  return seen.length > 1 && strip(["People who have left saw the hands of ", listed(seen), "."]);
}

/** For the host. @param {TablePage} page */
function requests({ live, openMenu }) {
  const { status, waiting } = live.now;
  const returns = waiting.map((guest) => {
    const seat = returningAs(live.now, guest);
    return (
      seat &&
      question(
        [
          "Is this ",
          h("b", null, named(seat.name)),
          ", on a new device? They get that seat and its cards.",
        ],
        button("Yes, let them in", () => answer(live, guest, guest.was)),
        button("No", () => answer(live, guest, null)),
      )
    );
  });
  const newcomers = waiting.filter((_, n) => !returns[n]).map((guest) => named(guest.name));
  const asking = [listed(newcomers), " would like a seat."];
  const reopen = () => live.post("rematch", { lobby: true });
  return [
    returns,
    newcomers.length > 0 && [
      status === "playing" && strip(asking, textButton("Answer", openMenu)),
      status === "over" && strip(asking, textButton("To the lobby", reopen)),
    ],
  ];
}

/** For someone with no seat. The lobby has a welcome of its own. @param {TablePage} page */
function outside({ live, openMenu }) {
  const { closed, next, seats, status, waiting } = live.now;
  if (next || live.barred) return null;
  if (waiting.some((guest) => guest.you)) {
    const later = status === "over" ? " It holds for the next game." : "";
    const words = seats.some((it) => it?.present && !it.bot)
      ? `You have asked the host for a seat.${later}`
      : "Nobody is at the table to let you in. Whoever runs this site can send you a private link.";
    return strip(
      words,
      textButton("Cancel", () => live.post("leave")),
    );
  }
  const ways = waysBack(live);
  const begun = status === "over" ? "This game is over." : "This game has started.";
  return [
    closed
      ? strip("The table is closed to newcomers. You can watch.")
      : strip(begun, textButton("Ask for a seat", openMenu)),
    ways.length > 0 && question("Lost your seat? The host can give it back.", ways),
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
    const exact = running ? (deadline - Date.now()) / 1000 : now.time_left;
    const left = Math.max(0, Math.ceil(exact ?? 0));
    const whose = now.view.turn === now.seat ? "You" : now.seats[now.view.turn]?.name;
    return h(
      "p",
      {
        class: classes("countdown", running && left <= HURRY_SECONDS && "bad"),
        role: "timer",
        style: { "--left": Math.min(1, left / now.pace.timer) },
      },
      exact === null ? "\u00a0" : [named(whose), `: ${left} s`, !running && " left"],
    );
  }
}
