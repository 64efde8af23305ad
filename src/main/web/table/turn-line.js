/** @import { Table } from "./types.js" */
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Clock } from "./clock.js";
import { Counter } from "./counter.js";
import { ranOutOfTime } from "./log.js";
import { playsFor } from "./memory.js";

/** Whose turn it is, and the clock. @param {{ table: Table, aside?: string }} props */
export function TurnLine({ table: { game, log, me, standingIn, movesFor }, aside }) {
  if (!game.turn) return null;
  const { player, deadline } = game.turn;
  const alone = game.players.filter((each) => playsFor(game, each.name)).length === 1;
  const { resigned, timeouts } = game.players.find(({ name }) => name === me) ?? {};
  const warning = resigned
    ? ranOutOfTime(log, me)
      ? t.youAreOut
      : t.youResigned
    : timeouts && t.yourTimeouts(timeouts);
  return html`
    <div class="turn-line">
      <${Counter} game=${game} name=${player} />
      <h2 aria-live="polite">${alone && playsFor(game, player) ? t.yourTurn : t.turnOf(player)}</h2>
      ${movesFor(player) && !playsFor(game, player) && html`<span class="tag">${t.club.standingIn}</span>`}
      ${game.access === "seats" && !me && !standingIn && html`<span class="tag">${t.watching}</span>`}
      ${aside && html`<span class="aside">${aside}</span>`}
      ${deadline && html`<${Clock} deadline=${deadline} />`}
    </div>
    ${Boolean(warning) && html`<p class="warning" role="status">${warning}</p>`}
  `;
}
