/** @import { Game } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { post } from "../api/request.js";
import { t } from "../words/index.js";

/**
 * Creates a game and starts it. Computer players join one by one, since only then can they be named in this language.
 *
 * @param {Kind} kind
 * @param {object} settings
 * @param {string[]} levels
 * @returns {Promise<Game>}
 */
export async function createGame(kind, settings, levels) {
  if (levels.length === 0) return post(kind.name, { ...kind.usual, ...settings });
  let game = await post(kind.name, { ...kind.usual, ...settings, lobby: true });
  for (const level of levels) {
    game = await post(`${kind.name}/${game.id}/players`, computerPlayer(kind, game, level));
  }
  return post(`${kind.name}/${game.id}/start`, {});
}

/** What seats one, under a name that is free. @param {Kind} kind @param {Game} game @param {string} level */
export function computerPlayer(kind, game, level) {
  const base = kind.levels ? t.botNames[/** @type {keyof typeof t.botNames} */ (level)] : t.computer;
  const taken = game.players.map((player) => player.name.toLowerCase());
  let name = base;
  for (let number = 2; taken.includes(name.toLowerCase()); number++) name = `${base} ${number}`;
  return { bot: level, name };
}
