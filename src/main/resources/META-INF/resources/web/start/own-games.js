/** @import { Memory } from "../table/memory.js" */
import { useEffect, useState } from "preact/hooks";
import { get, hasCode } from "../api/request.js";
import { forget, linkTo, memories, memoryOf, remember } from "../table/memory.js";
import { useInterval } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Question } from "../ui/question.js";
import { dateOf, t } from "../words/index.js";

const REFRESH_MS = 20_000;

/** The unfinished first, and then the newest. A club lists its own. */
const ownGames = () =>
  memories()
    .filter((memory) => !memory.watched && !memory.club)
    .sort((a, b) => Number(a.status === "finished") - Number(b.status === "finished") || b.at - a.at);

/** One at a time, which keeps any number within the service's rate. @param {Memory[]} games @param {() => void} onNews */
async function refresh(games, onNews) {
  for (const { game, id } of games) {
    try {
      const now = await get(`${game}/${id}`);
      if (memoryOf(id)) remember(now);
    } catch (error) {
      if (!hasCode(error, "game-not-found")) return;
      forget(id);
    }
    onNews();
  }
}

/** @param {Memory} memory */
function stateOf({ status, winners, turn, seat }) {
  if (status === "finished" && winners) return t.winners(winners);
  if (status === "playing" && turn) return turn === seat?.name ? t.yourTurn : t.turnOf(turn);
  return t.statuses[status];
}

/** Every game that this browser has played, as it stands. */
export function OwnGames() {
  const [, redraw] = useState({});
  const [doomed, setDoomed] = useState(/** @type {Memory | undefined} */ (undefined));
  const refreshIf = (/** @type {(memory: Memory) => boolean} */ mayChange) =>
    refresh(ownGames().filter(mayChange), () => redraw({}));
  useEffect(() => void refreshIf((memory) => !memory.settled), []);
  useInterval(REFRESH_MS, () => refreshIf((memory) => memory.status !== "finished" && Boolean(memory.seat)));

  const links = ownGames().map((memory) => {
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
          <span class="state ${memory.status}">${stateOf(memory)}</span>
        </a>
        <button class="quiet" aria-label=${t.forgetWhich(title)} onClick=${() => setDoomed(memory)}><${Icon} name="close" /></button>
      </li>
    `;
  });
  return html`
    ${links.length > 0 && html`<section class="own games"><h2>${t.recent}</h2><ul>${links}</ul></section>`}
    ${
      doomed &&
      html`
        <${Question} title=${t.reallyForget} yes=${t.forget} onYes=${() => forget(doomed.id)} onClose=${() => setDoomed(undefined)}>
          <p>${doomed.seat && doomed.status !== "finished" ? t.forgettingLosesSeat : t.forgettingMeans}</p>
        <//>
      `
    }
  `;
}
