/** @import { Member, Tournament } from "../api/types.js" */
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { nameOfRound, standingOf, tableOf, tablesLeft } from "./follow.js";
import { linkToTable } from "./tables.js";

/** Where an entrant plays now, or what they wait for. @param {{ tournament: Tournament, me: Member }} props */
export function YourTable({ tournament, me }) {
  const words = t.tournament;
  const table = tableOf(tournament, me);
  if (!table?.isDue) return html`<p class="callout">${waitOf(tournament, me)}</p>`;
  const others = table.players.filter((_, seat) => table.members[seat] !== me.id);
  return html`
    <section class="your-table felt stack centred">
      <p class="muted">${words.yourTable} · ${nameOfRound(tournament, tournament.round)}</p>
      <h2>${words.table(table.number)}</h2>
      <ul class="opponents" aria-label=${words.opponents}>${others.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ul>
      <a class="button primary large" href=${linkToTable(tournament, table)}>${words.goToTable}</a>
    </section>
  `;
}

/** @param {Tournament} tournament @param {Member} me */
function waitOf(tournament, me) {
  const { round, rounds, finalists, status } = tournament;
  const words = t.tournament;
  const rank = standingOf(tournament, me)?.rank ?? 0;
  if (status === "finished") return words.finishedAs(rank, tournament.standings.length);
  if (round === 0) return words.entered;
  if (round < rounds && tableOf(tournament, me)?.status === "playing") return words.fromNextRound;
  if (round > rounds) return words.finalIsOn;
  if (round === rounds)
    return finalists > 0 ? words.finalFollows(finalists) : words.stillPlaying(tablesLeft(tournament));
  return tableOf(tournament, me) ? words.tableDone : words.fromNextRound;
}
