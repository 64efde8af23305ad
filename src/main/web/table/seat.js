// Keeps this browser's idea of its seat true: through a lost answer, a removal, and a rematch opened by its link.
/** @import { Game, GameEvent } from "../api/types.js" */
/** @import { Memory } from "./memory.js" */
import { get, hasCode, post, unlessOutage } from "../api/request.js";
import { postOnce, unanswered } from "../api/unanswered.js";
import { isKeptAs } from "../names.js";
import { checkMember } from "./club-seat.js";
import { forget, isInClub, memories, memoryOf, remember } from "./memory.js";

const MOST_TOKENS_TO_TRY = 20;

/** @param {Pick<Game, "game" | "id">} game */
const pathOf = ({ game, id }) => `${game}/${id}`;

/** Gets the seat that an unanswered request has taken. One that took none is never sent again. @param {Game} game */
async function resume(game) {
  const route = `${pathOf(game)}/players`;
  const earlier = unanswered(route);
  const isSeated = game.access === "seats" && earlier && game.players.some(({ name }) => isKeptAs(earlier.name, name));
  /** @type {Game | undefined} */
  const answer = isSeated ? await postOnce(route, earlier).catch(unlessOutage) : undefined;
  if (answer) remember(answer);
  return answer;
}

/** @param {Game} game @param {string} name @returns {Promise<Game>} */
export async function join(game, name) {
  const path = pathOf(game);
  // Another tab may have joined.
  if (memoryOf(game.id)?.seat) return game;
  const earlier = unanswered(`${path}/players`);
  const resumed = earlier && earlier.name !== name && (await resume(await get(path)));
  if (resumed) {
    // The name has been corrected since. A game that has started meanwhile keeps the first.
    const token = memoryOf(game.id)?.seat?.token;
    const now = await get(path);
    if (now.status !== "waiting") return now;
    remember(await post(`${path}/resign`, {}, { token, version: now.version }), { seat: undefined });
  }
  const answer = await postOnce(`${path}/players`, { name });
  remember(answer, { watched: false });
  return answer;
}

/** Gives up this browser's seat, and forgets the game. After an outage it stays listed. @param {Pick<Game, "game" | "id">} game */
export async function giveUp(game) {
  await post(`${pathOf(game)}/resign`, {}, { token: memoryOf(game.id)?.seat?.token }).catch(unlessOutage);
  forget(game.id);
}

/** In a club one may be seated from another phone, or by an organiser. @param {Game} game @param {GameEvent} event */
export const mayChangeSeat = (game, { type }) =>
  type === "left" || type === "started" || (type === "joined" && isInClub(game));

/** Asks the service which seat is this browser's, if any. @param {Game} game */
export async function checkSeat(game) {
  if (game.access !== "seats") return;
  if (isInClub(game)) return checkMember(game);
  await resume(game);
  const { seat } = memoryOf(game.id) ?? {};
  if (!seat) return findOldSeat(game);
  const lost = !(await holds(game, seat.token));
  // Another tab may have taken a new seat meanwhile.
  if (lost && memoryOf(game.id)?.seat?.token === seat.token)
    remember(game, { seat: undefined, removed: true, watched: true });
}

/** A rematch knows the tokens of the game before. @param {Game} game */
async function findOldSeat(game) {
  const names = [...game.players.map((player) => player.name), ...game.invited];
  const likelihood = (/** @type {Memory} */ { rematchId }) => (rematchId === game.id ? 2 : rematchId ? 0 : 1);
  const earlier = memories()
    .filter((memory) => memory.game === game.game && names.every((name) => memory.names.includes(name)))
    .sort((a, b) => likelihood(b) - likelihood(a) || b.at - a.at)
    .flatMap(({ seat }) => (seat && names.includes(seat.name) ? [seat] : []));
  const distinct = new Map(earlier.map((seat) => [seat.token, seat]));
  for (const seat of [...distinct.values()].slice(0, MOST_TOKENS_TO_TRY)) {
    if (await holds(game, seat.token)) return remember(game, { seat, watched: false });
  }
}

/** @param {Game} game @param {string} [token] */
const holds = (game, token) =>
  get(`${pathOf(game)}/me`, token).then(
    () => true,
    (error) => (hasCode(error, "token-required") ? false : Promise.reject(error)),
  );
