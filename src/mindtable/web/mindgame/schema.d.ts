/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema = View | GameEvent | Move | Card | Kind | Notes | Summary;
export type GameEvent =
  | DrawEvent
  | MeditateEvent
  | PickupEvent
  | StoreEvent
  | PlaceEvent
  | AttackEvent
  | PickEvent
  | RevealEvent;
export type Move = Draw | Meditate | Pickup | Store | Place | Attack | Pick | Reveal;
export type Card = ChiCard | AffinityCard | BeingCard | AttackCard;
export type Kind = "affinity" | "attack" | "being" | "chi";
export type Notes = Note[][];

export interface View {
  game: "mind-game";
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
  dealt: string[];
  hand: string[];
  memory: string[];
  held: number;
  clash: boolean;
  last_shown: string | null;
  seen: string[];
  legal: Legal;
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
}
export interface BeingCard {
  kind: "being";
  id: string;
  name: string;
  copies: number;
  text: string;
  emblem: string;
  flavour?: string;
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
}
export interface AttackCard {
  kind: "attack";
  id: string;
  name: string;
  copies: number;
  text: string;
  emblem: string;
  flavour?: string;
  cost: number;
  target: "all" | "any" | "other" | "self";
  when: ("chi-stack-empty" | "inspiration-stack-empty" | "larger-hand") | null;
  piercing: boolean;
  effect: Step[];
  once?: boolean;
}
export interface Step {
  do: "bury" | "draw" | "give" | "look" | "name" | "reverse" | "shuffle" | "sink" | "swap" | "take";
  from: "being" | "chi" | "hand" | "inspiration" | "memory" | "mind";
  see?: number | "all";
  pick?: number;
  up_to?: number | ("all" | "players");
  only?: ("affinity" | "attack" | "being" | "chi") | null;
  until_miss?: boolean;
}
export interface Resolving {
  card: string;
  target: number;
  step: number;
  rest: number[];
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
    | (
        | "chi-stack-not-empty"
        | "hand-not-larger"
        | "inspiration-stack-not-empty"
        | "occupied"
        | "too-costly"
        | "too-little-chi"
      )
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
    | (
        | "chi-stack-not-empty"
        | "hand-not-larger"
        | "inspiration-stack-not-empty"
        | "occupied"
        | "too-costly"
        | "too-little-chi"
      )
    | null;
  blocked: boolean;
  futile: boolean;
  pick: LegalPick | null;
  skips: number[];
  blockers: number[];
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
    | "draw"
    | "expire"
    | "give"
    | "hit"
    | "keep"
    | "miss"
    | "name"
    | "reflect"
    | "reverse"
    | "see"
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
  to: ("being" | "hand" | "memory") | "stack";
  to_seat: number | null;
  ordered: boolean;
}
export interface LegalReveal {
  wins: boolean;
}
export interface DrawEvent {
  type: "draw";
  seat: number;
  stack: "chi" | "inspiration";
  card: string | null;
}
export interface MeditateEvent {
  type: "meditate";
  seat: number;
  count: number;
  cards: string[] | null;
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
}
export interface Outcome {
  do:
    | "block"
    | "bury"
    | "draw"
    | "expire"
    | "give"
    | "hit"
    | "keep"
    | "miss"
    | "name"
    | "reflect"
    | "reverse"
    | "see"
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
}
export interface PlaceEvent {
  type: "place";
  seat: number;
  card: string;
  target: number;
  pay: string[];
  discount: string | null;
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
}
export interface PickEvent {
  type: "pick";
  seat: number;
  card: string | null;
  target: number;
  outcomes: Outcome[];
  done: boolean;
}
export interface RevealEvent {
  type: "reveal";
  seat: number;
  hand: string[];
  memory: string[];
  held: number;
  clash: boolean;
  won: boolean;
}
export interface Draw {
  type: "draw";
  seat: number;
  stack: "chi" | "inspiration";
}
export interface Meditate {
  type: "meditate";
  seat: number;
}
export interface Pickup {
  type: "pickup";
  seat: number;
  source: "being" | "inspiration" | "memory";
  store: string | null;
}
export interface Store {
  type: "store";
  seat: number;
  card: string | null;
}
export interface Place {
  type: "place";
  seat: number;
  card: string;
  target: number;
  pay: string[];
  discount: string | null;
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
  chance?: string[][];
}
export interface Reveal {
  type: "reveal";
  seat: number;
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
