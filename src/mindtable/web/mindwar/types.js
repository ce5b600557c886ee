/** Mind War's view, notes and odds, as the server sends them. */

/** @typedef {"dawn" | "dusk"} Team */
/** @typedef {Team | "void"} Owner */
/** @typedef {Record<string, number>} Holders card → seat */
/** @typedef {{type: "lead", seat: number, target: number}} Lead */
/** @typedef {{type: "ask", seat: number, target: number, card: string, hit: boolean}} Ask */
/**
 * @typedef {object} Declaration
 * @property {"claim" | "sneak"} type
 * @property {number} seat
 * @property {string} house
 * @property {Owner} winner
 * @property {Holders} revealed
 * @property {Holders} [holders]
 */
/** @typedef {Lead | Ask | Declaration} GameEvent */

/** As a player sends it. @typedef {Lead | Omit<Ask, "hit"> | Omit<Declaration, "winner" | "revealed">} Move */

/** With `targets`, one of them must be named for each card. @typedef {{houses: string[], targets?: number[]}} Declarable */

/**
 * @typedef {object} Legal
 * @property {{targets: number[]} | null} lead
 * @property {{cards: string[], targets: number[]} | null} ask
 * @property {Declarable | null} claim
 * @property {Declarable | null} sneak
 */

/**
 * @typedef {object} Rules
 * @property {"mind-war" | "literature"} preset
 * @property {string} declare
 * @property {number} standoff
 * @property {number} limit
 * @property {48 | 54} [deck] Literature only.
 * @property {"void" | "opponents"} [wrong_split] Literature only.
 */

/**
 * @typedef {object} View
 * @property {Rules} rules
 * @property {number} players
 * @property {number | null} seat
 * @property {number} toss
 * @property {"lead" | "play" | "over"} phase
 * @property {number | null} turn
 * @property {string[]} hand
 * @property {number[]} counts
 * @property {Record<string, Owner>} houses
 * @property {boolean} can_declare
 * @property {number} repeats
 * @property {boolean} standoff
 * @property {Team | "draw" | null} winner
 * @property {"realm" | "houses" | "limit" | null} reason
 * @property {Legal} legal
 * @property {GameEvent[]} events
 */

/** @typedef {{cards: Record<string, number[]>, holds: Record<string, number[]>}} Notes */

/** The likeliest holders of a House, and the chance that all six are right. @typedef {{chance: number, holders: Holders}} Naming */

/**
 * @typedef {object} Odds
 * @property {number} seq
 * @property {Record<string, number[]>} cards Each seat's chance of holding it.
 * @property {Record<string, number>} claim The chance that your team holds all six.
 * @property {Record<string, Naming | undefined>} sneak Among your opponents.
 * @property {Record<string, Naming | undefined>} split Among your own team, in Literature.
 */

export {};
