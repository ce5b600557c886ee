/** Mind War's view and notes, as the server sends them. */

/** @typedef {"dawn" | "dusk"} Team */
/** @typedef {Record<string, number>} Holders card → seat */
/** @typedef {{type: "lead", seat: number, target: number}} Lead */
/** @typedef {{type: "ask", seat: number, target: number, card: string, hit: boolean}} Ask */
/**
 * @typedef {object} Declaration
 * @property {"claim" | "sneak"} type
 * @property {number} seat
 * @property {string} house
 * @property {Team} winner
 * @property {Holders} revealed
 * @property {Holders} [holders]
 */
/** @typedef {Lead | Ask | Declaration} GameEvent */

/**
 * @typedef {object} Legal
 * @property {{targets: number[]} | null} lead
 * @property {{cards: string[], targets: number[]} | null} ask
 * @property {{houses: string[]} | null} claim
 * @property {{houses: string[], targets: number[]} | null} sneak
 */

/** @typedef {{declare: string, standoff: number, limit: number}} Rules */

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
 * @property {Record<string, Team>} houses
 * @property {boolean} can_declare
 * @property {number} repeats
 * @property {boolean} standoff
 * @property {Team | "draw" | null} winner
 * @property {"realm" | "houses" | "limit" | null} reason
 * @property {Legal} legal
 * @property {GameEvent[]} events
 */

/** @typedef {{cards: Record<string, number[]>, holds: Record<string, number[]>}} Notes */

export {};
