/** What needs saying above a table for as long as it holds: a pause, an absence, a request. */

import { Component } from "../../vendor/preact.module.js";
import { joinForm } from "../connection/joining.js";
import { waysBack } from "../connection/welcome.js";
import { classes, h, update } from "../lib/draw.js";
import { rich, say } from "../lib/words.js";
import { button, cross, textButton } from "../ui/controls.js";
import { named, people, question, strip } from "../ui/elements.js";
import { deadEnd, loading } from "../ui/page.js";
import { newcomersAt, returningAs, vouching } from "./door.js";
import { callingOff, claiming, concession } from "./endings.js";
import { wayBack } from "./trial.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { TablePage } from "./page.js" */

/** @typedef {{live: LiveTable}} Props */

const HURRY_SECONDS = 10;
/** To reconnect, which is about ten seconds. */
const MANY_FAILURES = 6;

/** @param {TablePage} page */
export function tableNotices(page) {
  const { live, game } = page;
  const { status, seat, waiting, next, calling_off: wishes } = live.now;
  const playing = status === "playing";
  const asked =
    waiting.some((it) => it.offered !== null) ||
    (live.isHost && waiting.some((it) => playing || returningAs(live.now, it))) ||
    (playing &&
      (wishes.length > 0 || live.now.conceding.some((it) => !live.now.seats[it]?.gave_up)));
  return h(
    "section",
    { class: classes("strips", asked && "pinned"), "aria-label": "Table notices" },
    playing && countdown(live),
    live.failures >= MANY_FAILURES && seat !== null && strip(say("notices:new-link")),
    parting(page),
    wayBack(page),
    playing && [claiming(page) || delay(live), concession(page), callingOff(page), handsSeen(live)],
    game && !next && waiting.map((guest) => vouching(live, game, guest)),
    live.isHost && !next && requests(page),
    seat === null && status !== "lobby" && outside(page),
  );
}

/** Why you no longer have a place. @param {TablePage} page */
function parting(page) {
  const { live, dismissed } = page;
  const { parting: why, next } = live.now;
  if (!why || next || why.reason === "withdrew") return null;
  const words = say(`notices:parting-${why.reason}`);
  if (why.can_retake)
    return question(
      [h("b", null, words), " ", say("notices:can-retake")],
      button("Take my seat back", () => live.post("retake"), { id: "retake" }),
    );
  const dismiss = cross("Dismiss", () => update(page, { dismissed: why.reason }));
  return why.reason !== dismissed && strip(h("b", { role: "status" }, words), dismiss);
}

/** @param {LiveTable} live */
export const countdown = (live) => live.now.pace.timer > 0 && h(Countdown, { live });

/** @param {LiveTable} live */
export function connectionNotice({ synced, failures }) {
  const lost = !synced && failures > 0 && h("p", null, say("table:reconnecting"));
  return h("div", { class: "offline", role: "status" }, lost);
}

/** In place of a table that cannot be shown, or not yet. @param {LiveTable} live */
export const noTable = ({ failure, failures }) =>
  failure
    ? deadEnd("No table here", `${failure} Check the link with your host.`)
    : loading(failures ? "The server cannot be reached. Trying again…" : "Loading…");

/** @param {LiveTable} live */
export function delay(live) {
  const { paused, pace, seat, seats, talk, view } = live.now;
  const due = seats[view.turn];
  if (paused) {
    const name = talk.filter((line) => line.kind === "paused").pop()?.values?.name;
    const by = !name ? "unknown" : name === seats[seat ?? -1]?.name ? "you" : "other";
    return strip(
      rich("notices:paused", { by, name: named(name) }),
      seat !== null && textButton("Resume", () => live.post("pause", { paused: false }), "resume"),
    );
  }
  if (!due || due.present || due.gave_up) return null;
  const name = named(due.name);
  if (live.now.waits && seat !== null) return strip(rich("notices:waits-for-most", { name }));
  const seconds = live.now.waits ? 0 : pace.grace;
  return !due.stand_in && strip(rich("notices:away", { name, seconds }));
}

/** One is ordinary, and was told when it happened. @param {LiveTable} live */
function handsSeen(live) {
  const seen = live.now.seats.flatMap((seat) => (seat?.hand_seen ? seat.name : []));
  return seen.length > 1 && strip(rich("notices:hands-seen", people(seen)));
}

/** For the host. @param {TablePage} page */
function requests({ live, openMenu }) {
  const { status } = live.now;
  const newcomers = newcomersAt(live.now);
  if (!newcomers.length || status === "lobby") return null;
  const asking = rich("notices:want-seats", people(newcomers.map((guest) => guest.name)));
  if (status === "playing") return strip(asking, textButton("Answer", openMenu, "answer"));
  const spare = live.now.seats.filter((it) => it?.bot || it?.went_home).length;
  return strip(
    [asking, spare >= newcomers.length && [" ", say("notices:rematch-deals-in")]],
    textButton("To the lobby", () => live.post("rematch", { lobby: true })),
  );
}

/** For someone with no seat. The lobby has a welcome of its own. @param {TablePage} page */
function outside({ live, openMenu, fold }) {
  const { closed, next, seats, status, waiting } = live.now;
  if (next || live.barred) return null;
  const byCode = fold("I have a code, or my phrase", joinForm, "code");
  if (waiting.some((guest) => guest.you)) {
    const words = seats.some((it) => it?.present && !it.bot)
      ? say("notices:you-asked", { status })
      : say("notices:nobody-in");
    return [
      strip(
        words,
        textButton("Cancel", () => live.post("leave"), "cancel"),
      ),
      waiting.some((it) => it.you && it.was !== null) && h("div", { class: "caution" }, byCode),
    ];
  }
  const ways = waysBack(live);
  const begun = say("notices:begun", { status });
  return [
    closed
      ? strip(say("notices:closed"))
      : strip(begun, textButton("Ask for a seat", openMenu, "knock")),
    ways.length > 0 && question(say("notices:lost-seat"), ways, byCode),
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
    const id = now.view.turn === now.seat ? "notices:your-countdown" : "notices:countdown";
    const name = named(now.seats[now.view.turn]?.name);
    const words = rich(id, { name, seconds: left, clock: running ? "running" : "stopped" });
    return h(
      "p",
      {
        class: classes("countdown", running && left <= HURRY_SECONDS && "bad"),
        role: "timer",
        style: { "--left": Math.min(1, left / now.pace.timer) },
      },
      exact === null ? "\u00a0" : words,
    );
  }
}
