/** @import { Member, Tournament } from "../api/types.js" */
import { RankHeadings } from "../club/rank-headings.js";
import { classes, html } from "../ui/html.js";
import { t } from "../words/index.js";

/** The first of the standings, and this member wherever they stand. @param {{ tournament: Tournament, most: number, me?: Member }} props */
export function Ranking({ tournament: { standings, game, rankBy }, most, me }) {
  const words = t.tournament;
  const withScore = rankBy === "places";
  const withPoints = game === "generala";
  const rows = standings
    .filter(({ member }, index) => index < most || member === me?.id)
    .map(
      ({ rank, member, name, played, score, points, withdrawn, finalPlace }) => html`
        <tr key=${member} class=${classes({ mine: member === me?.id, muted: withdrawn })}>
          <td>${rank}</td>
          <th scope="row">
            <div class="who">
              <bdi>${name}</bdi>
              ${(withdrawn || finalPlace) && html`<span class="tag">${withdrawn ? words.withdrawn : words.finalist}</span>`}
            </div>
          </th>
          <td class="minor">${played}</td>
          ${withScore && html`<td class="ranks">${score.toLocaleString(t.language, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}</td>`}
          ${withPoints && html`<td class=${classes({ ranks: !withScore })}>${points}</td>`}
        </tr>
      `,
    );
  return html`
    <table aria-label=${t.club.tabs.standings}>
      <thead>
        <tr>
          <${RankHeadings} />
          <th scope="col" class="minor">${t.club.played}</th>
          ${withScore && html`<th scope="col">${words.score}</th>`}
          ${withPoints && html`<th scope="col">${words.points}</th>`}
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  `;
}

/** Who has entered, before there is anything to rank. @param {{ tournament: Tournament }} props */
export function Entrants({ tournament: { standings } }) {
  const names = standings.filter(({ withdrawn }) => !withdrawn);
  return names.length === 0
    ? html`<p class="muted">${t.tournament.nobodyYet}</p>`
    : html`<ul class="entrants">${names.map(({ member, name }) => html`<li key=${member}><bdi>${name}</bdi></li>`)}</ul>`;
}
