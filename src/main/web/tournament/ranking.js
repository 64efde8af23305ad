/** @import { Member, Tournament } from "../api/types.js" */
import { RankHeadings } from "../club/rank-headings.js";
import { classes, html } from "../ui/html.js";
import { t } from "../words/index.js";
import { finalOf } from "./final.js";

/** The first of the standings, and this member wherever they stand. @param {{ tournament: Tournament, most: number, me?: Member }} props */
export function Ranking({ tournament, most, me }) {
  const { standings, game, rankBy } = tournament;
  const { seated, tied } = finalOf(tournament);
  const words = t.tournament;
  const withScore = rankBy === "places";
  const withPoints = game === "generala";
  /** @param {Tournament["standings"][number]} standing */
  const tagsOf = (standing) =>
    [
      standing.withdrawn && words.withdrawn,
      seated.includes(standing) && words.finalist,
      tied.includes(standing) && words.tied,
    ]
      .filter(Boolean)
      .map((tag) => html`<span class="tag">${tag}</span>`);
  const rows = standings
    .filter(({ member }, index) => index < most || member === me?.id)
    .map((standing) => {
      const { rank, member, name, played, score, points, withdrawn } = standing;
      return html`
        <tr key=${member} class=${classes({ mine: member === me?.id, muted: withdrawn })}>
          <td>${rank}</td>
          <th scope="row">
            <div class="who">
              <bdi>${name}</bdi>
              ${tagsOf(standing)}
            </div>
          </th>
          <td class="minor">${played}</td>
          ${withScore && html`<td class="ranks">${score.toLocaleString(t.language, { minimumFractionDigits: 2, maximumFractionDigits: 2 })}</td>`}
          ${withPoints && html`<td class=${classes({ ranks: !withScore })}>${points}</td>`}
        </tr>
      `;
    });
  return html`
    ${tied.length > 0 && html`<p class="tie-note">${words.aboutTie}</p>`}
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
