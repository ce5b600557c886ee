/** The shapes that the shell shares with the server and with each game's folder. */

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { Help } from "../rules/help.js" */
/** @import { RulesText } from "../rules/prose.js" */

/** @typedef {"classic" | "log" | "assisted"} Memory */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string | null} bot
 * @property {boolean} host
 * @property {boolean} present
 * @property {boolean} stand_in
 * @property {number} wins
 */
/**
 * @typedef {object} GameInfo
 * @property {string} game
 * @property {string} title
 * @property {number[]} players
 * @property {string[]} bots
 * @property {boolean} printable
 * @property {any} defaults The default options.
 * @property {string} folder Its folder under `web/`.
 * @property {boolean} tutorial Whether it has one, and so a `tutorial.js`.
 */

/**
 * Changes some of a table's options. It gives null, or the reason for a refusal.
 * @typedef {(rules: object) => Promise<string | null>} ChangeRules
 */

/**
 * @template [V=any] the game's view
 * @template [N=any] the game's notes
 * @typedef {object} Snapshot
 * @property {string} table
 * @property {string} game
 * @property {"lobby" | "playing" | "over"} status
 * @property {Record<string, any>} rules
 * @property {Memory} memory
 * @property {(Seat | null)[]} seats
 * @property {number | null} seat
 * @property {{number: number, name: string, you: boolean}[]} waiting
 * @property {{speed: string, timer: number, grace: number}} pace
 * @property {boolean} paused
 * @property {number} games_played
 * @property {string | null} next
 * @property {boolean} can_chat
 * @property {boolean} hints Whether the host allows them in company.
 * @property {boolean} can_hint
 * @property {{number: number, name: string | null, text: string}[]} talk
 * @property {any} ending Every hand, once the game is over.
 * @property {{deadline: number, now: number} | null} clock
 * @property {boolean} can_skip
 * @property {number} seq
 * @property {V} view
 * @property {N | null} notes
 */

/**
 * A game's table, from the deal on.
 * @typedef {object} Screen
 * @property {() => Content} draw
 * @property {() => Content} tools Its buttons in the header.
 * @property {(events: any[]) => void} happened Called once new events are on screen.
 */

/**
 * What a game's `game.js` gives the shell.
 * @typedef {object} GameModule
 * @property {string} tagline
 * @property {string[]} styles Its style sheets, by file name.
 * @property {number} usualPlayers The usual table size.
 * @property {(rules: any) => Content} cover
 * @property {Record<string, string>} levels A line about each bot level.
 * @property {{label: string, level: string}[]} sides Who a lone player's bots are, by default.
 * @property {(seat: number) => number} sideOf Which of `sides` a seat is, seen from seat 0.
 * @property {(players: number) => {title: Content, tone: string, seats: number[]}[]} groups
 * @property {Record<Memory, string>} memory What each memory setting shows.
 * @property {(rules: any, change: ChangeRules | null, defaults: any, players: number) => Content} options
 * @property {(file: File) => Promise<string>} [readCards] If it takes a designer's card file.
 * @property {string} manners The heading in its rules of the list that the lobby shows.
 * @property {Record<string, (rules: any) => Content>} figures Those that its rules name.
 * @property {(live: LiveTable) => Screen} screen
 */

/** @typedef {GameInfo & GameModule & Help & {text: RulesText}} Game */

/** A selector, alone or with the words that the element starts with. @typedef {string | [string, string]} Target */
/** A control that would leave the prepared game, and why not to use it. @typedef {[Target, string]} Slip */

/**
 * One thing that the coach says. With no `tap`, it comes with a Next button.
 * @typedef {object} Cue
 * @property {string} say One or two sentences, in which *stars* mark what is bold.
 * @property {Target} [tap] The control to use.
 * @property {Target} [see] What to look at.
 * @property {Target} [when] What else must be on screen for the cue to be due.
 * @property {Slip[]} [slips] They come before the script's own.
 * @property {boolean} [ends] Whether its tap ends the step, although it makes no move.
 */

/**
 * What a game's `tutorial.js` gives the shell. A step shows the game after `seq` moves, is its own
 * first cue, and lasts until Next or the learner's move.
 * @typedef {object} Script
 * @property {(Cue & {seq: number, later?: Cue[]})[]} steps
 * @property {Slip[]} slips
 */

export {};
