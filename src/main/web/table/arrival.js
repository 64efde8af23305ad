/** @import { Table } from "./types.js" */
import { useState } from "preact/hooks";
import { linkToClub } from "../club/memberships.js";
import { differsInAccents } from "../names.js";
import { keep, recall } from "../storage.js";
import { NameField, submits } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { useQuestion } from "../ui/question.js";
import { t } from "../words/index.js";
import { takeSeat } from "./club-seat.js";
import { isInClub, memberAt, memoryOf, remember } from "./memory.js";
import { join } from "./seat.js";

/** Gives up a seat, taken or kept, before the start. @param {Table} table @param {string} [to] the page to go to */
export async function leave({ act }, to) {
  const game = await act("resign");
  if (!game) return;
  remember(game, { seat: undefined, watched: true, removed: false });
  location.hash = to ?? linkToClub(memoryOf(game.id)?.club);
}

/** The way into a game that waits, or the reason that there is none. @param {{ table: Table }} props */
export function Arrival({ table }) {
  const { game, me, act } = table;
  const { seat } = memoryOf(game.id) ?? {};
  const { invited } = game;

  if (game.declined) {
    return html`
      <p class="callout" role="status">${game.host ? t.nobodyLeft : t.hostLeft}</p>
      ${seat && html`<button class="primary" onClick=${() => leave(table)}>${t.closeTable}</button>`}
    `;
  }
  if (seat && invited.includes(seat.name)) {
    const rematch = game.host ? t.asksForRematch(game.host) : t.rematchWithdrawn;
    return html`
      <p class="callout" role="status">${isInClub(game) ? t.club.invitesYou(game.host) : rematch}</p>
      <div class="row fill">
        <button class="primary" onClick=${() => act("players")}>${t.accept}</button>
        <button onClick=${() => leave(table)}>${t.decline}</button>
      </div>
    `;
  }
  const full = game.players.length >= game.maxPlayers;
  const mayJoin = !me && game.actions.includes("players") && invited.length === 0;
  const news = full ? t.tableFull : !me && !mayJoin && (isInClub(game) ? t.club.seatsKept : t.seatsKept);
  return html`
    ${news && html`<p class="callout" role="status">${news}</p>`}
    ${mayJoin && memberAt(game) && html`<button class="primary large" onClick=${() => takeSeat(table)}>${t.club.takeSeat}</button>`}
    ${mayJoin && !isInClub(game) && html`<${JoinForm} table=${table} />`}
  `;
}

/** The name cannot be changed while it is on its way. @param {{ table: Table }} props */
function JoinForm({ table: { game, run } }) {
  const [name, setName] = useState(recall("name", ""));
  const [sending, setSending] = useState(false);
  const { confirm, dialog } = useQuestion();

  async function sit() {
    const other = game.players.find((player) => differsInAccents(name, player.name));
    if (sending || (other && !(await confirm(t.seatedAlike(name.trim(), other.name))))) return;
    setSending(true);
    if (await run(() => join(game, name))) {
      keep("name", name);
      setName("");
    }
    setSending(false);
  }

  return html`
    <form class="row bottom" onSubmit=${submits(sit)}>
      <${NameField} label=${t.yourName} value=${name} onChange=${setName} readonly=${sending} required />
      <button class="primary">${t.join}</button>
    </form>
    ${dialog}
  `;
}
