/** Between a page and a game's screen. A screen draws any source: live, tutorial or replay. */

import { say } from "../lib/words.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { Snapshot } from "../lib/schema.js" */

/**
 * The part of a snapshot that a screen may read. Only a live table has the optional fields.
 * @typedef {Pick<Snapshot, "status" | "memory" | "seats" | "seat" | "seq" | "view" | "notes" | "ending">
 *   & Partial<Pick<Snapshot, "paused" | "can_hint" | "can_skip" | "quiet" | "played_by" | "stake">>} Position
 */

/**
 * For a move that others came just before: true to send it again, or else why it was not made.
 * @typedef {(events: any[]) => boolean | string} Overtaken
 */

/**
 * @typedef {object} Source
 * @property {Position} now
 * @property {string | null} locked Why no move can be made just now, if none can.
 * @property {(move: object, overtaken?: Overtaken) => unknown} [play] A move without its seat. A replay takes none.
 * @property {string} [id] Under which a half-made move is kept.
 * @property {(route: string, body?: object) => Promise<any>} [ask] For hints, odds and their reasons.
 * @property {boolean} [synced] Whether `ask` would hear of the position on screen.
 * @property {number[] | null} [missed] The moves made during a break, as a range of `seq`.
 * @property {number} [watched] How many events have been shown, if that outlasts a reload.
 * @property {import("./counsel.js").Counsel | null} [counsel] What the coach lays on the table.
 * @property {() => unknown} [skip] To the end of the game, if `can_skip`.
 */

/**
 * What the page around a screen adds to it.
 * @typedef {object} Surround
 * @property {() => void} [openRules]
 * @property {() => Content} [afterwards] What may follow the game, for its end screen.
 * @property {() => Content} [whileWaiting] A lone player's buttons, for the bar on a bot's turn.
 * @property {(wanted: boolean) => void} [hold] Has a lone player's bots wait, for a move out of turn.
 * @property {() => Content} [aside] A puzzle's task and clues, which take the log's place.
 * @property {() => Content} [bar] What takes the action bar's place.
 * @property {() => boolean} [skipped] Whether the player has asked the bots to play on, up to this position.
 */

/**
 * A game's table, from the deal on.
 * @typedef {object} Screen
 * @property {() => Content} draw
 * @property {() => Content} tools Its buttons in the header.
 * @property {(number: number) => Content} [tell] One move in a sentence, for a list of them.
 * @property {(events: any[]) => void} [happened] Called once new events have come, and their beats have begun.
 * @property {Pick<import("./beats.js").Beats<any>, "after" | "current" | "suspense">} [beats]
 */

/** A seat that is not at a live table, but for its name and its face. */
export const PLAIN_SEAT = {
  bot: null,
  host: false,
  present: true,
  stand_in: false,
  wins: 0,
  muted: false,
  gave_up: false,
  hand_seen: false,
  went_home: false,
};

export const MOVE_ON_ITS_WAY = "Your last move is still on its way.";

/** @param {Position | null | undefined} now */
export const isYourTurn = (now) =>
  now?.status === "playing" &&
  now.seat !== null &&
  now.view.turn === now.seat &&
  !now.seats[now.seat]?.gave_up;

/** A game whose views have a `mover` may ask a seat to decide in another's turn. @param {Position} now */
export const callToMove = ({ view, seat }) =>
  say("table:call-to-move", { turn: (view.mover ?? seat) === seat ? "own" : "other" });

/** How many seats no bot has. @param {Position} now */
export const peopleAt = (now) =>
  now.seats.filter((seat) => seat && !seat.bot && !seat.went_home).length;

/** Who made a seat's move, if not the player whose name the seat has. @param {Position} now @param {number} seat @param {number} number the move's */
export function otherPlayer({ played_by: stints = [], seats }, seat, number) {
  const stint = stints.filter((it) => it.seat === seat && it.move <= number).pop();
  return stint && (stint.standing_in || stint.name !== seats[seat]?.name) ? stint : null;
}

/** What to call whoever made a seat's move, if `otherPlayer` did. @param {Position} now @param {number} seat @param {number} number the move's */
export function otherName(now, seat, number) {
  const other = otherPlayer(now, seat, number);
  if (!other) return null;
  const holder = now.seats[seat]?.name;
  const whose = seat === now.seat ? "your" : `${holder}’s`;
  if (other.name === holder) return `${seat === now.seat ? "Your" : whose} stand-in`;
  return `${other.name}${other.standing_in ? "’s stand-in" : ""} (in ${whose} seat)`;
}
