/** Ending a game early: conceding, calling it off, and claiming it from those who hold it up. */

import { h } from "../lib/draw.js";
import { listed } from "../lib/text.js";
import { acceptsLoss } from "../screen/stakes.js";
import { button, primary, textButton } from "../ui/controls.js";
import { note } from "../ui/elements.js";
import { named, question, strip } from "./strips.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Snapshot } from "../lib/schema.js" */
/** @import { TablePage } from "./page.js" */

const CALLING_OFF = {
  host: "It counts for nobody, and keeps its replay.",
  sides: "If someone on each other side agrees, it counts for nobody, and keeps its replay.",
  no: "This game is rated and can no longer be called off.",
};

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
  const how =
    game.groups(seats.length).length > 1
      ? "The other team wins, once every person on yours agrees."
      : "You cannot win any more. A bot plays your cards, and you stay for the next game.";
  return [
    button("Concede", async () => (await concede(live)) && closeMenu(), {
      id: "concede",
      off: seats[seat ?? -1]?.gave_up && "You have conceded already.",
    }),
    note(how),
    live.isHost &&
      button("Call the game off", async () => (await live.post("end")) && closeMenu(), {
        id: "call-off",
        off: word === "no" && CALLING_OFF.no,
      }),
    word !== "no" &&
      note(!live.isHost && "The host can also call the game off. ", CALLING_OFF[word]),
  ];
}

/** @param {TablePage} page */
export function concession({ live, game }) {
  const { conceding, forfeited, seat, seats } = live.now;
  if (seat === null || !conceding.length) return null;
  if (seats[seat]?.gave_up) {
    const why = forfeited.includes(seat)
      ? "You lost by keeping the table waiting."
      : "You have conceded.";
    return strip(`${why} A bot plays your cards to the end.`);
  }
  const wishing = conceding.filter((it) => sideOf(live.now, game, seat).includes(it));
  const playOn = () => live.post("concede", { agree: false });
  if (wishing.includes(seat))
    return strip("You have asked your team to concede.", textButton("Play on", playOn));
  return (
    wishing.length > 0 &&
    question(
      [listed(wishing.map((it) => named(seats[it]?.name))), " would like your team to concede."],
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
  const asks = [named(seats[agreed[0]]?.name), " would like to call the game off."];
  if (sideOf(live.now, game, seat).some((it) => agreed.includes(it))) {
    const words = agreed[0] === seat ? "You have asked to call the game off." : asks;
    return strip([words, " Every side must agree."], textButton("Play on", playOn));
  }
  return question(
    [asks, " It would count for nobody."],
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
  if (!gone.length)
    return (
      own.includes(stalling ?? -1) &&
      strip("Your side has not moved for over ten minutes, so the others can claim the game.")
    );
  const isBeaten = (/** @type {number} */ number) =>
    seats[number]?.gave_up || sideOf(live.now, game, number).some((it) => gone.includes(it));
  const wins = seats.every((_, number) => own.includes(number) || isBeaten(number));
  const slow = stalling !== null && gone.includes(stalling) ? [stalling] : [];
  const away = gone.filter((it) => !slow.some((due) => sideOf(live.now, game, due).includes(it)));
  /** @param {number[]} numbers @param {string} fault */
  const charge = (numbers, fault) =>
    numbers.length > 0 && [
      h("b", null, listed(numbers.map((it) => named(seats[it]?.name)))),
      ` ${numbers.length > 1 ? "have" : "has"} ${fault}. `,
    ];
  const label = wins ? "Claim the win" : "Count them out, and play on";
  return question(
    [
      charge(away, "been away for over five minutes"),
      charge(slow, "not moved for over ten minutes"),
    ],
    primary(label, () => live.post("claim-win"), { id: "claim-win" }),
  );
}
