/** @import { Game } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { postOnce } from "../api/unanswered.js";
import { t } from "../words/index.js";

/**
 * @param {Kind} kind
 * @param {{ players: string[] }} settings
 * @param {string[]} bots their levels
 * @returns {Promise<Game>}
 */
export const createGame = (kind, settings, bots) =>
  postOnce(kind.name, { ...kind.usual, ...settings, bots, botNames: botNames(kind, bots, settings.players) });

/** Names in this language that are free. @param {Kind} kind @param {string[]} levels @param {string[]} seated */
export function botNames(kind, levels, seated) {
  const taken = new Set(seated.map((name) => name.toLowerCase()));
  return levels.map((level) => {
    const base = kind.choices ? t.botNames[/** @type {keyof typeof t.botNames} */ (level)] : t.computer;
    let name = base;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${base} ${number}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
