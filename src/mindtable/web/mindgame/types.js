/** Mind Game's cards, events and view, as the server sends them. */

/** @typedef {"chi" | "affinity" | "being" | "attack"} Kind */
/** @typedef {"hand" | "memory" | "being" | "inspiration" | "chi"} Pile */
/** @typedef {"inspiration" | "memory" | "being"} Source */
/**
 * @typedef {object} Card
 * @property {Kind} kind
 * @property {string} id
 * @property {string} name
 * @property {number} copies
 * @property {string} text
 * @property {string} emblem
 * @property {number} [value] of a Chi card
 * @property {number} [cost] of a Being or an Attack
 * @property {any} [effect]
 */
/** @typedef {{name: string, cards: Card[]}} CardSet */
/** @typedef {{round_limit: number, cards: CardSet}} Rules */

/**
 * @typedef {object} Outcome
 * @property {"see" | "take" | "bury" | "sink" | "give" | "shuffle" | "reverse" | "swap" | "keep" | "draw"} do
 * @property {number} owner
 * @property {Pile} from
 * @property {number} count
 * @property {string[] | null} cards
 * @property {number} chi
 * @property {Kind | null} only
 */
/** @typedef {{pay: string[], discount: string | null}} Payment */
/** @typedef {{seat: number, card: string, target: number} & Payment} Played */
/** @typedef {{type: "draw", seat: number, stack: "chi" | "inspiration", card: string | null}} Draw */
/** @typedef {{type: "meditate", seat: number, count: number, cards: string[] | null}} Meditate */
/** @typedef {{type: "pickup", seat: number, source: Source, count: number, cards: string[] | null, stored: boolean, store: string | null}} Pickup */
/** @typedef {{type: "store", seat: number, stored: boolean, card: string | null}} Store */
/** @typedef {{type: "place"} & Played} Place */
/** @typedef {{type: "attack", blocked: boolean, outcomes: Outcome[], done: boolean} & Played} Attack */
/** @typedef {{type: "pick", seat: number, card: string | null, target: number, outcomes: Outcome[], done: boolean}} Picked */
/** @typedef {{type: "reveal", seat: number, hand: string[], memory: string[], held: number, clash: boolean, won: boolean}} Reveal */
/** @typedef {Draw | Meditate | Pickup | Store | Place | Attack | Picked | Reveal} GameEvent */

/**
 * As a player sends it.
 * @typedef {{type: "meditate"} | {type: "reveal"}
 *   | {type: "draw", stack: "chi" | "inspiration"}
 *   | {type: "pickup", source: Source, store: string | null}
 *   | {type: "store", card: string | null}
 *   | {type: "pick", cards: string[]}
 *   | {type: "place" | "attack", pick?: string[]} & Played} Move
 */

/**
 * @typedef {object} Choice
 * @property {Outcome["do"]} do
 * @property {number} owner
 * @property {Pile} from
 * @property {string[]} seen
 * @property {string[]} cards
 * @property {number} least
 * @property {number} most
 * @property {"hand" | "memory" | "stack"} to
 * @property {number | null} to_seat
 */

/**
 * @typedef {object} Target
 * @property {number} seat
 * @property {number} printed
 * @property {{seat: number, being: string, change: number}[]} changes
 * @property {number} cost
 * @property {number | null} discounted
 * @property {Payment | null} cheapest
 * @property {string | null} reason
 * @property {boolean} blocked
 * @property {boolean} futile
 * @property {Choice | null} pick
 */
/** @typedef {{type: "place" | "attack", card: string, targets: Target[], closed: Target[], reason: string | null}} Action */
/** @typedef {{source: Source, count: number, card: string | null, store: string[] | null}} OpenSource */

/**
 * @typedef {object} Legal
 * @property {{stacks: ("chi" | "inspiration")[]} | null} draw
 * @property {{chi: number} | null} meditate
 * @property {OpenSource[]} pickup
 * @property {{cards: string[], required: boolean} | null} store
 * @property {Action[]} actions
 * @property {string[][][]} payments
 * @property {string[]} discounts
 * @property {Choice | null} pick
 * @property {{wins: boolean} | null} reveal
 */

/**
 * @typedef {object} View
 * @property {Rules} rules
 * @property {number} players
 * @property {number | null} seat
 * @property {"draw" | "start" | "turn" | "pickup" | "store" | "pick" | "over"} phase
 * @property {number | null} turn
 * @property {number} round
 * @property {number} needed
 * @property {number[]} hand_counts
 * @property {number[]} memory_counts
 * @property {(string | null)[]} beings
 * @property {number} chi_count
 * @property {number} inspiration_count
 * @property {{card: string, target: number, step: number} | null} resolving
 * @property {number | "draw" | null} winner
 * @property {string[]} hand
 * @property {string[]} memory
 * @property {number} held
 * @property {boolean} clash
 * @property {string | null} last_shown
 * @property {Legal} legal
 * @property {GameEvent[]} events
 */

export {};
