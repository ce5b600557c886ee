/** One table, kept up to date over the socket. */

import { address } from "../lib/addresses.js";
import { call, codeOf } from "../lib/api.js";
import { complain, painted, redraw, signal, toast, update } from "../lib/draw.js";
import { carryTrial, keepDraft, noteTable, recallTable } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { MOVE_ON_ITS_WAY } from "../screen/source.js";

/** @import { Snapshot } from "../lib/schema.js" */
/** @import { Overtaken, Source } from "../screen/source.js" */

// Well past the server's heartbeat: a line this quiet is dead, whatever the browser believes.
const SILENCE_MS = 25000;
const LONGEST_WAIT_MS = 5000;
const ANSWER_MS = 3000;
const THINKING_SECONDS = 90;
const MOST_TOLD = 6;
/** Notices that the page shows for as long as they hold. */
const STANDING = ["paused", "called_off", "conceded", "team_conceded", "conceding", "calling_off"];
/** Notices that the one whom they name need not be told. */
const OWN_DEEDS =
  /^(joined|knocked|renamed|sat(_across)?|resumed|hinted|playing_on|keeps_playing|gave_up|retaken|asks_rematch)$/;
/** Notices of what the host has just chosen. */
const HOSTS_DEEDS = /^(game|players|rules|cards|memory|speed|(no_)?(timer|grace))$/;
const MOST_RESENDS = 5;

/** The oldest notices, like people's lines, have only their text. @param {Snapshot["talk"][number]} line */
export const wordsOf = ({ kind, values, text }) =>
  kind ? say(`notices:told-${kind}`, values ?? {}) : text;

/** @param {Snapshot["talk"][number]} line @param {Snapshot} table */
function isNews({ name, kind, values }, { status, seat, seats, waiting, parting }) {
  const me = seat === null ? waiting.find((it) => it.you)?.name : seats[seat]?.name;
  if (!kind) return name !== me;
  if (HOSTS_DEEDS.test(kind)) return !seats[seat ?? -1]?.host;
  if (kind === "forfeited") return status !== "over";
  if (kind.startsWith("removed")) return parting?.reason !== "removed";
  const asked = kind === "asked_back" || (kind === "knocked" && status !== "lobby");
  if (STANDING.includes(kind) || (asked && (seat === null || seats[seat]?.host))) return false;
  return !(OWN_DEEDS.test(kind) && values?.name === me);
}

/** @implements {Source} */
export class LiveTable {
  /** @type {Snapshot | null} */
  snapshot = null;
  /** Why the table cannot be shown at all. @type {string | null} */
  failure = null;
  /** Whether the snapshot is known to be current. */
  synced = false;
  /** The events that arrived after a break, as a range of `seq`. @type {number[] | null} */
  missed = null;
  /** When the turn timer runs out, by this device's clock. */
  deadline = 0;
  /** @type {(before: Snapshot | null) => void} */
  onChange = () => {};

  /** @type {WebSocket | null} */
  socket = null;
  timer = 0;
  failures = 0;
  sending = false;
  /** Why the last refused request was refused. */
  refusal = "";
  /** Takes the socket's answer to the move in flight. @type {((answer: any) => void) | null} */
  answered = null;
  /** The `seq` that our last move produced, which the socket may not have reached yet. */
  awaited = 0;

  /** @param {string} id @param {boolean} [spectator] even if this browser has a seat */
  constructor(id, spectator) {
    this.id = id;
    this.spectator = spectator;
    // A phone that slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.lost());
    this.connect();
  }

  get path() {
    return `tables/${encodeURIComponent(this.id)}`;
  }

  /** The snapshot, for code that only runs once there is one. */
  get now() {
    return /** @type {Snapshot} */ (this.snapshot);
  }

  get locked() {
    if (this.now.seats[this.now.seat ?? -1]?.gave_up) return "You are out of this game.";
    if (this.now.paused) return "The game is paused. Any player can resume it.";
    if (!this.synced) return "The connection is down. This works again as soon as it is back.";
    return this.sending || this.now.seq < this.awaited ? MOVE_ON_ITS_WAY : null;
  }

  get isHost() {
    const { seat, seats } = this.now;
    return seat !== null && Boolean(seats[seat]?.host);
  }

  /** Whether this player has a seat, or has asked for one. */
  get hasPlace() {
    return this.now.seat !== null || this.now.waiting.some((guest) => guest.you);
  }

  get watched() {
    return recallTable(this.id).watched;
  }

  set watched(seq) {
    if (this.snapshot && this.hasPlace && seq !== this.watched)
      noteTable(this.id, { watched: seq });
  }

  get barred() {
    return this.now.parting?.reason === "removed";
  }

  /** To a later table, such as a take-back's. The screen stays until then. @param {string} id */
  moveTo(id) {
    if (id === this.id) return;
    keepDraft(this.id, null);
    carryTrial(this.id, id);
    history.replaceState(history.state, "", id);
    this.id = id;
    this.missed = null;
    this.connect();
  }

  /** The last snapshot, if it is of this table. */
  get known() {
    return this.snapshot?.table === this.id ? this.snapshot : null;
  }

  connect() {
    if (this.failure) return;
    this.hangUp();
    const socket = new WebSocket(address(`api/${this.path}/live`).replace(/^http/, "ws"));
    const hello = { since: this.known?.seq ?? 0, spectator: this.spectator };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.lost();
    this.socket = socket;
    this.unlessHeard();
    redraw();
  }

  hangUp() {
    clearTimeout(this.timer);
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.socket = null;
    this.synced = false;
  }

  lost() {
    this.hangUp();
    const wait = Math.min(300 * 2 ** this.failures++, LONGEST_WAIT_MS);
    this.timer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
    redraw();
  }

  unlessHeard() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.lost(), SILENCE_MS);
  }

  /** @param {any} message */
  receive({ type, stored, ...news }) {
    this.unlessHeard();
    if (type === "error") this.refused(news.code, news.detail);
    if (type === "snapshot" || type === "update") this.learn(news, type === "snapshot");
    if (type === "refused" || stored) this.answered?.(stored ? { stored } : news);
  }

  /** @param {any} news @param {boolean} afterBreak */
  learn({ afresh, ...news }, afterBreak) {
    const before = this.known;
    const next = { ...before, ...news };
    const events = news.view?.events ?? [];
    if (news.view) {
      const earlier = before?.view?.events.slice(0, next.seq - events.length) ?? [];
      next.view = { ...before?.view, ...news.view, events: [...earlier, ...events] };
      // The seat changed during a break, so the events that we kept are another viewer's.
      if (earlier.length && before?.seat !== next.seat) return this.startOver();
    }
    if (news.clock) this.deadline = Date.now() + 1000 * (news.clock.deadline - news.clock.now);
    if (afterBreak) {
      // The break may have been an upgrade, which any reply over HTTP gives away.
      if (before) call("site").catch(() => {});
      this.failures = this.awaited = 0;
      if (before?.view && events.length > 2) this.missed = [before.seq, next.seq];
    }
    const heard = before?.talk[before.talk.length - 1]?.number ?? 0;
    /** @type {Snapshot["talk"]} */
    const lines = (news.talk ?? []).filter((/** @type {any} */ line) => line.number > heard);
    next.talk = afresh || afterBreak ? news.talk : [...(before?.talk ?? []), ...lines];

    this.snapshot = next;
    this.synced = true;
    const unheard = before ? heard : (recallTable(this.id).heard ?? Infinity);
    if (afterBreak || ["seat", "seats", "status", "talk"].some((it) => it in news)) this.note();
    this.onChange(before);
    const told = lines.filter((line) => line.number > unheard && isNews(line, next));
    for (const line of told.slice(-MOST_TOLD))
      signal("toast", {
        text: line.name ? `${line.name}: ${line.text}` : wordsOf(line),
        waits: true,
      });
  }

  /** What other pages, and this one after a reload, need to know. */
  note() {
    const { seat, game, status, talk } = this.now;
    if (!this.hasPlace) return;
    const heard = talk[talk.length - 1]?.number ?? 0;
    noteTable(this.id, {
      seat,
      game,
      over: status === "over",
      shown: status,
      heard,
      ...(status === "over" ? {} : { hidden: false }),
    });
    if (status === "over") keepDraft(this.id, null);
  }

  startOver() {
    this.snapshot = null;
    this.connect();
  }

  /** @param {string} code @param {string} detail */
  refused(code, detail) {
    if (code === "signed_out") {
      this.hangUp();
      update(this, { snapshot: null });
      signal("other-player");
    } else if (code === "merged") {
      location.reload();
    } else if (["no_table", "damaged", "wrong_origin"].includes(code)) {
      this.failure = detail;
      this.hangUp();
      redraw();
    } else {
      toast(detail);
    }
  }

  /** For what the server has to think about. @param {string} route @param {object} [body] */
  ask(route, body) {
    return call(`${this.path}/${route}`, { body, seconds: THINKING_SECONDS });
  }

  skip() {
    return this.post("skip");
  }

  /**
   * Post to one of the table's routes. A refusal is shown, and gives null.
   * @param {string} route
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async post(route, body = {}) {
    try {
      return await call(`${this.path}/${route}`, { body });
    } catch (error) {
      if (codeOf(error) === "already_applied") return {};
      if (codeOf(error) === "no_player") signal("other-player"); // its cookie was cleared
      this.refusal = /** @type {Error} */ (error).message;
      complain(error);
      return null;
    }
  }

  /**
   * By the socket; failing an answer, the same again by HTTP, which is safe.
   * @param {object} request
   * @returns {Promise<boolean | "stale">} whether it is stored
   */
  async send(request) {
    redraw();
    await painted(); // or a near server's answer would be drawn first, and the tap show late
    const answer = await new Promise((resolve) => {
      this.answered = resolve;
      setTimeout(resolve, ANSWER_MS);
      if (this.synced) this.socket?.send(JSON.stringify({ type: "move", ...request }));
    });
    this.answered = null;
    if (!answer) {
      this.connect();
      return Boolean(await this.post("moves", request));
    }
    if (answer.stored || answer.code === "already_applied") return true;
    if (answer.code === "stale") return "stale";
    toast(answer.detail);
    return false;
  }

  /** The events after `seq`, which may still be on their way. @param {number} seq @returns {Promise<any[]>} */
  async eventsAfter(seq) {
    const until = Date.now() + ANSWER_MS;
    while (this.snapshot?.seq === seq && Date.now() < until)
      await new Promise((resume) => setTimeout(resume, 20));
    return this.snapshot?.view.events.slice(seq) ?? [];
  }

  /** @param {object} move without its seat @param {Overtaken} [overtaken] */
  async play(move, overtaken) {
    if (this.locked) return;
    const { seat } = this.now;
    this.sending = true;
    this.missed = null;
    for (let { seq } = this.now, resends = 0; ; resends++) {
      const stored = await this.send({ seq, move: { ...move, seat } });
      if (stored === true) this.awaited = seq + 1;
      if (stored !== "stale") break;
      const events = await this.eventsAfter(seq);
      const verdict = events.length > 0 && overtaken?.(events);
      seq += events.length;
      if (verdict === true && resends < MOST_RESENDS) continue;
      const why = say(events[0]?.seat === seat ? "table:own-move-first" : "table:other-move-first");
      toast(typeof verdict === "string" ? verdict : why, true);
      break;
    }
    this.sending = false;
    redraw();
  }
}
