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
