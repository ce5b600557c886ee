/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema = Shelf | Attempt;

export interface Shelf {
  by_difficulty: string[][];
  by_game: string[][];
  themes: Theme[];
  daily: string;
  day: string;
}
export interface Theme {
  theme: string;
  title: string;
  puzzles: string[];
}
export interface Attempt {
  kind: string;
  difficulty: number;
  task: string;
  clues: number[];
  names: string[];
  faces: string[];
  view: any;
  ending: any;
  status: "beside" | "failed" | "open" | "solved" | "wrong";
  remark: string;
  why: string | null;
}
