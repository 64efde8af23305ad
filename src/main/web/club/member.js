/** @import { Member, Schemas } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { hasCode } from "../api/request.js";
import { Choices } from "../ui/fields.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { dateOf, signed, t } from "../words/index.js";
import { ListEnd, useLive, usePages } from "./lists.js";
import { Manage } from "./manage.js";
import { Tags } from "./members.js";
import { linkToClub, read } from "./memberships.js";
import { titlesOf } from "./new-game.js";
import { SkillChart } from "./skill-chart.js";

const PAGE = 20;

/** One member: their history, and what this browser may do about them. @param {{ view: ClubView, id: string }} props */
export function MemberPage({ view, id }) {
  const { club, path, me, news } = view;
  const loaded = useLive(id, news.members, () => /** @type {Promise<Member>} */ (read(`${path}/members/${id}`)));
  const member = loaded.value;
  const gone = hasCode(loaded.error, "member-not-found");
  useTitle(member && !gone ? `${member.name} · ${club.name}` : club.name);
  if (gone) return html`<p class="callout" role="status">${t.refusals["member-not-found"]}</p>`;
  if (!member) return loaded.error ? html`<${Failure} loaded=${loaded} />` : html`<p role="status">${t.loading}</p>`;
  return html`
    <div class="member-head row"><h2><bdi>${member.name}</bdi></h2><${Tags} view=${view} member=${member} /></div>
    <div class="halves">
      <${History} view=${view} member=${member} />
      ${(me?.organiser || me?.id === member.id) && html`<${Manage} view=${view} member=${member} />`}
    </div>
  `;
}

/** @param {{ view: ClubView, member: Member }} props */
function History({ view, member }) {
  const words = t.club;
  const [game, setGame] = useState("generala");
  const pages = usePages(
    `${view.path}/members/${member.id}/results?game=${game}&limit=${PAGE}`,
    "results",
    view.news.results,
  );
  /** @type {Schemas["MemberResult"][]} */
  const results = pages.items ?? [];
  const rows = results.map(
    (result) => html`
      <li key=${result.gameId}>
        <a href=${result.recorded ? linkToClub(view.club.id, "results") : `#/${result.game}/${result.gameId}`}>
          <span class="grow">
            ${dateOf(Date.parse(result.finishedAt))}
            ${result.recorded && html`<small class="muted">${t.records.recorded}</small>`}
            ${result.skill !== undefined && html`<small class="muted">${words.measures.skill} ${signed(result.skill)}</small>`}
          </span>
          ${result.won && html`<span class="tag">${words.won}</span>`}
          ${result.total !== undefined && html`<b>${t.generala.inPoints(result.total)}</b>`}
        </a>
      </li>
    `,
  );
  return html`
    <section class="history panel stack">
      <h3>${words.history}</h3>
      <${Choices} label=${words.game} value=${game} options=${titlesOf(view)} onChange=${setGame} />
      <${SkillChart} results=${results} />
      ${rows.length > 0 && html`<ol class="list links">${rows}</ol>`}
      <${ListEnd} pages=${pages} empty=${words.noResults} />
    </section>
  `;
}
