/** @import { Schemas } from "../api/types.js" */
/** @import { ClubView } from "../club/types.js" */
import { fetchCsv } from "../club/csv.js";
import { ListEnd, usePages } from "../club/lists.js";
import { RankHeadings } from "../club/rank-headings.js";
import { Form } from "../ui/form.js";
import { useTicks, useTitle } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Margin } from "../ui/margin.js";
import { signed, t } from "../words/index.js";
import { linkToTrial, POLL_MS } from "./page.js";

const PAGE = 50;

/** The members' programs, each with a link to its report. A trial logs no event, so the page asks again. @param {{ view: ClubView }} props */
export function TrialRanking({ view: { club, path, me } }) {
  const words = t.trial;
  useTitle(`${words.programs} · ${club.name}`);
  const pages = usePages(`${path}/trials?limit=${PAGE}`, "standings", useTicks(POLL_MS));
  const rows = /** @type {Schemas["TrialStanding"][]} */ (pages.items ?? []).map(
    ({ rank, member, name, trial, attempts, skill, skillMargin }) => html`
      <tr key=${member} class=${classes({ mine: member === me?.id })}>
        <td>${rank}</td>
        <th scope="row"><a href=${linkToTrial(trial)}><bdi>${name}</bdi></a></th>
        <td>${attempts}</td>
        <td class="ranks">${signed(skill)}<${Margin} of=${skillMargin} /></td>
      </tr>
    `,
  );
  const table = html`
    <table aria-label=${words.programs}>
      <thead>
        <tr>
          <${RankHeadings} />
          <th scope="col">${words.attempts}</th>
          <th scope="col">${t.club.measures.skill}</th>
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  `;
  return html`
    <section class="standings panel stack">
      <h2>${words.programs}</h2>
      <p class="muted">${words.aboutRanking} ${t.club.aboutMeasures.skill}</p>
      ${rows.length > 0 && table}
      <${ListEnd} pages=${pages} empty=${words.noneYet} />
      <${Form} label=${t.club.download} action=${() => fetchCsv(`${path}/trials`, club.name, words.programs)} />
    </section>
  `;
}
