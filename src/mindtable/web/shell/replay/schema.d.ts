/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema = Missed | Playback | Progress | Review | Grade;
export type Grade = "best" | "blunder" | "good" | "inaccuracy" | "mistake";

export interface Missed {
  puzzle: string;
  move: number;
  task: string;
  unless: Record<string, any>[];
}
export interface Playback {
  replay: string;
  game: string;
  variant: string;
  names: string[];
  faces: string[];
  seat: number | null;
  winners: number[] | null;
  frames: Frame[];
  played_by: Stint[];
  stopped: Result | null;
}
export interface Frame {
  view: Record<string, any>;
  cards: Record<string, any>;
  event?: any;
  notes?: any;
  out?: number[];
}
export interface Stint {
  move: number;
  seat: number;
  name: string;
  bot: string | null;
  standing_in: boolean;
}
export interface Result {
  how: "called-off" | "conceded" | "played";
  winners: number[];
}
export interface Progress {
  stage: "done" | "failed" | "preparing" | "waiting" | "working";
  ahead: number;
  done: number;
  total: number;
  verdicts: Verdict[];
  review: any;
}
export interface Verdict {
  number: number;
  seat: number;
  verdict: "best" | "blunder" | "good" | "inaccuracy" | "mistake";
  played: any;
  best: any;
  loss: number | null;
  chance: number | null;
  best_chance: number | null;
  forced: boolean;
  why: string;
  reasons: Reason[];
  headline: string | null;
  advice: string | null;
}
export interface Reason {
  kind: string;
  about: "best" | "played";
  facts: Record<string, any>;
  clues: number[];
  text: string;
}
export interface Review {
  moves: Verdict[];
  chart: Chart;
  turning_points: TurningPoint[];
  accuracy: (number | null)[];
}
export interface Chart {
  title: string;
  unit: "chance" | "count";
  top: number;
  lines: Line[];
}
export interface Line {
  label: string;
  values: number[];
}
export interface TurningPoint {
  number: number;
  why: string;
}
