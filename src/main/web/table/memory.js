// The games that this browser has opened. A seat's token is kept here and nowhere else.
/** @import { Game } from "../api/types.js" */
/** @import { Draft } from "./draft.js" */
import { memberIn } from "../club/memberships.js";
import { keep, recall } from "../storage.js";

const MOST_WATCHED = 20;

/**
 * @typedef {object} Memory
 * @property {string} id
 * @property {"generala" | "oca"} game
 * @property {Game["status"]} status
 * @property {string[]} names
 * @property {number[]} [scores] totals or squares
 * @property {string[]} [winners]
 * @property {string} [turn] whose it is
 * @property {string} [rematchId]
 * @property {string} [follows] the game that it is the rematch of, if this browser asked for it
 * @property {number} at when it was created
 * @property {boolean} [settled] whether it can no longer change
 * @property {string} commitment as first seen, to hold the service to it
 * @property {boolean} [watched] true until this browser makes it, joins it or moves in it
 * @property {{ name: string, token?: string }} [seat] in a club it has no token, since the member's serves
 * @property {string} [club] the id of its club, if this browser belongs to that
 * @property {string[]} [invited]
 * @property {string} [host]
 * @property {boolean} [declined]
 * @property {Draft & { moment: string }} [draft]
 * @property {boolean} [standsIn] whether an organiser plays for whoever is in turn
 * @property {boolean} [removed] whether the seat that it had was taken away
 * @property {boolean} [pad] whether it is played with real dice
 */

export const memories = () => recall("games", /** @type {Memory[]} */ ([]));

/** @param {string} id */
export const memoryOf = (id) => memories().find((memory) => memory.id === id);

/** @param {Game} game */
export const isInClub = (game) => game.clubName !== undefined;

/** Who this browser is in a game's club. @param {Game} game */
export const memberAt = (game) => memberIn(memoryOf(game.id)?.club);

/** Notes how a game stands, and takes the seat if the answer gave one. @param {Game} game @param {Partial<Memory>} [more] */
export function remember(game, more) {
  const [name, token] = Object.entries(game.tokens ?? {})[0] ?? [];
  const before = memoryOf(game.id);
  const memory = {
    commitment: game.fairness.commitment,
    watched: !before,
    ...before,
    id: game.id,
    game: game.game,
    status: game.status,
    names: game.players.map((player) => player.name),
    scores: game.players.map((player) => ("total" in player ? player.total : player.position)),
    winners: game.winners,
    turn: game.turn?.player,
    rematchId: game.rematchId,
    invited: game.invited,
    host: game.host,
    declined: game.declined,
    at: Date.parse(game.createdAt),
    settled: game.status === "finished" && !game.actions.includes("undo"),
    ...(token && { seat: { name, token }, watched: false, removed: false }),
    // A member may be erased, and then their name should not live on here.
    ...(isInClub(game) && { names: [], invited: [], host: undefined, winners: undefined, turn: undefined }),
    ...more,
  };
  let watched = 0;
  const all = [memory, ...allBut(game.id)];
  keep(
    "games",
    all.filter((each) => !each.watched || ++watched <= MOST_WATCHED),
  );
}

/** @param {string} id @param {Partial<Memory>} change */
export const note = (id, change) =>
  keep(
    "games",
    memories().map((memory) => (memory.id === id ? { ...memory, ...change } : memory)),
  );

/** @param {string} id */
export const forget = (id) => keep("games", allBut(id));

/** @param {string} id */
const allBut = (id) => memories().filter((memory) => memory.id !== id);

/** Goes to the page of a game that this browser has asked for. @param {Game} game @param {Partial<Memory>} [more] */
export function enter(game, more) {
  remember(game, { watched: false, ...more });
  location.hash = linkTo(game, more?.pad);
}

/** @param {{ game: string, id: string }} game @param {boolean} [pad] */
export const linkTo = ({ game, id }, pad) => `#/${game}/${id}${pad ? "/pad" : ""}`;

/** Whether this browser moves for a player. @param {Game} game @param {string} [name] */
export function playsFor(game, name) {
  const player = game.players.find((each) => each.name === name);
  return Boolean(player && !player.bot && (game.access === "open" || memoryOf(game.id)?.seat?.name === name));
}
