// What a game's events tell, whatever the game.
/** @import { Game, GameEvent } from "../api/types.js" */

/** @type {WeakMap<GameEvent[], GameEvent[]>} */
const known = new WeakMap();

/** The events that still count. @param {GameEvent[]} log which is never changed */
export function standing(log) {
  let events = known.get(log);
  if (!events) {
    const undone = new Uint8Array(log.length + 1);
    for (const { type, firstSeq, lastSeq } of log) if (type === "undone") undone.fill(1, firstSeq, lastSeq + 1);
    events = log.filter(({ seq }) => !undone[seq]);
    known.set(log, events);
  }
  return events;
}

/** @param {Game} game @param {string} name */
export const isComputer = (game, name) => game.players.some((player) => player.name === name && player.bot);

/** The move that an undo would take back. @param {Game} game @param {GameEvent[]} log */
export const lastMove = (game, log) =>
  standing(log).findLast(
    ({ type, player }) =>
      ["resigned", "corrected"].includes(type) || (["rolled", "scored"].includes(type) && !isComputer(game, player)),
  );

/** Whether it was the clock that put a player out. @param {GameEvent[]} log @param {string} [name] */
export const ranOutOfTime = (log, name) =>
  standing(log).findLast(({ type, player }) => type === "resigned" && player === name)?.reason === "timeout";

/** The event that says who has won: the end, or a correction that has changed that since. @param {GameEvent[]} log */
export const verdictIn = (log) =>
  standing(log).reduce(
    (/** @type {GameEvent | undefined} */ verdict, event) =>
      event.type === "finished" ||
      (verdict && event.type === "corrected" && `${event.winners}` !== `${verdict.winners}`)
        ? event
        : verdict,
    undefined,
  );
