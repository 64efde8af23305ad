import { pause, usualHeaders } from "./request.js";

const LONGEST_WAIT_MS = 10_000;

/** The service sends something at least every 15 seconds. */
const LONGEST_SILENCE_MS = 20_000;

/**
 * @template E
 * @typedef {object} Listener
 * @property {() => number} after the `seq` of the last event in hand
 * @property {() => string | undefined} [token]
 * @property {(event: E) => void} onEvent
 * @property {() => void} onReset the events in hand are not the log's, which now comes again from its start
 * @property {() => void} onOpen
 * @property {(refused: boolean) => void} onBreak `refused` when the service answered, but with no stream
 */

/**
 * Follows a game's or a club's events. `EventSource` hides the comments that show a stream to be alive, so it would
 * never notice one that has stalled.
 *
 * @template E
 * @param {string} path the game's or the club's
 * @param {Listener<E>} listener
 * @returns {() => void} what stops it
 */
export function follow(path, listener) {
  const stopped = new AbortController();
  let failures = 0;

  /** @returns {Promise<boolean>} whether it was refused */
  async function connect() {
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(), LONGEST_SILENCE_MS);
    let watchdog = watch();
    try {
      const signal = AbortSignal.any([stopped.signal, stalled.signal]);
      const headers = { ...usualHeaders(listener.token?.()), Accept: "text/event-stream" };
      const { status, body } = await fetch(`${path}/stream?after=${listener.after()}`, {
        cache: "no-store",
        headers,
        signal,
      });
      if (status !== 200 || !body) return true;
      failures = 0;
      listener.onOpen();
      for await (const frame of framesOf(body)) {
        clearTimeout(watchdog);
        watchdog = watch();
        if (!signal.aborted) deliver(frame, listener);
      }
      return false;
    } finally {
      clearTimeout(watchdog);
    }
  }

  async function keepOpen() {
    while (!stopped.signal.aborted) {
      const refused = await connect().catch(() => false);
      if (!stopped.signal.aborted) listener.onBreak(refused);
      await pause(Math.min(LONGEST_WAIT_MS, 500 * 2 ** failures++));
    }
  }

  keepOpen();
  return () => stopped.abort();
}

/** @param {NonNullable<Response["body"]>} body */
async function* framesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let partial = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const frames = (partial + chunk.value).split("\n\n");
    partial = frames.pop() ?? "";
    yield* frames;
  }
}

/** @param {string} frame @param {Listener<any>} listener */
function deliver(frame, { onEvent, onReset }) {
  const data = frame.split("\n").find((line) => line.startsWith("data: "));
  if (frame.startsWith("event: reset")) onReset();
  else if (data) onEvent(JSON.parse(data.slice("data: ".length)));
}
