/** What a game's `game.js` gives the shell. */

/** @import { Content } from "../lib/draw.js" */
/** @import { GameInfo, KeptSet, Memory } from "../lib/schema.js" */
/** @import { Term } from "../rules/glossary.js" */
/** @import { RulesText } from "../rules/prose.js" */
/** @import { Point } from "../rules/sheet.js" */

/**
 * It exports these as `games`, each under the name that the server has for it. Only `tagline` is
 * needed: `load.js` has the defaults.
 * @typedef {object} GameModule
 * @property {string} tagline
 * @property {number} [usualPlayers] The usual table size.
 * @property {(rules: any) => Content} cover
 * @property {(level: string) => string} aboutLevel A line about a bot level.
 * @property {{label: string, level: string}[]} sides Who a lone player's bots are, by default.
 * @property {(seat: number) => number} sideOf Which of `sides` a seat is, seen from seat 0.
 * @property {(players: number) => {title: Content, tone: string, seats: number[]}[]} groups
 * @property {(side: number) => string} tone The class that colours a seat, or a line of a chart.
 * @property {(memory: Memory) => string} aboutMemory What a memory setting shows.
 * @property {(rules: any, change: ChangeRules | null, game: Game, players: number, unrated?: string | null) => Content} options Its house rules, or its cards.
 * @property {(rules: any, change: ChangeRules | null) => Content} limits The options that only stop a game from going on for ever.
 * @property {RuleSet[]} ruleSets Options that go together.
 * @property {(use: (made: {set: KeptSet, warnings: string[]}) => unknown) => Content} [cardUpload] The button for a designer's card file.
 * @property {string} [manners] The heading in its rules of the list that the lobby shows.
 * @property {Record<string, (rules: any) => Content>} figures Those that its rules name.
 * @property {(rules: any, players: number) => Point[]} summary Short enough for a 360 × 640 screen.
 * @property {(rules: any, players: number) => Term[]} terms
 */

/** @typedef {{id: string, name: string, rules: Record<string, unknown>, help: string}} RuleSet */

/**
 * Changes some of a table's options. It gives null, or the reason for a refusal.
 * @typedef {(rules: object) => Promise<string | null>} ChangeRules
 */

/** With what the server says of it. @typedef {GameModule & Omit<GameInfo, "rules" | "card_sets"> & {card_sets: Record<string, unknown>, usualPlayers: number, defaults: any, text: RulesText}} Game */

export {};
