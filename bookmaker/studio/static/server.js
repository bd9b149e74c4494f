// Talking to the studio's server.

import { answered, paragraphs } from "./controls.js";

/** A request that failed for a reason that the user can read. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [status] The reply's HTTP status.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

const STOPPED = "The studio is not running. Start it again";
const ELSEWHERE = "The studio now works on another book. Start it on this one again";
const UNSENT = "That could not be sent. If it is a file, it may have been moved or changed: choose it again.";
const NOT_ADMITTED = 401;
const HMAC = { name: "HMAC", hash: "SHA-256" };
const RETRY_MILLISECONDS = 1000;

/** Sends "stopped", with the words for it, until it sends "back". "done" follows each action that succeeds. */
export const connection = new EventTarget();

/** What the user has said of files that are not Unicode. @type {WeakMap<File, string>} */
const encodings = new WeakMap();
/** @type {Promise<boolean> | null} */
let waiting = null;
/** Whether the server has been away since the page last only read from it. */
let hasWaited = false;

/** The page's own query, with a token for one run of the server in place of the lasting one. */
const query = new URLSearchParams(location.search);
const lastingToken = query.get("token") ?? "";
/** That of the server which sent the page. @type {string | undefined} */
let ownPort;

/** Whoever holds the port while the studio is stopped gets only a token that no studio takes. */
async function greet() {
  const reply = await fetch("/api/run");
  const { run, port } = await reply.json();
  const bytes = new TextEncoder();
  const key = await crypto.subtle.importKey("raw", bytes.encode(lastingToken), HMAC, false, ["sign"]);
  const signed = await crypto.subtle.sign(HMAC, key, bytes.encode(`${run} ${(ownPort ??= port)}`));
  const before = `token=${query.get("token")}`;
  query.set("token", Array.from(new Uint8Array(signed), (byte) => byte.toString(16).padStart(2, "0")).join(""));
  for (const image of document.images) {
    if (image.src.includes(before)) image.src = image.src.replace(before, `token=${query.get("token")}`);
  }
}

query.set("token", "none");
await greet().catch(() => null);

/** Settles once the page's own server answers, and says whether it was away. */
async function serverIsBack() {
  const before = query.get("token");
  for (let wasAway = false; ; wasAway = true) {
    const reply = await greet()
      .then(() => fetch(addressOf("ping")))
      .catch(() => null);
    if (reply?.ok) {
      waiting = null;
      wasAway ||= query.get("token") !== before;
      hasWaited ||= wasAway;
      connection.dispatchEvent(new Event("back"));
      return wasAway;
    }
    const detail = `${reply ? ELSEWHERE : STOPPED}, and this page carries on. What you change meanwhile is saved then.`;
    connection.dispatchEvent(new CustomEvent("stopped", { detail }));
    await pause(RETRY_MILLISECONDS);
  }
}

/** The address of something under /api/, with the token and the book that the page's own names. @param {string} path */
export function addressOf(path) {
  return `/api/${path}${path.includes("?") ? "&" : "?"}${query}`;
}

/**
 * While the server is stopped, it waits.
 * @param {string} path Under /api/.
 * @param {object} [body] Form data, or what to send as JSON, or a function that gives either. With none, it only reads.
 * @param {AbortSignal} [signal]
 */
export async function request(path, body, signal) {
  for (let tries = 2; tries > 0; tries -= (await (waiting ??= serverIsBack())) ? 0 : 1) {
    const given = body instanceof Function ? body() : body;
    if (given instanceof FormData) given.set("encoding", encodings.get(/** @type {File} */ (given.get("file"))) ?? "");
    const sent = given instanceof FormData || !given ? given : JSON.stringify(given);
    const options = {
      method: body ? "POST" : "GET",
      body: sent,
      headers: { "X-Bookmaker": hasWaited ? "waited" : "studio" },
      signal,
    };
    const response = await fetch(addressOf(path), options).catch(() => signal?.throwIfAborted());
    if (!response || response.status === NOT_ADMITTED) continue;
    hasWaited &&= Boolean(body);
    if (!response.ok) {
      const { error, readings } = await response.json();
      if (!readings || !(given instanceof FormData)) throw new Refusal(error, response.status);
      const encoding = await answered("Which is right?", readings, ...paragraphs(error));
      if (!encoding) throw new Refusal("The file was not used, as its letters are in doubt.");
      encodings.set(/** @type {File} */ (given.get("file")), encoding);
      return request(path, body, signal);
    }
    if (body || response.headers.has("X-File-Name")) connection.dispatchEvent(new Event("done"));
    return response;
  }
  throw new Refusal(UNSENT);
}

/**
 * The JSON that a request returns. Once the signal is aborted there is none, however far the reply had come.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function ask(path, body, signal) {
  const reply = await (await request(path, body, signal)).json();
  signal?.throwIfAborted();
  return reply;
}

/**
 * A file as form data. One that is too large is refused here, as a browser hides a refusal made in mid-upload.
 * @param {File} file
 * @param {number} mostMegabytes
 * @param {object} [settings]
 */
export function upload(file, mostMegabytes, settings = {}) {
  if (file.size > mostMegabytes * 2 ** 20) {
    throw new Refusal(`${file.name}: the file is over the limit of ${mostMegabytes} MB. Use a smaller copy.`);
  }
  const form = new FormData();
  form.set("file", file);
  form.set("settings", JSON.stringify(settings));
  return form;
}

/**
 * Have the browser save the file that a request returns.
 * @param {string} path
 * @param {object} [body]
 */
export async function download(path, body) {
  const response = await request(path, body);
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("X-File-Name") ?? "");
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Hands out signals, each of which aborts the one before, so that a late reply never overwrites a newer one. */
export class LatestOnly {
  #current = new AbortController();

  next() {
    this.#current.abort();
    this.#current = new AbortController();
    return this.#current.signal;
  }
}

/**
 * Wait, unless the signal is aborted meanwhile.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal?.throwIfAborted();
}
