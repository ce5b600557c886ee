/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema = View | GameEvent | Move | Team | Owner | Notes | OddsReport | Summary;
export type GameEvent = Lead | AskEvent | ClaimEvent | SneakEvent;
export type Move = Lead | Ask | Claim | Sneak;
export type Team = "dawn" | "dusk";
export type Owner = "dawn" | "dusk" | "void";

export interface View {
  game: "mind-war";
  rules: Rules;
  players: number;
  seat: number | null;
  toss: number;
  phase: "lead" | "over" | "play";
  turn: number | null;
  hand: string[];
  counts: number[];
  houses: {
    [k: string]: "dawn" | "dusk" | "void";
  };
  can_declare: boolean;
  repeats: number;
  standoff: boolean;
  winner: ("dawn" | "draw" | "dusk") | null;
  reason: ("houses" | "limit" | "realm") | null;
  legal: Legal;
  events: (Lead | AskEvent | ClaimEvent | SneakEvent)[];
}
export interface Rules {
  preset: "literature" | "mind-war";
  declare: "any-time" | "own-turn" | "turn-start";
  standoff: number;
  limit: number;
  deck?: number;
  wrong_split?: "opponents" | "void";
  stop?: "all" | "majority";
}
export interface Legal {
  lead: LegalLead | null;
  ask: LegalAsk | null;
  claim: LegalClaim | null;
  sneak: LegalSneak | null;
}
export interface LegalLead {
  targets: number[];
}
export interface LegalAsk {
  cards: string[];
  targets: number[];
}
export interface LegalClaim {
  houses: string[];
  targets?: number[];
}
export interface LegalSneak {
  houses: string[];
  targets: number[];
}
export interface Lead {
  type: "lead";
  seat: number;
  target: number;
}
export interface AskEvent {
  type: "ask";
  seat: number;
  target: number;
  card: string;
  hit: boolean;
}
export interface ClaimEvent {
  type: "claim";
  seat: number;
  house: string;
  holders?: {
    [k: string]: number;
  } | null;
  winner: "dawn" | "dusk" | "void";
  revealed: {
    [k: string]: number;
  };
}
export interface SneakEvent {
  type: "sneak";
  seat: number;
  house: string;
  holders: {
    [k: string]: number;
  };
  winner: "dawn" | "dusk";
  revealed: {
    [k: string]: number;
  };
}
export interface Ask {
  type: "ask";
  seat: number;
  target: number;
  card: string;
}
export interface Claim {
  type: "claim";
  seat: number;
  house: string;
  holders?: {
    [k: string]: number;
  } | null;
}
export interface Sneak {
  type: "sneak";
  seat: number;
  house: string;
  holders: {
    [k: string]: number;
  };
}
export interface Notes {
  cards: {
    [k: string]: number[];
  };
  holds: {
    [k: string]: number[];
  };
}
export interface OddsReport {
  approximate?: true;
  cards: {
    [k: string]: number[];
  };
  claim: {
    [k: string]: number;
  };
  sneak: {
    [k: string]: ReportedNaming;
  };
  split: {
    [k: string]: ReportedNaming;
  };
}
export interface ReportedNaming {
  chance: number;
  holders: {
    [k: string]: number;
  };
}
export interface Summary {
  hands: string[][];
  houses: {
    [k: string]: "dawn" | "dusk" | "void";
  };
  reason: ("houses" | "limit" | "realm") | null;
  turn: number | null;
  winner: ("dawn" | "draw" | "dusk") | null;
}
