/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema = PlayTest;

export interface PlayTest {
  players: number;
  games: number;
  progress: number;
  can_grow: boolean;
  is_current: boolean;
  won: number;
  rounds: {
    [k: string]: number;
  };
  usual_rounds: number[];
  seat_wins: Estimate[];
  slack: number;
  faults: Line[];
  bound: number;
  cards: TestedCard[];
  since: Comparison | null;
}
export interface Estimate {
  value: number;
  low: number;
  high: number;
}
export interface Line {
  message: string;
  values: {
    [k: string]: string | number;
  };
}
export interface TestedCard {
  id: string;
  name: string;
  worth: Estimate;
  verdict: "fine" | "strong" | "unplayable" | "unsure" | "useless" | "weak";
  reason: Line | null;
  is_own: boolean;
}
export interface Comparison {
  edits: Line[];
  moves: Line[];
}
