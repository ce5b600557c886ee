/** Ending a game early: conceding, calling it off, and claiming it from those who hold it up. */

import { rich, say } from "../lib/words.js";
import { acceptsLoss } from "../screen/stakes.js";
import { button, primary, textButton } from "../ui/controls.js";
import { named, note, people, question, strip } from "../ui/elements.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */
/** @import { TablePage } from "./page.js" */

/** The seats that win or lose with one. @param {Snapshot} now @param {Game} game @param {number} seat */
export function sideOf({ seats }, game, seat) {
  const groups = game.groups(seats.length);
  return groups.length > 1 ? (groups.find((it) => it.seats.includes(seat))?.seats ?? []) : [seat];
}

/** @param {LiveTable} live */
const concede = async (live) =>
  (await acceptsLoss(live.now, "Concede the game?", "Concede")) && live.post("concede");

/** For the menu. @param {TablePage} page */
export function endings({ live, game, closeMenu }) {
  const { seat, seats, call_off: word } = live.now;
  return [
    button("Concede", async () => (await concede(live)) && closeMenu(), {
      id: "concede",
      off: seats[seat ?? -1]?.gave_up && "You have conceded already.",
    }),
    note(say("table:about-conceding", { teams: game.groups(seats.length).length })),
    live.isHost &&
      button("Call the game off", async () => (await live.post("end")) && closeMenu(), {
        id: "call-off",
        off: word === "no" && say("table:cannot-call-off"),
      }),
    word !== "no" &&
      note(say(live.isHost ? "table:calling-off" : "table:host-calls-off", { word })),
  ];
}

/** @param {TablePage} page */
export function concession({ live, game }) {
  const { conceding, forfeited, seat, seats } = live.now;
  if (seat === null || !conceding.length) return null;
  if (seats[seat]?.gave_up)
    return strip(say(forfeited.includes(seat) ? "notices:you-forfeited" : "notices:you-conceded"));
  const wishing = conceding.filter((it) => sideOf(live.now, game, seat).includes(it));
  const playOn = () => live.post("concede", { agree: false });
  if (wishing.includes(seat))
    return strip(say("notices:you-would-concede"), textButton("Play on", playOn));
  return (
    wishing.length > 0 &&
    question(
      rich("notices:would-concede", people(wishing.map((it) => seats[it]?.name))),
      button("Concede", () => concede(live)),
      button("Play on", playOn),
    )
  );
}

/** @param {TablePage} page */
export function callingOff({ live, game }) {
  const { calling_off: agreed, seat, seats } = live.now;
  if (seat === null || !agreed.length) return null;
  const playOn = () => live.post("end", { agree: false });
  const side = sideOf(live.now, game, seat).some((it) => agreed.includes(it)) ? "agreed" : "asked";
  const id = agreed[0] === seat ? "notices:you-would-call-off" : "notices:would-call-off";
  const words = rich(id, { name: named(seats[agreed[0]]?.name), side });
  if (side === "agreed") return strip(words, textButton("Play on", playOn));
  return question(
    words,
    button("Call it off", () => live.post("end"), { id: "agree" }),
    button("Play on", playOn, { id: "play-on" }),
  );
}

/** @param {TablePage} page */
export function claiming({ live, game }) {
  const { deserters, stalling, seat, seats } = live.now;
  if (seat === null || seats[seat]?.gave_up) return null;
  const own = sideOf(live.now, game, seat);
  const gone = deserters.filter((it) => !own.includes(it));
  if (!gone.length) return own.includes(stalling ?? -1) && strip(say("notices:you-stall"));
  const isBeaten = (/** @type {number} */ number) =>
    seats[number]?.gave_up || sideOf(live.now, game, number).some((it) => gone.includes(it));
  const wins = seats.every((_, number) => own.includes(number) || isBeaten(number));
  const slow = stalling !== null && gone.includes(stalling) ? [stalling] : [];
  const away = gone.filter((it) => !slow.some((due) => sideOf(live.now, game, due).includes(it)));
  const who = (/** @type {number} */ number) => seats[number]?.name;
  const charges = [
    away.length > 0 && [rich("notices:deserted", people(away.map(who))), " "],
    slow.map((number) => rich("notices:stalling", { name: named(who(number)) })),
  ];
  const label = wins ? "Claim the win" : "Count them out, and play on";
  return question(
    charges,
    primary(label, () => live.post("claim-win"), { id: "claim-win" }),
  );
}
