// Talking to the studio's server.

/** A request that failed for a reason that the user can read. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [status] The reply's HTTP status, or 0 if the page's own server is not running.
   * @param {string} [path] What was asked for.
   */
  constructor(message, status, path = "") {
    super(message);
    this.status = status;
    this.path = path;
  }
}

const STOPPED = "The studio is not running. Start it again, and this page carries on.";
const ELSEWHERE = "The studio now works on another book. Start it on this one again, and this page carries on.";
const NOT_ADMITTED = 401;
const RETRY_MILLISECONDS = 1000;

/** @type {(() => void)[]} */
const waitingForServer = [];

/** Do something as soon as the server answers again. @param {() => void} action */
export async function whenBack(action) {
  if (waitingForServer.push(action) > 1) return;
  while (waitingForServer.length) await pause(RETRY_MILLISECONDS).then(() => request("ping").catch(() => {}));
}

/** The address of something under /api/, with the token and the book that the page's own names. @param {string} path */
export function addressOf(path) {
  return `/api/${path}${path.includes("?") ? location.search.replace("?", "&") : location.search}`;
}

/**
 * @param {string} path Under /api/.
 * @param {object} [body] Form data, or else what to send as JSON. With none, the request only reads.
 * @param {AbortSignal} [signal]
 */
export async function request(path, body, signal) {
  const sent = body instanceof FormData || !body ? body : JSON.stringify(body);
  const options = { method: body ? "POST" : "GET", body: sent, headers: { "X-Bookmaker": "studio" }, signal };
  const response = await fetch(addressOf(path), options).catch((error) => {
    throw signal?.aborted ? error : new Refusal(STOPPED, 0);
  });
  if (response.status === NOT_ADMITTED) throw new Refusal(ELSEWHERE, 0);
  for (const action of waitingForServer.splice(0)) action();
  if (!response.ok) throw new Refusal((await response.json()).error, response.status, path);
  return response;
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
