/** @import { Schemas } from "./types.js" */

const ATTEMPTS = 7;
const PATIENCE_MS = 15_000;
const DOWNLOAD_MS = 600_000;
const PASSING_TROUBLE = [429, 502, 503, 504];

/** The codes of failures that end by themselves, where the request may be fine. */
const OUTAGES = ["offline", "unavailable", "too-many-requests"];

/** A problem document, or `offline` when no answer came. */
export class Refusal extends Error {
  /** @param {Partial<Schemas["Problem"]>} problem */
  constructor({ code = "unavailable", detail, params = {}, errors = [] }) {
    super(detail);
    this.code = code;
    this.params = params;
    this.faults = errors;
  }
}

/** @param {unknown} error */
export const isOutage = (error) => error instanceof Refusal && OUTAGES.includes(error.code);

/** Swallows a refusal that need not stop the page. @param {unknown} error */
export const unlessOutage = (error) => (isOutage(error) ? Promise.reject(error) : undefined);

/** @param {unknown} error @param {string} code */
export const hasCode = (error, code) => error instanceof Refusal && error.code === code;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** 128 random bits, for keys and entropy. Unlike `crypto.randomUUID`, this works over plain HTTP. */
export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {Uint8Array} bytes */
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} [token] */
export const usualHeaders = (token) => ({
  Accept: "application/json",
  ...(token && { Authorization: `Bearer ${token}` }),
});

/** @param {string} path @param {string} [token] */
export const get = (path, token) => send(path, { headers: usualHeaders(token) });

/** @param {string} path @param {string} [token] @returns {Promise<Blob>} */
export const getCsv = (path, token) =>
  send(path, { headers: { ...usualHeaders(token), Accept: "text/csv" } }, (response) => response.blob(), DOWNLOAD_MS);

/** @param {string} path @param {string} [token] */
export const remove = (path, token) => send(path, { method: "DELETE", headers: usualHeaders(token) });

/** @param {string} path @param {object} body @param {string} [token] */
export const patch = (path, body, token) => post(path, body, { token, method: "PATCH" });

/**
 * Every attempt carries the same key, so a move whose answer was lost is not played twice.
 *
 * @param {string} path
 * @param {object | string} body JSON, the text of a script, or a CSV file
 * @param {{ token?: string, version?: number, key?: string, method?: string }} [as] who acts, and on what version
 */
export function post(path, body, { token, version, key = randomHex(), method = "POST" } = {}) {
  const isRaw = typeof body === "string" || body instanceof Blob;
  const headers = {
    ...usualHeaders(token),
    "Content-Type": body instanceof Blob ? body.type : isRaw ? "text/plain" : "application/json",
    "Idempotency-Key": key,
    ...(version && { "If-Match": `"${version}"` }),
  };
  return send(path, { method, headers, body: isRaw ? body : JSON.stringify(body) });
}

/** @typedef {(response: Response) => Promise<unknown>} Reader */

/** @type {Reader} */
const readJson = async (response) => (response.status === 204 ? true : response.json());

/** @param {string} path @param {RequestInit} request @param {Reader} read @returns {Promise<any>} */
async function send(path, request, read = readJson, patience = PATIENCE_MS) {
  for (let attempt = 1; ; attempt++) {
    const { status, json, retryAfter } = await exchange(path, request, read, patience);
    if (status >= 200 && status < 300) return json;
    if (attempt === ATTEMPTS || (status !== 0 && !PASSING_TROUBLE.includes(status))) throw new Refusal(json);
    await pause(Math.max(retryAfter * 1000, 150 * 2 ** attempt));
  }
}

/** @param {string} path @param {RequestInit} request @param {Reader} read @param {number} patience in ms */
async function exchange(path, request, read, patience) {
  const url = `${path}${path.includes("?") ? "&" : "?"}lang=${document.documentElement.lang}`;
  try {
    const response = await fetch(url, { ...request, cache: "no-store", signal: AbortSignal.timeout(patience) });
    // A proxy's error page is no JSON, but its status still counts.
    const json = response.ok ? await read(response) : await response.json().catch(() => ({}));
    return { status: response.status, json, retryAfter: Number(response.headers.get("Retry-After")) || 0 };
  } catch {
    return { status: 0, json: { code: "offline" }, retryAfter: 0 };
  }
}
