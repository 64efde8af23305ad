// The games that this browser has opened, newest first. A seat's token is kept here and nowhere else.

/** @import { Game } from "../api/types.js" */
import { keep, recall } from "../storage.js";

const MOST = 50;

/**
 * @typedef {object} Memory
 * @property {string} id
 * @property {"generala" | "oca"} game
 * @property {Game["status"]} status
 * @property {string[]} names
 * @property {number} at when it was last open
 * @property {string} commitment as first seen, to hold the service to it
 * @property {{ name: string, token: string }} [seat]
 * @property {boolean} [pad] whether it is played with real dice
 */

export const memories = () => recall("games", /** @type {Memory[]} */ ([]));

/** @param {string} id */
export const memoryOf = (id) => memories().find((memory) => memory.id === id);

/** Notes how a game stands, and takes the seat if the answer gave one. @param {Game} game @param {Partial<Memory>} [more] */
export function remember(game, more) {
  const [name, token] = Object.entries(game.tokens ?? {})[0] ?? [];
  const memory = {
    commitment: game.fairness.commitment,
    ...memoryOf(game.id),
    id: game.id,
    game: game.game,
    status: game.status,
    names: game.players.map((player) => player.name),
    at: Date.now(),
    ...(token && { seat: { name, token } }),
    ...more,
  };
  keep("games", [memory, ...allBut(game.id)].slice(0, MOST));
}

/** @param {string} id */
export const forget = (id) => keep("games", allBut(id));

/** @param {string} id */
const allBut = (id) => memories().filter((memory) => memory.id !== id);

/** Goes to a game's page. @param {Game} game @param {Partial<Memory>} [more] */
export function enter(game, more) {
  remember(game, more);
  location.hash = `#/${game.game}/${game.id}`;
}

/** Whether this browser moves for a player. @param {Game} game @param {string} [name] */
export function playsFor(game, name) {
  const player = game.players.find((each) => each.name === name);
  return Boolean(player && !player.bot && (game.access === "open" || memoryOf(game.id)?.seat?.name === name));
}
