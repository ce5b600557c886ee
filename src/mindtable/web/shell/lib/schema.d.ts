/** Written by scripts/web_types.py: change the Python, and run that. */

export type Schema =
  | Snapshot
  | Memory
  | GameInfo
  | CardReport
  | KeptSet
  | Made
  | SetSummary
  | Shared
  | Edit
  | Seated
  | Browser
  | Joining
  | Code
  | Device
  | Meeting
  | Unrated
  | Form
  | ClubPage
  | Advice
  | SiteInfo
  | QRCode;
export type Memory = "assisted" | "classic" | "log";
export type Unrated =
  | "away"
  | "bots"
  | "called-off"
  | "cards"
  | "early"
  | "hints"
  | "host"
  | "merged"
  | "no-player"
  | "practice"
  | "rules"
  | "seats"
  | "stand-in"
  | "trial"
  | "twice";

export interface Snapshot {
  table: string;
  game: string;
  status: "lobby" | "over" | "playing";
  rules: Record<string, any>;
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
  club: string | null;
  removed: string[];
  time_left: number | null;
  played_by: Stint[];
  replay: string | null;
  rated: boolean;
  unrated:
    | (
        | "away"
        | "bots"
        | "called-off"
        | "cards"
        | "early"
        | "hints"
        | "host"
        | "merged"
        | "no-player"
        | "practice"
        | "rules"
        | "seats"
        | "stand-in"
        | "trial"
        | "twice"
      )
    | null;
  stake: StakeInfo | null;
  call_off: "host" | "no" | "sides";
  calling_off: number[];
  waits: boolean;
  deserters: number[];
  stalling: number | null;
  forfeited: number[];
  asking: number[];
  leavers: Leaver[];
  parting: Parting | null;
}
export interface SeatInfo {
  name: string;
  bot: string | null;
  host: boolean;
  present: boolean;
  stand_in: boolean;
  wins: number;
  face: string;
  muted: boolean;
  gave_up: boolean;
  hand_seen: boolean;
  went_home: boolean;
}
export interface WaitingInfo {
  number: number;
  name: string;
  you: boolean;
  was: number | null;
  had: number | null;
  offered: number | null;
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
export interface StakeInfo {
  no_gain:
    | (
        | "away"
        | "bots"
        | "called-off"
        | "cards"
        | "early"
        | "hints"
        | "host"
        | "merged"
        | "no-player"
        | "practice"
        | "rules"
        | "seats"
        | "stand-in"
        | "trial"
        | "twice"
      )
    | null;
  no_loss:
    | (
        | "away"
        | "bots"
        | "called-off"
        | "cards"
        | "early"
        | "hints"
        | "host"
        | "merged"
        | "no-player"
        | "practice"
        | "rules"
        | "seats"
        | "stand-in"
        | "trial"
        | "twice"
      )
    | null;
}
export interface Leaver {
  name: string;
  wins: number;
}
export interface Parting {
  reason:
    | "left"
    | "moved"
    | "pardoned"
    | "refused"
    | "removed"
    | "replaced"
    | "retaken"
    | "signed_out"
    | "withdrew";
  detail: string;
  can_retake: boolean;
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
  workshop: boolean;
  ratings: {
    [k: string]: number;
  };
  card_sets: Record<string, any>;
}
export interface CardReport {
  faults: Fault[];
  warnings: string[];
  files: {
    [k: string]: string;
  };
  readings: Reading[];
}
export interface Fault {
  card: string | null;
  field: string | null;
  message: string;
  id: string | null;
  step: number | null;
  key: string | null;
  reason: string | null;
}
export interface Reading {
  encoding: string;
  sample: string[];
}
export interface KeptSet {
  id: string;
  game: string;
  revision: number;
  link: string | null;
  draft: Draft;
  check: Check;
}
export interface Draft {
  name: string;
  cards: Record<string, any>[];
}
export interface Check {
  cards: any;
  faces: {
    [k: string]: Face;
  };
  faults: Fault[];
  warnings: string[];
  players: number[];
  refusal: string | null;
}
export interface Face {
  text: string;
  emblem: string;
}
export interface Made {
  set: KeptSet | null;
  faults: Fault[];
  warnings: string[];
  readings: Reading[];
}
export interface SetSummary {
  id: string;
  game: string;
  name: string;
  changed_at: string;
  cards: number;
  cover: Record<string, any>[];
}
export interface Shared {
  game: string;
  name: string;
  check: Check;
}
export interface Edit {
  name?: string;
  card?: string;
  fields?: Record<string, any>;
  whole?: Record<string, any> | null;
  place?: number;
}
export interface Seated {
  table: string;
  seat: number | null;
  token: string | null;
}
export interface Browser {
  site: string;
  me: Me | null;
  signed_out: boolean;
  locked: boolean;
}
export interface Me {
  player: string;
  name: string;
  face: string | null;
  ratings: {
    [k: string]: Rated;
  };
  tables: string[];
  evenings: string[];
  clubs: Listed[];
  puzzles: {
    [k: string]: PuzzleProgress;
  };
  has_phrase: boolean;
  has_played: boolean;
}
export interface Rated {
  rating: number;
  games: number;
}
export interface Listed {
  id: string;
  link: string;
  name: string;
  lost: boolean;
  asked: number;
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
export interface Joining {
  player: string;
  name: string;
  joined: boolean;
  guest: Guest | null;
}
export interface Guest {
  name: string;
  games: number;
  tables: number;
  clubs: number;
  puzzles: number;
  sets: number;
  other_devices: number;
  can_switch: boolean;
  obstacle: string | null;
}
export interface Code {
  code: string;
  seconds: number;
}
export interface Device {
  device: string;
  label: string;
  added: string;
  seen: string;
  this: boolean;
}
export interface Meeting {
  place: string;
  partners: Tally;
  rivals: Tally;
  outplayed: number;
}
export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}
export interface Form {
  ratings: number[];
  accuracy: number[];
  against: {
    [k: string]: Tally;
  };
}
export interface ClubPage {
  link: string;
  name: string;
  namesakes: Member[];
  asked: string | null;
  asked_owner: boolean;
  lost: string | null;
  barred: boolean;
  you: string | null;
  owner: string | null;
  seasons: number;
  members: Member[];
  handovers: Handover[];
  claims: Claim[];
  removed: Member[];
  tables: OpenTable[];
  season: Season | null;
}
export interface Member {
  player: string;
  name: string;
}
export interface Handover {
  name: string;
  when: string;
}
export interface Claim {
  player: string;
  name: string;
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
  place: string;
  player: string | null;
  name: string;
  tally: Tally;
  games: {
    [k: string]: Tally;
  };
}
export interface Page {
  games: PastGame[];
  next: string | null;
}
export interface PastGame {
  table: string;
  replay: string;
  game: string;
  ended: string;
  seats: Participant[];
  unrated:
    | (
        | "away"
        | "bots"
        | "called-off"
        | "cards"
        | "early"
        | "hints"
        | "host"
        | "merged"
        | "no-player"
        | "practice"
        | "rules"
        | "seats"
        | "stand-in"
        | "trial"
        | "twice"
      )
    | null;
  seat: number | null;
  result: ("called-off" | "draw" | "loss" | "win") | null;
  rating: number | null;
  change: number | null;
  accuracy: number | null;
  against: string | null;
}
export interface Participant {
  name: string;
  bot: string | null;
  side: number;
  result: "called-off" | "draw" | "loss" | "win";
  left: boolean;
  rating: number | null;
}
export interface Advice {
  seq: number;
  move: Record<string, any>;
  why: string;
  chance: number | null;
  reasons: Reason[];
}
export interface Reason {
  kind: string;
  about: "best" | "played";
  facts: Record<string, any>;
  clues: number[];
  text: string;
}
export interface SiteInfo {
  public_url: string | null;
  lan_url: string | null;
}
export interface QRCode {
  rows: string[];
}
