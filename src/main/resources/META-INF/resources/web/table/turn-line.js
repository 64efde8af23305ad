/** @import { Table } from "./types.js" */
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Clock } from "./clock.js";
import { Counter } from "./counter.js";
import { playsFor } from "./memory.js";

/** Whose turn it is, and the clock. @param {{ table: Table, aside?: string }} props */
export function TurnLine({ table: { game, me, standingIn, movesFor }, aside }) {
  if (!game.turn) return null;
  const { player, deadline } = game.turn;
  const alone = game.players.filter((each) => playsFor(game, each.name)).length === 1;
  return html`
    <div class="turn-line">
      <${Counter} game=${game} name=${player} />
      <h2 aria-live="polite">${alone && playsFor(game, player) ? t.yourTurn : t.turnOf(player)}</h2>
      ${movesFor(player) && !playsFor(game, player) && html`<span class="tag">${t.club.standingIn}</span>`}
      ${game.access === "seats" && !me && !standingIn && html`<span class="tag">${t.watching}</span>`}
      ${aside && html`<span class="aside">${aside}</span>`}
      ${deadline && html`<${Clock} deadline=${deadline} />`}
    </div>
  `;
}
