/** Requests to the server. */

import { address } from "./addresses.js";

const TRIES = 3;
const PATIENCE_MS = 8000;

export class Refusal extends Error {
  /** @param {string} code @param {string} detail */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/**
 * A GET, or a POST if there is a body. A lost reply is asked for again, which the server makes
 * safe: by the key for a new seat, and by `seq` for a move.
 * @param {string} path
 * @param {{body?: object, token?: string | null}} [options]
 * @returns {Promise<any>}
 */
export async function call(path, { body, token } = {}) {
  /** @type {Record<string, string>} */
  const headers = body ? { "Content-Type": "application/json", "Idempotency-Key": newKey() } : {};
  if (token) headers.Authorization = `Bearer ${token}`;
  const request = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };

  for (let attempt = 1; attempt <= TRIES; attempt++) {
    const answer = await tryOnce(address(`api/${path}`), request);
    if (answer?.ok) return answer.data;
    if (answer) throw new Refusal(answer.data.code, answer.data.detail);
    if (attempt < TRIES) await new Promise((resume) => setTimeout(resume, 600 * attempt));
  }
  throw offline();
}

const offline = () =>
  new Refusal("offline", "The server cannot be reached. Check your connection.");

/**
 * One try with no limit on the wait, for what may take many seconds: a file, or a whole game.
 * @param {string} path
 * @param {RequestInit} [request]
 * @param {"json" | "blob"} [form] of a good reply
 * @returns {Promise<any>}
 */
export async function callPatiently(path, request, form = "json") {
  try {
    const response = await fetch(address(`api/${path}`), request);
    if (response.ok) return await response[form]();
    const { code, detail } = await response.json();
    throw new Refusal(code, detail);
  } catch (error) {
    throw error instanceof Refusal ? error : offline();
  }
}

/** The server's name for what went wrong, if it gave one. @param {unknown} error */
export const codeOf = (error) => (error instanceof Refusal ? error.code : null);

/** @param {string} url @param {RequestInit} request */
async function tryOnce(url, request) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { ...request, signal: abort.signal });
    return { ok: response.ok, data: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Not crypto.randomUUID: plain http lacks it.
function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
