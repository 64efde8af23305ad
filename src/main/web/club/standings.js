/** @import { Schemas } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { keep, recall } from "../storage.js";
import { Choices, NumberField, TextField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { useTitle } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Margin } from "../ui/margin.js";
import { percent, signed, t, tenths, timeZone } from "../words/index.js";
import { fetchCsv } from "./csv.js";
import { ListEnd, useLive, usePages } from "./lists.js";
import { linkToClub, read } from "./memberships.js";
import { titlesOf } from "./new-game.js";
import { RankHeadings } from "./rank-headings.js";

const PAGE = 25;

/** @typedef {Schemas["Standing"]} Standing */
/** @typedef {keyof typeof t.club.measures} Measure */

/** @type {Record<Measure, (standing: Standing) => unknown>} */
const FIGURES = {
  wins: ({ wins }) => wins,
  winRate: ({ winRate }) => winRate !== undefined && percent(winRate),
  mean: ({ mean }) => mean !== undefined && tenths(mean),
  best: ({ best }) => best,
  skill: ({ skill, skillMargin }) => skill !== undefined && html`${signed(skill)}<${Margin} of=${skillMargin} />`,
};

/** @param {{ view: ClubView }} props */
export function Standings({ view }) {
  const { club, path, me, news } = view;
  const words = t.club;
  useTitle(`${words.tabs.standings} · ${club.name}`);
  const [choice, setChoice] = useState(recall("standings", { game: "generala", by: /** @type {Measure} */ ("wins") }));
  const [days, setDays] = useState({ from: "", to: "" });
  const [minGames, setMinGames] = useState(/** @type {number | undefined} */ (undefined));
  const choose = (/** @type {keyof typeof choice} */ field) => (/** @type {string} */ value) => {
    keep("standings", { ...choice, [field]: value });
    setChoice({ ...choice, [field]: value });
  };
  const { game } = choice;
  const measures = /** @type {Measure[]} */ (game === "generala" ? Object.keys(FIGURES) : ["wins", "winRate"]);
  const offered = Object.fromEntries(measures.map((measure) => [measure, words.measures[measure]]));
  const by = measures.includes(choice.by) ? choice.by : "wins";
  const filters = {
    game,
    by,
    ...days,
    timeZone: (days.from || days.to) && timeZone(),
    minGames: String(minGames ?? ""),
  };
  const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  const pages = usePages(`${path}/standings?${query}&limit=${PAGE}`, "standings", news.results);
  const listed = pages.items?.find(({ member }) => member === me?.id);
  const ownPath = `${path}/standings?${query}&member=${me?.id}`;
  const further = useLive(Boolean(me && pages.more && !listed) && ownPath, news.results, () => read(ownPath));
  /** @type {Standing | undefined} */
  const own = listed ?? further.value?.standings[0];

  const download = () =>
    fetchCsv(`${path}/standings?${query}`, club.name, titlesOf(view)[game] ?? game, words.measures[by]);

  /** @param {keyof typeof days} end */
  const day = (end) => html`
    <${TextField} type="date" max="9999-12-31" label=${words[end]} value=${days[end]}
      onChange=${(/** @type {string} */ date) => setDays({ ...days, [end]: date })} />
  `;
  return html`
    <section class="standings panel stack">
      <div class="filters">
        <${Choices} label=${words.game} value=${game} options=${titlesOf(view)} onChange=${choose("game")} />
        <${Choices} label=${words.rankBy} value=${by} options=${offered} onChange=${choose("by")} />
      </div>
      <p class="muted">${words.aboutMeasures[by]}</p>
      ${own && html`<p class="own-rank"><b>${t.records.yourRank(own.rank)}</b> · ${words.measures[by]} ${FIGURES[by](own)}</p>`}
      ${Boolean(pages.items?.length) && html`<${Ranking} view=${view} standings=${pages.items} measures=${measures} by=${by} />`}
      <${ListEnd} pages=${pages} empty=${words.noStandings} />
      <details>
        <summary>${words.period} ${(days.from || days.to || Boolean(minGames)) && html`<span class="tag">${t.changed}</span>`}</summary>
        <div class="columns">${day("from")}${day("to")}</div>
        <${NumberField} label=${t.records.minGames} value=${minGames} onChange=${setMinGames} />
      </details>
      <${Form} label=${words.download} action=${download} />
      <a class="button" href=${linkToClub(club.id, "results")}>${me?.organiser ? t.records.toManage : t.records.title}</a>
      <p><a href=${linkToClub(club.id, "trials")}>${t.trial.toRanking}</a></p>
    </section>
  `;
}

/** A phone shows only the figure that ranks. @param {{ view: ClubView, standings: Standing[], measures: Measure[], by: Measure }} props */
function Ranking({ view: { club, me }, standings, measures, by }) {
  const words = t.club;
  const look = (/** @type {Measure} */ measure) => (measure === by ? "ranks" : "minor");
  const rows = standings.map(
    (standing) => html`
      <tr key=${standing.member} class=${classes({ mine: standing.member === me?.id })}>
        <td>${standing.rank}</td>
        <th scope="row"><a href=${linkToClub(club.id, "members", standing.member)}><bdi>${standing.name}</bdi></a></th>
        <td>${standing.played}</td>
        ${measures.map((measure) => html`<td class=${look(measure)}>${FIGURES[measure](standing)}</td>`)}
      </tr>
    `,
  );
  return html`
    <table aria-label=${words.tabs.standings}>
      <thead>
        <tr>
          <${RankHeadings} />
          <th scope="col">${words.played}</th>
          ${measures.map((measure) => html`<th scope="col" class=${look(measure)}>${words.measures[measure]}</th>`)}
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  `;
}
