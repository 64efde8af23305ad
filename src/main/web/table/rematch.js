// A finished game names its rematch, but only that game says how the request stands.
/** @import { Game } from "../api/types.js" */
/** @import { Table } from "./types.js" */
import { get, hasCode, post, unlessOutage } from "../api/request.js";
import { useLive, useReads } from "../club/lists.js";
import { useInterval } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { leave } from "./arrival.js";
import { enter, forget, linkTo, memberAt, memoryOf } from "./memory.js";

/** A finished game's stream ends, so the page has to ask. */
const POLL_MS = 3000;

/** @param {string} path @returns {Promise<{ next?: Game }>} without one that is deleted */
const readRematch = (path) =>
  get(path).then(
    (next) => ({ next }),
    (error) => (hasCode(error, "game-not-found") ? {} : Promise.reject(error)),
  );

/** Asking for a rematch, answering a request, or the way to one that is on. @param {{ table: Table }} props */
export function Rematch({ table: { game, me, act, run, signed, poll } }) {
  const [reads, refresh] = useReads();
  const path = game.rematchId ? `${game.game}/${game.rematchId}` : false;
  const loaded = useLive(path, reads, () => readRematch(String(path)));
  const { next } = loaded.value ?? {};
  const isOffered = game.actions.includes("rematch");
  useInterval(isOffered && (!next || next.status === "waiting") && POLL_MS, () => {
    poll();
    refresh();
  });

  // A club's next game has the member's present name.
  const isMe = (/** @type {string} */ name) => name === (memberAt(game)?.name ?? me);
  const isInvited = next?.invited.some(isMe);
  const isSeated = next?.players.some(({ name }) => isMe(name));
  const giveUpSeat = () => signed((token) => post(`${path}/resign`, {}, { token }));

  async function decline() {
    if (await run(giveUpSeat)) forget(game.rematchId ?? "");
    refresh();
  }

  async function ask() {
    if (next?.declined && (isInvited || isSeated)) {
      // Otherwise that table would wait in this player's lists for ever.
      await run(() => giveUpSeat().catch((error) => unlessOutage(error) ?? game));
      forget(next.id);
    }
    const made = await act("rematch", { lobby: game.access === "seats" });
    const { seat, pad, club, standsIn } = memoryOf(game.id) ?? {};
    if (made) enter(made, { seat, pad, club, standsIn, follows: game.id });
  }

  if (path && !loaded.value) return html`<${Failure} loaded=${loaded} />`;
  if (!next || next.declined) {
    return html`
      ${path && html`<p class="news">${next?.host ? t.rematchDeclined : t.rematchOff}</p>`}
      ${isOffered && (game.access === "open" || me) && html`<button class="primary" onClick=${ask}>${t.rematch}</button>`}
    `;
  }
  if (isInvited) {
    return html`
      <p class="news">${next.host ? t.asksForRematch(next.host) : t.rematchWithdrawn}</p>
      <button class="primary" onClick=${ask}>${t.joinRematch}</button>
      <button onClick=${decline}>${t.decline}</button>
    `;
  }
  return isSeated || game.access === "open"
    ? html`<button class="primary" onClick=${ask}>${t.goToRematch}</button>`
    : html`<a class="button primary" href=${linkTo(next)}>${t.watchRematch}</a>`;
}

/** At a rematch that was declined, a request that was made since takes the place of its children. @param {{ table: Table, children: unknown }} props */
export function LaterRequest({ table, children }) {
  const { game } = table;
  const { follows } = memoryOf(game.id) ?? {};
  const [reads, refresh] = useReads();
  useInterval(Boolean(follows) && POLL_MS, refresh);
  const { value } = useLive(follows ?? false, reads, async () => {
    /** @type {Game} */
    const { rematchId } = await get(`${game.game}/${follows}`);
    return rematchId === game.id ? { next: undefined } : readRematch(`${game.game}/${rematchId}`);
  });
  const { next } = value ?? {};
  if (!next?.host || next.status !== "waiting" || next.declined) return children;
  return html`
    <p class="callout" role="status">${t.asksForRematch(next.host)}</p>
    <button class="primary" onClick=${() => leave(table, linkTo(next))}>${t.goToRematch}</button>
  `;
}
