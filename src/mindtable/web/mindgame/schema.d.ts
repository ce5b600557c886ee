/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema = View | GameEvent | Fact | Move | Card | Kind | Notes | Summary;
export type GameEvent =
  | DrawEvent
  | MeditateEvent
  | PickupEvent
  | StoreEvent
  | PlaceEvent
  | AttackEvent
  | PickEvent
  | RevealEvent;
export type Fact = Moved | Seen | Named | Lacked | Guarded | Turn;
export type Move = Draw | Meditate | Pickup | Store | Place | Attack | Pick | Reveal;
export type Card = ChiCard | AffinityCard | BeingCard | AttackCard;
export type Kind = "affinity" | "attack" | "being" | "chi";
export type Notes = Note[][];

export interface View {
  rules: Rules;
  players: number;
  seat: number | null;
  first: number;
  phase: "draw" | "over" | "pick" | "pickup" | "start" | "store" | "turn";
  turn: number | null;
  round: number;
  moves: number;
  needed: number;
  hand_counts: number[];
  memory_counts: number[];
  beings: (string | null)[];
  chi_count: number;
  inspiration_count: number;
  resolving: Resolving | null;
  winner: number | "draw" | null;
  mover: number;
  question: Question | null;
  needs: number[];
  placers: (number | null)[];
  owed: number[];
  extra_turn: boolean;
  face_up: FaceUp[];
  dealt: string[];
  hand: string[];
  memory: string[];
  held: number;
  clash: boolean;
  last_shown: string | null;
  seen: string[];
  events: (
    | DrawEvent
    | MeditateEvent
    | PickupEvent
    | StoreEvent
    | PlaceEvent
    | AttackEvent
    | PickEvent
    | RevealEvent
  )[];
  legal: Legal;
  game: "mind-game";
}
export interface Rules {
  round_limit: number;
  cards: CardSet;
}
export interface CardSet {
  format: number;
  name: string;
  cards: (ChiCard | AffinityCard | BeingCard | AttackCard)[];
}
export interface ChiCard {
  kind: "chi";
  id: string;
  name: string;
  copies: number;
  text: string;
  emblem: string;
  flavour?: string;
  wording?: string;
  photo?: string;
  value: number;
}
export interface AffinityCard {
  kind: "affinity";
  id: string;
  name: string;
  copies: number;
  text: string;
  emblem: string;
  flavour?: string;
  wording?: string;
  photo?: string;
}
export interface BeingCard {
  kind: "being";
  id: string;
  name: string;
  copies: number;
  text: string;
  emblem: string;
  flavour?: string;
  wording?: string;
  photo?: string;
  cost: number;
  effect: Traits;
}
export interface Traits {
  guard?: number;
  guard_hand?: number;
  guard_memory?: number;
  veil?: number;
  grip?: number;
  ward?: boolean;
  solace?: number;
  attack_cost?: number;
  sight?: number;
  reach?: number;
  chi_draw?: number;
  insight?: number;
  no_discount?: boolean;
  reflect?: boolean;
  voice?: number;
  spy?: ("hand" | "memory") | null;
  exposed?: boolean;
  expires?: ("attack" | "meditation") | null;
  counter?: boolean;
  sealed?: ("hand" | "memory") | null;
  face_up?: ("hand" | "memory") | null;
  being_cost?: number;
  pickup_cost?: number;
  needed?: number;
  no_clash?: boolean;
  no_store?: boolean;
  no_attack?: boolean;
  no_revelation?: boolean;
  no_pickup?: boolean;
  returns?: boolean;
  steps?: Step[];
}
export interface Step {
  do: string;
  from?: ("being" | "chi" | "hand" | "inspiration" | "memory" | "mind") | null;
  see?: number | "all";
  pick?:
    | number
    | ("all" | "half")
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      );
  up_to?:
    | number
    | ("all" | "half")
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      );
  only?: ("affinity" | "attack" | "being" | "chi") | null;
  until_miss?: boolean;
  leave?: number;
  bottom?: boolean;
  rest_under?: boolean;
  shown?: boolean;
  to?: ("being" | "hand" | "memory" | "stack") | null;
  top?: boolean;
  of?: ("chosen" | "everyone" | "left" | "placer" | "right" | "rivals" | "target" | "you") | null;
  with?: ("chosen" | "everyone" | "left" | "placer" | "right" | "rivals" | "target" | "you") | null;
  by?: "chosen" | "everyone" | "left" | "placer" | "right" | "rivals" | "target" | "you";
  on?: ("chosen" | "everyone" | "left" | "placer" | "right" | "rivals" | "target" | "you") | null;
  may?: boolean;
  if?:
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      )
    | null;
  unless?:
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      )
    | null;
  above?:
    | number
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      )
    | null;
  below?:
    | number
    | (
        | "beings"
        | "chi-stack"
        | "inspiration-stack"
        | "players"
        | "result"
        | "their-being"
        | "their-hand"
        | "their-memory"
        | "your-being"
        | "your-hand"
        | "your-memory"
      )
    | null;
  when?:
    | (
        | "attack"
        | "attacked"
        | "meditation-end"
        | "meditation-start"
        | "picked-up"
        | "placed"
        | "revelation"
        | "rival-attack"
        | "rival-being"
        | "rival-meditation"
        | "rival-revelation"
        | "robbed"
        | "strike"
        | "turn-end"
        | "turn-start"
      )
    | null;
}
export interface AttackCard {
  kind: "attack";
  id: string;
  name: string;
  copies: number;
  text: string;
  emblem: string;
  flavour?: string;
  wording?: string;
  photo?: string;
  cost: number;
  target: "all" | "any" | "other" | "self";
  when:
    | (
        | "chi-stack-empty"
        | "has-being"
        | "has-no-being"
        | "inspiration-stack-empty"
        | "larger-hand"
        | "larger-memory"
        | "smaller-hand"
      )
    | null;
  piercing: boolean;
  effect: Step[];
  once?: boolean;
}
export interface Resolving {
  card: string;
  target: number;
  step: number;
  rest: number[];
}
export interface Question {
  seat: number;
  card: string;
  do:
    | "block"
    | "bury"
    | "choose"
    | "draw"
    | "expire"
    | "give"
    | "hit"
    | "keep"
    | "may"
    | "miss"
    | "move"
    | "name"
    | "reflect"
    | "reverse"
    | "see"
    | "show"
    | "shuffle"
    | "sink"
    | "skip"
    | "swap"
    | "take";
  owner: number;
  from: "being" | "chi" | "hand" | "inspiration" | "memory" | "mind";
  to: ("being" | "hand" | "memory" | "stack") | null;
  to_seat: number | null;
  count: number;
  most: number;
  optional: boolean;
  only: ("affinity" | "attack" | "being" | "chi") | null;
  ordered: boolean;
  seats: number[];
  agenda: Task[];
  acts: number;
}
export interface Task {
  job: "fire" | "next" | "pickup" | "return" | "steps" | "store" | "turn";
  seat: number;
  target: number;
  cue?:
    | (
        | "attack"
        | "attacked"
        | "meditation-end"
        | "meditation-start"
        | "picked-up"
        | "placed"
        | "revelation"
        | "rival-attack"
        | "rival-being"
        | "rival-meditation"
        | "rival-revelation"
        | "robbed"
        | "strike"
        | "turn-end"
        | "turn-start"
      )
    | ("countered" | "insight" | "played")
    | null;
  card?: string | null;
  placer?: number | null;
  victims?: number[];
  by_chance?: boolean;
  step?: number;
  member?: number;
  agreed?: boolean;
  chosen?: number | null;
  result?: number;
  tally?: number;
}
export interface FaceUp {
  owner: number;
  from: "being" | "chi" | "hand" | "inspiration" | "memory" | "mind";
  cards: string[];
}
export interface DrawEvent {
  type: "draw";
  seat: number;
  stack: "chi" | "inspiration";
  card: string | null;
  facts: (Moved | Seen | Named | Lacked | Guarded | Turn)[];
}
export interface Moved {
  fact: "moved";
  by: number;
  owner: number | null;
  from: ("being" | "chi" | "hand" | "inspiration" | "memory" | "mind") | "play";
  receiver: number | null;
  to: ("being" | "hand" | "memory" | "stack") | "play";
  count: number;
  cards: string[] | null;
  witnesses?: number[] | null;
  cause?: string | null;
  do?:
    | (
        | "block"
        | "bury"
        | "choose"
        | "draw"
        | "expire"
        | "give"
        | "hit"
        | "keep"
        | "may"
        | "miss"
        | "move"
        | "name"
        | "reflect"
        | "reverse"
        | "see"
        | "show"
        | "shuffle"
        | "sink"
        | "skip"
        | "swap"
        | "take"
      )
    | null;
  among?: number;
  only?: ("affinity" | "attack" | "being" | "chi") | null;
  chi?: number;
  top?: boolean;
  together?: boolean;
}
export interface Seen {
  fact: "seen";
  by: number;
  owner: number | null;
  from: "being" | "chi" | "hand" | "inspiration" | "memory" | "mind";
  count: number;
  cards: string[] | null;
  whole: boolean;
  witnesses?: number[] | null;
  cause?: string | null;
}
export interface Named {
  fact: "named";
  by: number;
  cards: string[];
  cause: string;
  by_chance: boolean;
}
export interface Lacked {
  fact: "lacked";
  by: number;
  owner: number;
  from: "being" | "chi" | "hand" | "inspiration" | "memory" | "mind";
  cards: string[];
  cause: string;
}
export interface Guarded {
  fact: "guarded";
  owner: number;
  how: "block" | "reflect" | "skip";
  cause: string;
}
export interface Turn {
  fact: "turn";
  owner: number;
  how: "begins" | "gained" | "lost" | "skipped";
  round: number;
  cause: string | null;
}
export interface MeditateEvent {
  type: "meditate";
  seat: number;
  count: number;
  cards: string[] | null;
  facts: (Moved | Seen | Named | Lacked | Guarded | Turn)[];
}
export interface PickupEvent {
  type: "pickup";
  seat: number;
  source: "being" | "inspiration" | "memory";
  count: number;
  cards: string[] | null;
  stored: boolean;
  store: string | null;
  outcomes: Outcome[];
  facts: (Moved | Seen | Named | Lacked | Guarded | Turn)[];
}
export interface Outcome {
  do:
    | "block"
    | "bury"
    | "choose"
    | "draw"
    | "expire"
    | "give"
    | "hit"
    | "keep"
    | "may"
    | "miss"
    | "move"
    | "name"
    | "reflect"
    | "reverse"
    | "see"
    | "show"
    | "shuffle"
    | "sink"
    | "skip"
    | "swap"
    | "take";
  owner: number;
  from: "being" | "chi" | "hand" | "inspiration" | "memory" | "mind";
  count: number;
  cards: string[] | null;
  chi: number;
  only: ("affinity" | "attack" | "being" | "chi") | null;
  by: number | null;
}
export interface StoreEvent {
  type: "store";
  seat: number;
  stored: boolean;
  card: string | null;
  outcomes: Outcome[];
  facts: (Moved | Seen | Named | Lacked | Guarded | Turn)[];
}
export interface PlaceEvent {
  type: "place";
  seat: number;
  card: string;
  target: number;
  pay: string[];
  discount: string | null;
  facts: (Moved | Seen | Named | Lacked | Guarded | Turn)[];
}
export interface AttackEvent {
  type: "attack";
  seat: number;
  card: string;
  target: number;
  pay: string[];
  discount: string | null;
  blocked: boolean;
  outcomes: Outcome[];
  done: boolean;
  facts: (Moved | Seen | Named | Lacked | Guarded | Turn)[];
}
export interface PickEvent {
  type: "pick";
  seat: number;
  card: string | null;
  target: number;
  outcomes: Outcome[];
  done: boolean;
  chosen: number | null;
  agreed: boolean | null;
  facts: (Moved | Seen | Named | Lacked | Guarded | Turn)[];
}
export interface RevealEvent {
  type: "reveal";
  seat: number;
  hand: string[];
  memory: string[];
  held: number;
  clash: boolean;
  won: boolean;
  needed: number;
  facts: (Moved | Seen | Named | Lacked | Guarded | Turn)[];
}
export interface Legal {
  draw: LegalDraw | null;
  meditate: LegalMeditate | null;
  pickup: LegalPickup[];
  store: LegalStore | null;
  actions: LegalAction[];
  payments: string[][][];
  discounts: string[];
  pick: LegalPick | null;
  reveal: LegalReveal | null;
  fleeting: boolean;
}
export interface LegalDraw {
  stacks: ("chi" | "inspiration")[];
}
export interface LegalMeditate {
  chi: number;
}
export interface LegalPickup {
  source: "being" | "inspiration" | "memory";
  count: number;
  card: string | null;
  store: string[] | null;
  pay: string[];
}
export interface LegalStore {
  cards: string[];
  required: boolean;
}
export interface LegalAction {
  type: "attack" | "place";
  card: string;
  targets: Target[];
  closed: Target[];
  reason:
    | ("forbidden" | "occupied" | "too-costly" | "too-little-chi")
    | ("chi-stack-not-empty" | "hand-not-larger" | "inspiration-stack-not-empty" | "unmet")
    | null;
}
export interface Target {
  seat: number;
  printed: number;
  changes: CostChange[];
  cost: number;
  discounted: number | null;
  cheapest: Payment | null;
  reason:
    | ("forbidden" | "occupied" | "too-costly" | "too-little-chi")
    | ("chi-stack-not-empty" | "hand-not-larger" | "inspiration-stack-not-empty" | "unmet")
    | null;
  blocked: boolean;
  futile: boolean;
  pick: LegalPick | null;
  skips: number[];
  blockers: number[];
  reflectors: number[];
}
export interface CostChange {
  seat: number;
  being: string;
  change: number;
}
export interface Payment {
  pay: string[];
  discount: string | null;
}
export interface LegalPick {
  do:
    | "block"
    | "bury"
    | "choose"
    | "draw"
    | "expire"
    | "give"
    | "hit"
    | "keep"
    | "may"
    | "miss"
    | "move"
    | "name"
    | "reflect"
    | "reverse"
    | "see"
    | "show"
    | "shuffle"
    | "sink"
    | "skip"
    | "swap"
    | "take";
  owner: number;
  from: "being" | "chi" | "hand" | "inspiration" | "memory" | "mind";
  seen: string[];
  cards: string[];
  least: number;
  most: number;
  to: ("being" | "hand" | "memory" | "stack") | null;
  to_seat: number | null;
  ordered: boolean;
  seats: number[];
  offer: string;
}
export interface LegalReveal {
  wins: boolean;
}
export interface Draw {
  type: "draw";
  seat: number;
  stack: "chi" | "inspiration";
  chance?: string[][];
}
export interface Meditate {
  type: "meditate";
  seat: number;
  chance?: string[][];
}
export interface Pickup {
  type: "pickup";
  seat: number;
  source: "being" | "inspiration" | "memory";
  store: string | null;
  chance?: string[][];
}
export interface Store {
  type: "store";
  seat: number;
  card: string | null;
  chance?: string[][];
}
export interface Place {
  type: "place";
  seat: number;
  card: string;
  target: number;
  pay: string[];
  discount: string | null;
  chance?: string[][];
}
export interface Attack {
  type: "attack";
  seat: number;
  card: string;
  target: number;
  pay: string[];
  discount: string | null;
  pick: string[];
  chance?: string[][];
}
export interface Pick {
  type: "pick";
  seat: number;
  cards: string[];
  target?: number;
  chance?: string[][];
}
export interface Reveal {
  type: "reveal";
  seat: number;
  chance?: string[][];
}
export interface Note {
  card: string;
  pile: "hand" | "memory";
  round: number;
  doubted: boolean;
}
export interface Summary {
  beings: (string | null)[];
  chi_stack: string[];
  hands: string[][];
  inspiration_stack: string[];
  memories: string[][];
  resolving: string | null;
  round: number;
  turn: number | null;
  winner: number | "draw" | null;
}
