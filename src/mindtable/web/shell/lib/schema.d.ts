/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema =
  | Snapshot
  | Memory
  | GameInfo
  | CardReport
  | Seated
  | Me
  | Form
  | ClubPage
  | Advice
  | SiteInfo
  | QRCode;
export type Memory = "assisted" | "classic" | "log";

export interface Snapshot {
  table: string;
  game: string;
  status: "lobby" | "over" | "playing";
  rules: {};
  memory: "assisted" | "classic" | "log";
  seats: (SeatInfo | null)[];
  seat: number | null;
  waiting: WaitingInfo[];
  pace: Pace;
  paused: boolean;
  games_played: number;
  next: string | null;
  can_chat: boolean;
  talk: Line[];
  ending: any;
  winners: number[];
  can_skip: boolean;
  clock: Clock | null;
  seq: number;
  view: any;
  notes: any;
  hints: boolean;
  can_hint: boolean;
  quiet: never[][];
  practice: boolean;
  called_off: boolean;
  conceded: number | null;
  conceding: number[];
  closed: boolean;
  in_club: boolean;
  removed: string[];
  time_left: number | null;
  played_by: Stint[];
}
export interface SeatInfo {
  name: string;
  bot: string | null;
  host: boolean;
  present: boolean;
  stand_in: boolean;
  wins: number;
  muted: boolean;
  gave_up: boolean;
  hand_seen: boolean;
}
export interface WaitingInfo {
  number: number;
  name: string;
  you: boolean;
  was: number | null;
  had: number | null;
}
export interface Pace {
  speed: "fast" | "normal" | "slow";
  timer: number;
  grace: number;
}
export interface Line {
  number: number;
  name: string | null;
  text: string;
  kind?: string | null;
  values?: {
    [k: string]: string;
  } | null;
}
export interface Clock {
  deadline: number;
  now: number;
}
export interface Stint {
  move: number;
  seat: number;
  name: string;
  bot: string | null;
  standing_in: boolean;
}
export interface GameInfo {
  game: string;
  folder: string;
  title: string;
  players: number[];
  bots: string[];
  ladder: string[];
  outside: string[];
  rules: any;
  tutorial: boolean;
  printable: boolean;
  puzzles: boolean;
  ratings: {
    [k: string]: number;
  };
  card_sets: {};
}
export interface CardReport {
  faults: Fault[];
  warnings: string[];
  files: {
    [k: string]: string;
  };
}
export interface Fault {
  card: string | null;
  field: string | null;
  message: string;
}
export interface Seated {
  table: string;
  seat: number | null;
  token: string;
}
export interface Me {
  player: string;
  name: string;
  ratings: {
    [k: string]: Rated;
  };
  tables: string[];
  clubs: Listed[];
  puzzles: {
    [k: string]: PuzzleProgress;
  };
}
export interface Rated {
  rating: number;
  games: number;
}
export interface Listed {
  link: string;
  name: string;
}
export interface PuzzleProgress {
  level: number;
  solved: number;
  tried: number;
  streak: number;
  day: string;
  /**
   * @maxItems 600
   */
  seen: string[];
}
export interface Form {
  ratings: number[];
  accuracy: number[];
  against: {
    [k: string]: Tally;
  };
}
export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}
export interface ClubPage {
  link: string;
  name: string;
  you: string | null;
  owner: string | null;
  seasons: number;
  tables: OpenTable[];
  season: Season | null;
}
export interface OpenTable {
  table: string;
  game: string;
  status: string;
  people: string[];
}
export interface Season {
  number: number;
  standings: Standing[];
  games: Page;
}
export interface Standing {
  player: string;
  name: string;
  tally: Tally;
  others: Meeting[];
}
export interface Meeting {
  player: string;
  partners: Tally;
  rivals: Tally;
}
export interface Page {
  games: PastGame[];
  next: string | null;
}
export interface PastGame {
  table: string;
  game: string;
  ended: string;
  seats: Participant[];
  unrated: ("bots" | "called-off" | "cards" | "early" | "hints" | "practice" | "seats") | null;
  seat: number | null;
  result: ("called-off" | "draw" | "loss" | "win") | null;
  rating: number | null;
  accuracy: number | null;
  against: string | null;
}
export interface Participant {
  name: string;
  bot: string | null;
  side: number;
  result: "called-off" | "draw" | "loss" | "win";
  left: boolean;
}
export interface Advice {
  seq: number;
  move: {};
  why: string;
}
export interface SiteInfo {
  public_url: string | null;
  lan_url: string | null;
}
export interface QRCode {
  rows: string[];
}
