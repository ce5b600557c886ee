/** One table, kept up to date over the socket. */

import { call, Refusal } from "./api.js";
import { complain, redraw, toast } from "./draw.js";
import { forgetSeat, markOver } from "./keep.js";
import { address } from "./site.js";

// Well past the server's heartbeat: a line this quiet is dead, whatever the browser believes.
const SILENCE_MS = 25000;
const LONGEST_WAIT_MS = 5000;

export class LiveTable {
  /** @type {import("./types.js").Snapshot | null} */
  snapshot = null;
  /** Why the table cannot be shown at all. @type {string | null} */
  failure = null;
  /** Whether the snapshot is known to be current. */
  synced = false;
  /** The events that arrived after a break, as a range of `seq`. @type {number[] | null} */
  missed = null;
  /** @type {(events: any[]) => void} */
  onEvents = () => {};

  /** @type {WebSocket | null} */
  socket = null;
  timer = 0;
  failures = 0;
  sending = false;
  /** Why the last refused request was refused. */
  refusal = "";
  /** The `seq` that our last move produced, which the socket may not have reached yet. */
  awaited = 0;

  /** @param {string} id @param {string | null} token */
  constructor(id, token) {
    this.id = id;
    this.token = token;
    this.path = `tables/${encodeURIComponent(id)}`;
    // A phone that slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.lost());
    this.connect();
  }

  /** The snapshot, for code that only runs once there is one. */
  get now() {
    return /** @type {import("./types.js").Snapshot} */ (this.snapshot);
  }

  /** Whether the controls may be used. */
  get ready() {
    return this.synced && !this.sending && this.now.seq >= this.awaited;
  }

  /** Reconnect as the holder of `token`, or as a spectator. @param {string | null} token */
  become(token) {
    this.token = token;
    this.connect();
  }

  connect() {
    if (this.failure) return;
    this.hangUp();
    const socket = new WebSocket(address(`api/${this.path}/live`).replace(/^http/, "ws"));
    const hello = { token: this.token, since: this.snapshot?.seq ?? 0 };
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
  receive({ type, ...news }) {
    this.unlessHeard();
    if (type === "error") this.refused(news.code, news.detail);
    if (type !== "snapshot" && type !== "update") return;

    const before = this.snapshot;
    const next = { ...before, ...news };
    const events = news.view?.events ?? [];
    if (news.view) {
      const earlier = before?.view?.events.slice(0, next.seq - events.length) ?? [];
      next.view = { ...before?.view, ...news.view, events: [...earlier, ...events] };
    }
    if (type === "snapshot") {
      this.failures = this.awaited = 0;
      if (before?.view && events.length > 2) this.missed = [before.seq, next.seq];
    }
    this.snapshot = next;
    this.synced = true;
    if (next.status === "over") markOver(this.id);
    redraw();
    if (before?.view && events.length) this.onEvents(events);
  }

  /** @param {string} code @param {string} detail */
  refused(code, detail) {
    if (code === "unknown_token") {
      forgetSeat(this.id);
      this.snapshot = null;
      this.become(null);
    } else if (code === "no_table" || code === "damaged") {
      this.failure = detail;
      this.hangUp();
      redraw();
    }
  }

  /**
   * Post to one of the table's routes. A refusal is shown, and gives null.
   * @param {string} route
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async post(route, body = {}) {
    try {
      return await call(`${this.path}/${route}`, { body, token: this.token });
    } catch (error) {
      if (error instanceof Refusal && error.code === "already_applied") return {};
      this.refusal = /** @type {Error} */ (error).message;
      complain(error);
      return null;
    }
  }

  /** @param {object} move without its seat @returns {Promise<boolean>} whether it was made */
  async play(move) {
    if (!this.ready) return false;
    const { seq, seat } = this.now;
    this.sending = true;
    this.missed = null;
    toast("");
    const made = Boolean(await this.post("moves", { seq, move: { ...move, seat } }));
    if (made) this.awaited = seq + 1;
    this.sending = false;
    redraw();
    return made;
  }
}
