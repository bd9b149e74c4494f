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
const RETRY_MILLISECONDS = 1000;

/** Sends "stopped", with the words for it, until it sends "back". "done" follows each action that succeeds. */
export const connection = new EventTarget();

/** What the user has said of files that are not Unicode. @type {WeakMap<File, string>} */
const encodings = new WeakMap();
/** @type {Promise<boolean> | null} */
let waiting = null;
/** Whether the server has been away since the page last only read from it. */
let hasWaited = false;

/** Settles once the page's own server answers, and says whether it was away. */
async function serverIsBack() {
  for (let wasAway = false; ; wasAway = true) {
    const reply = await fetch(addressOf("ping")).catch(() => null);
    if (reply?.ok) {
      waiting = null;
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
  return `/api/${path}${path.includes("?") ? location.search.replace("?", "&") : location.search}`;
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
