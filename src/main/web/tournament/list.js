/** @import { Schemas } from "../api/types.js" */
/** @import { ClubView } from "../club/types.js" */
import { ListEnd, usePages } from "../club/lists.js";
import { titlesOf } from "../club/new-game.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { dateOf, t } from "../words/index.js";
import { linkToTournament, stateOf } from "./follow.js";

/** @param {ClubView} view */
const useTournaments = ({ path, news }) =>
  usePages(`${path}/tournaments?limit=12`, "tournaments", news.rounds + news.entries);

/** All of a club's tournaments. @param {{ view: ClubView }} props */
export function Tournaments({ view }) {
  const words = t.tournament;
  useTitle(`${words.all} · ${view.club.name}`);
  const pages = useTournaments(view);
  return html`
    <div class="row spread">
      <h2>${words.all}</h2>
      ${view.me?.organiser && html`<a class="button primary" href=${linkToTournament(view.club.id, "new")}>${words.create}</a>`}
    </div>
    <section class="games tournaments stack">
      ${Boolean(pages.items?.length) && html`<${Cards} view=${view} tournaments=${pages.items} />`}
      <${ListEnd} pages=${pages} empty=${words.none} />
    </section>
  `;
}

/** Those of the latest that are not over, for the club's first page. @param {{ view: ClubView }} props */
export function OpenTournaments({ view }) {
  const open = useTournaments(view).items?.filter(({ status }) => status !== "finished") ?? [];
  return (
    open.length > 0 &&
    html`<section class="games tournaments"><h2>${t.tournament.all}</h2><${Cards} view=${view} tournaments=${open} /></section>`
  );
}

/** @param {{ view: ClubView, tournaments: Schemas["Tournament"][] }} props */
function Cards({ view, tournaments }) {
  const cards = tournaments.map(
    (each) => html`
      <li key=${each.id}>
        <a href=${linkToTournament(view.club.id, each.id)}>
          <strong><bdi>${each.name}</bdi></strong>
          <span class="muted">
            ${[titlesOf(view)[each.game], t.tournament.playerCount(each.playerCount), dateOf(Date.parse(each.createdAt))].join(" · ")}
          </span>
          <span class="state ${each.status}">${stateOf(each)}</span>
        </a>
      </li>
    `,
  );
  return html`<ul>${cards}</ul>`;
}
