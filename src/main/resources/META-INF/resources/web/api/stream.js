/** @import { GameEvent } from "./types.js" */

const LONGEST_WAIT_MS = 10_000;

/**
 * Follows a game's events. `EventSource` gives up for good on any status but 200, so this does its own reopening.
 *
 * @param {string} path the game's
 * @param {object} listener
 * @param {() => number} listener.after the `seq` of the last event in hand
 * @param {(event: GameEvent) => void} listener.onEvent
 * @param {() => void} listener.onReset the events in hand are not the log's, which now comes again from its start
 * @param {() => void} listener.onOpen
 * @param {(refused: boolean) => void} listener.onBreak `refused` when the service answered, but with no stream
 * @returns {() => void} what stops it
 */
export function follow(path, { after, onEvent, onReset, onOpen, onBreak }) {
  /** @type {EventSource} */
  let source;
  let timer = 0;
  let failures = 0;

  function open() {
    source = new EventSource(`${path}/stream?after=${after()}`);
    source.onmessage = (message) => onEvent(JSON.parse(message.data));
    source.addEventListener("reset", onReset);
    source.onopen = () => {
      failures = 0;
      onOpen();
    };
    source.onerror = () => {
      const refused = source.readyState === EventSource.CLOSED;
      source.close();
      timer = setTimeout(open, Math.min(LONGEST_WAIT_MS, 500 * 2 ** failures++));
      onBreak(refused);
    };
  }

  open();
  return () => {
    clearTimeout(timer);
    source.close();
  };
}
