/** @import { Tournament } from "../api/types.js" */
/** @import { ClubView } from "../club/types.js" */
/** @import { Loaded } from "../ui/hooks.js" */
import { useState } from "preact/hooks";
import { patch, post } from "../api/request.js";
import { fetchCsv } from "../club/csv.js";
import { Join } from "../club/join.js";
import { addressOf, amend, linkToClub, membershipOf } from "../club/memberships.js";
import { titlesOf } from "../club/new-game.js";
import { Invitation } from "../table/invitation.js";
import { Form } from "../ui/form.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure, reword } from "../ui/notice.js";
import { perTurn, t } from "../words/index.js";
import { Deletion, Desk, NextRound, withEnd } from "./desk.js";
import {
  isOpen,
  linkToTournament,
  standingOf,
  stateOf,
  tableOf,
  takesEntries,
  useTournament,
  useTurns,
} from "./follow.js";
import { Entrants, Ranking } from "./ranking.js";
import { Settings } from "./settings.js";
import { Tables } from "./tables.js";
import { noteTournament } from "./tie.js";
import { YourTable } from "./your-table.js";

const PAGE = 25;

/**
 * What the parts of a tournament's page are given.
 *
 * @typedef {object} Parts
 * @property {ClubView} view
 * @property {Tournament} tournament
 * @property {string} path its route
 * @property {(action: string, body?: object) => Promise<unknown>} act posts as the member, and reads it again
 * @property {(body: object) => Promise<unknown>} change the same for its settings
 */

/** One page for players, organisers and onlookers, each with what they can do. @param {{ view: ClubView, id: string }} props */
export function TournamentPage({ view, id }) {
  const { club, me, news, signed } = view;
  const words = t.tournament;
  const path = `${view.path}/tournaments/${id}`;
  const { loaded, tournament, gone, refresh } = useTournament(path, news, me?.organiser);
  const turns = useTurns(view, Boolean(me?.organiser) && tournament?.status === "playing");
  const own = tournament && tableOf(tournament, me);
  useTitle(own?.isDue ? `${words.table(own.number)} · ${tournament?.name}` : tournament?.name);
  noteTournament(club.id, tournament);
  if (!tournament) return html`<${Missing} view=${view} loaded=${loaded} gone=${gone} />`;

  /** @type {Parts["act"]} */
  const act = (action, body = {}) =>
    signed((token) => post(`${path}/${action}`, body, { token }))
      .catch(reword(words.refusals))
      .finally(refresh);
  /** @type {Parts["change"]} */
  const change = (body) => signed((token) => patch(path, body, token)).finally(refresh);
  const parts = { view, tournament, path, act, change };
  const runsIt = me?.organiser && tournament.status !== "finished";
  const started = tournament.schedule.length > 0;
  return html`
    <div class="tournament stack">
      <div>
        <h2><bdi>${tournament.name}</bdi></h2>
        <p class="progress" role="status">${stateOf(tournament)}</p>
      </div>
      <${Failure} loaded=${loaded} />
      <div class="halves">
        <div class="stack">
          <div aria-live="polite"><${Entry} ...${parts} /></div>
          ${runsIt && html`<${NextRound} key=${tournament.round} ...${parts} />`}
          ${me?.organiser && html`<${Desk} ...${parts} />`}
          ${started && html`<${Tables} key="tables ${tournament.schedule.length}" tournament=${tournament} me=${me} turns=${turns} />`}
          ${!started && html`<section class="panel stack"><h3>${words.playerCount(tournament.playerCount)}</h3><${Entrants} tournament=${tournament} /></section>`}
        </div>
        <div class="stack">
          ${started && html`<${Standings} ...${parts} />`}
          ${runsIt && html`<${Settings} ...${parts} />`}
          <${About} ...${parts} />
        </div>
      </div>
    </div>
  `;
}

/** In place of a tournament that has not come. @param {{ view: ClubView, loaded: Loaded<unknown>, gone?: boolean }} props */
export const Missing = ({ view, loaded, gone }) => html`
  <${Failure} loaded=${loaded} />
  ${!loaded.error && html`<p role="status">${gone ? t.refusals["tournament-not-found"] : t.loading}</p>`}
  ${gone && html`<p><a class="button" href=${linkToClub(view.club.id, "tournaments")}>${t.tournament.all}</a></p>`}
`;

/** This browser's part in it, or the way to one. @param {Parts} props */
function Entry({ view, tournament, act }) {
  const words = t.tournament;
  const { me } = view;
  const standing = standingOf(tournament, me);
  const enter = () => act("players").catch(reword({ "not-allowed": words.askToEnter }));
  const isOver = tournament.status === "finished";
  if (standing && (isOver || !standing.withdrawn)) return html`<${YourTable} tournament=${tournament} me=${me} />`;

  // One who left before their first table is not in the standings, but may come back.
  const hasLeft = Boolean(standing) || membershipOf(view.club.id)?.left === tournament.id;
  if (hasLeft ? isOver : !takesEntries(tournament)) return null;
  if (!isOpen(tournament) && !me?.organiser && !hasLeft) return html`<p class="callout">${words.askToEnter}</p>`;
  if (!me) return html`<${Join} view=${view} label=${words.joinAndEnter} onJoined=${enter} />`;
  return html`
    <${Form} label=${hasLeft ? words.enterAgain : words.enter} look=${me.organiser ? "" : "primary large"} action=${enter}>
      ${standing && html`<p class="callout">${words.youWithdrew}</p>`}
    <//>
  `;
}

/** @param {Parts} props */
function Standings({ view, tournament, path }) {
  const [most, setMost] = useState(PAGE);
  return html`
    <section class="standings panel stack">
      <h3>${t.club.tabs.standings}</h3>
      <${Ranking} tournament=${tournament} most=${most} me=${view.me} />
      ${tournament.standings.length > most && html`<button onClick=${() => setMost(most * 4)}>${t.club.more}</button>`}
      <${Form} label=${t.club.download} action=${() => fetchCsv(path, view.club.name, tournament.name)} />
    </section>
  `;
}

/** Its settings, its link and its board, and the ways out. @param {Parts} props */
function About(props) {
  const { view, tournament, act } = props;
  const words = t.tournament;
  const { id, game, rounds, tableSize, finalists, dicePolicy, turnSeconds, autoNext, advice, status } = tournament;
  const facts = [
    titlesOf(view)[game],
    words.format(rounds, tableSize),
    finalists > 0 && words.finalOf(finalists),
    words.dicePolicies[dicePolicy],
    turnSeconds && perTurn(turnSeconds),
    autoNext && words.startsItself,
    advice && words.withHints,
  ];
  const mayLeave = status !== "finished" && standingOf(tournament, view.me)?.withdrawn === false;
  const leave = () => act("withdraw").then(() => amend(view.club.id, { left: id }));
  return html`
    <section class="panel stack">
      <h3>${words.about}</h3>
      <p>${facts.filter(Boolean).join(" · ")}</p>
      <p class="muted small">${words.aboutRankings[tournament.rankBy]} ${finalists > 0 && words.aboutFinal}</p>
      <${Invitation} link=${addressOf(view.club.id, "tournaments", id)} label=${words.link} />
      <a class="button" href=${linkToTournament(view.club.id, id, "board")}>${words.board}</a>
      ${mayLeave && html`<${Form} label=${words.leaving.yes} look="danger" question=${withEnd(words.leaving, tournament, view.me)} action=${leave} />`}
      ${view.me?.organiser && html`<${Deletion} ...${props} />`}
    </section>
  `;
}
