/** @import { Game } from "../api/types.js" */
/** @import { Memory } from "../table/memory.js" */
import { useEffect, useState } from "preact/hooks";
import { get, hasCode, unlessOutage } from "../api/request.js";
import { forget, linkTo, memories, memoryOf, remember } from "../table/memory.js";
import { giveUp } from "../table/seat.js";
import { useAttempt, useInterval } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { useQuestion } from "../ui/question.js";
import { dateOf, t } from "../words/index.js";

const REFRESH_MS = 10_000;
/** More would push the way to a new game off a phone's screen. */
const SHOWN = 3;
/** So many of the latest finished games are watched for a rematch. */
const RECENT = 3;

/** @param {Memory} memory */
const isInvited = ({ seat, invited = [], declined }) => !declined && invited.some((name) => name === seat?.name);

/** @param {Memory} memory */
const urgencyOf = (memory) =>
  memory.status === "finished" ? 0 : isInvited(memory) || (memory.seat && memory.turn === memory.seat.name) ? 2 : 1;

/** Those that wait for this player first, then the other unfinished ones, and the newest of each. A club lists its own. */
const ownGames = () =>
  memories()
    .filter((memory) => !memory.watched && !memory.club)
    .sort((a, b) => urgencyOf(b) - urgencyOf(a) || b.at - a.at);

/** Those in which someone else may do something. */
function sharedGames() {
  const shared = ownGames().filter(({ seat }) => seat);
  const finished = shared.filter(({ status }) => status === "finished");
  return shared.filter((memory) => finished.indexOf(memory) < RECENT);
}

/** Lists a rematch that keeps a seat for this player. @param {Game} game */
async function findRequest({ id, game, rematchId }) {
  const seat = memoryOf(id)?.seat;
  if (!seat || !rematchId || memoryOf(rematchId)?.seat) return;
  /** @type {Game | undefined} */
  const next = await get(`${game}/${rematchId}`).catch(unlessOutage);
  if (next?.invited.includes(seat.name) && !next.declined) remember(next, { seat, watched: false });
}

/** One at a time, which keeps any number within the service's rate. @param {Iterable<Memory>} games @param {() => void} onNews */
async function refresh(games, onNews) {
  for (const { game, id } of games) {
    try {
      /** @type {Game} */
      const now = await get(`${game}/${id}`);
      const { seat } = memoryOf(id) ?? {};
      const wanted = [...now.players.map(({ name }) => name), ...(now.declined ? [] : now.invited)];
      const isLeftOut = seat && !wanted.includes(seat.name);
      if (memoryOf(id)) remember(now, isLeftOut ? { watched: true } : {});
      await findRequest(now);
    } catch (error) {
      if (!hasCode(error, "game-not-found")) return;
      forget(id);
    }
    onNews();
  }
}

/** @param {Memory} memory */
function stateOf(memory) {
  const { status, winners, turn, seat, host, declined } = memory;
  if (declined) return t.nobodyLeft;
  if (isInvited(memory)) return host ? t.asksForRematch(host) : t.invited;
  if (status === "finished" && winners) return t.winners(winners);
  if (status === "playing" && turn) return turn === seat?.name ? t.yourTurn : t.turnOf(turn);
  return t.statuses[status];
}

/** Every game that this browser has played, as it stands. */
export function OwnGames() {
  const [, redraw] = useState({});
  const [showsAll, setShowsAll] = useState(false);
  const { confirm, dialog } = useQuestion();
  const { attempt, slow, error, dismiss } = useAttempt();
  const onNews = () => redraw({});
  useEffect(
    () => void refresh(new Set([...sharedGames(), ...ownGames().filter(({ settled }) => !settled)]), onNews),
    [],
  );
  useInterval(REFRESH_MS, () => refresh(sharedGames(), onNews));

  /** A seat is given up first, or the others would wait for it for ever. @param {Memory} memory */
  async function discard({ game, id, seat, status }) {
    const hasSeat = seat && status !== "finished";
    const text = hasSeat ? t.forgettingLosesSeat : t.forgettingMeans;
    if (!(await confirm({ title: t.reallyForget, text, yes: hasSeat ? t.leaveAndForget : t.forget }))) return;
    await attempt(async () => (hasSeat ? giveUp({ game, id }) : forget(id)));
  }

  const games = ownGames();
  const links = games.slice(0, showsAll ? undefined : SHOWN).map((memory) => {
    const title = `${t[memory.game].title} · ${dateOf(memory.at)}`;
    const scores = memory.status === "waiting" ? [] : (memory.scores ?? []);
    const players = memory.names.map(
      (name, seat) => html`${seat > 0 && " · "}<bdi>${name}</bdi>${"\u00a0"}<b>${scores[seat]}</b>`,
    );
    return html`
      <li key=${memory.id}>
        <a href=${linkTo(memory, memory.pad)}>
          <strong>${title}</strong>
          <span class="muted">${players}</span>
          <span class="state ${isInvited(memory) ? "playing" : memory.status}" aria-live="polite">${stateOf(memory)}</span>
        </a>
        <button class="quiet" aria-label=${t.forgetWhich(title)} onClick=${() => discard(memory)}><${Icon} name="close" /></button>
      </li>
    `;
  });
  return html`
    ${
      links.length > 0 &&
      html`
        <section class="own games">
          <div class="row spread">
            <h2>${t.recent}</h2>
            ${games.length > links.length && html`<button class="quiet" onClick=${() => setShowsAll(true)}>${t.showAll(games.length)}</button>`}
          </div>
          <ul>${links}</ul>
        </section>
      `
    }
    ${dialog}
    ${(slow || Boolean(error)) && html`<${Notice} slow=${slow} error=${error} dismiss=${dismiss} />`}
  `;
}
