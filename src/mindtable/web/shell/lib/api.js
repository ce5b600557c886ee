/** Requests to the server. */

import { address, ROOT, VERSION } from "./addresses.js";
import { signal } from "./draw.js";

/** @import { Snapshot } from "./schema.js" */

const TRIES = 3;
const USUAL_SECONDS = 8;
const FILE_SECONDS = 600;
const NO_EVENTS = 1e9;

/** The player whom this page shows; and whether it is signing them out, and so needs no telling. */
export const sender = { player: "", leaving: false };

export class Refusal extends Error {
  /** @param {string} code @param {string} detail */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/**
 * A GET, or a POST if there is a body, which may be a file. A lost reply is asked for again, which
 * the server makes safe: by the key for a new seat, and by `seq` for a move.
 * @param {string} path
 * @param {{body?: object, seconds?: number}} [options] `seconds` is for slow work
 * @returns {Promise<any>}
 */
export async function call(path, { body, seconds } = {}) {
  const isFile = body instanceof Blob;
  const type = isFile ? "application/octet-stream" : "application/json";
  /** @type {Record<string, string>} */
  const headers = body ? { "Content-Type": type, "Idempotency-Key": newKey() } : {};
  headers["Mindtable-Page"] = ROOT.pathname; // where the server is to put its cookie
  if (body && sender.player) headers["Mindtable-As"] = sender.player;
  const sent = isFile ? body : JSON.stringify(body);
  const request = { method: body ? "POST" : "GET", headers, body: sent };

  for (let attempt = 1; ; attempt++) {
    try {
      return await callOnce(path, request, { seconds: seconds ?? USUAL_SECONDS });
    } catch (error) {
      const lost = codeOf(error) === "offline" || (codeOf(error) === "slow" && !seconds);
      if (!lost || attempt === TRIES) throw error;
      await new Promise((resume) => setTimeout(resume, 600 * attempt));
    }
  }
}

/**
 * By default with the patience for a file, or a whole game.
 * @param {string} path
 * @param {RequestInit} [request]
 * @param {{form?: "json" | "blob", seconds?: number}} [options] `form` is that of a good reply
 * @returns {Promise<any>}
 */
export async function callOnce(path, request, { form = "json", seconds = FILE_SECONDS } = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), 1000 * seconds);
  try {
    const response = await fetch(address(`api/${path}`), { ...request, signal: abort.signal });
    if ((response.headers.get("Mindtable-Version") ?? VERSION) !== VERSION) signal("outdated");
    if (response.ok) return await response[form]();
    const { code, detail } = await response.json();
    if (!detail) throw new Error("A proxy answered in the server’s place.");
    if (code === "signed_out" || code === "merged") signal("other-player");
    throw new Refusal(code, detail);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw abort.signal.aborted
      ? new Refusal("slow", "The server is taking too long to answer. Try again.")
      : new Refusal("offline", "The server cannot be reached. Check your connection.");
  } finally {
    clearTimeout(timer);
  }
}

/** The table where its company is now. A glance does not count as being there. @param {string} table @returns {Promise<Snapshot>} */
export async function glanceAt(table) {
  const found = await call(`tables/${table}?glance=1&since=${NO_EVENTS}`);
  return found.next ? glanceAt(found.next) : found;
}

/** The server's name for what went wrong, if it gave one. @param {unknown} error */
export const codeOf = (error) => (error instanceof Refusal ? error.code : null);

// Not crypto.randomUUID: plain http lacks it.
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
