/** @import { Game } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { unlessOutage } from "../api/request.js";
import { postOnce, unanswered } from "../api/unanswered.js";
import { remember } from "../table/memory.js";
import { giveUp } from "../table/seat.js";
import { t } from "../words/index.js";

/**
 * @param {Kind} kind
 * @param {{ players: string[] }} settings
 * @param {string[]} bots their levels
 * @returns {Promise<Game>}
 */
export async function createGame(kind, settings, bots) {
  const body = { ...kind.usual, ...settings, bots, botNames: botNames(kind, bots, settings.players) };
  const earlier = unanswered(kind.name);
  if (earlier?.public && JSON.stringify(earlier) !== JSON.stringify(body)) await abandon(kind, earlier);
  return postOnce(kind.name, body);
}

/** Leaves the table of an unanswered request, which strangers would otherwise be offered. @param {Kind} kind @param {object} body */
async function abandon(kind, body) {
  /** @type {Game | undefined} */
  const game = await postOnce(kind.name, body).catch(unlessOutage);
  if (!game) return;
  remember(game);
  await giveUp(game);
}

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
