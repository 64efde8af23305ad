/** @import { ClubGame, Member } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useEffect, useState } from "preact/hooks";
import { unlessOutage } from "../api/request.js";
import { Clock, setClock } from "../table/clock.js";
import { linkTo } from "../table/memory.js";
import { OpenTournaments } from "../tournament/list.js";
import { useTitle } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { dateOf, t } from "../words/index.js";
import { ClubLink } from "./about.js";
import { Join } from "./join.js";
import { LARGEST_PAGE, ListEnd, readPages, useLive, usePages } from "./lists.js";
import { linkToClub } from "./memberships.js";
import { RecoveryLink } from "./recovery.js";

/** The longest that the lists take to follow a change, such as one made just before this screen was opened. */
const LAG_MS = 2000;

/** @param {ClubGame} game @param {Member} [me] */
const isSeated = (game, me) => game.players.some(({ member }) => member === me?.id);

/** A member's unfinished games, by what they ask of them. @param {string} path the club's @param {Member} me */
export async function readOwnGames(path, me) {
  /** @param {string} status @returns {Promise<ClubGame[]>} */
  const read = async (status) =>
    (await readPages(`${path}/games?player=${me.id}&status=${status}&limit=${LARGEST_PAGE}`, "games", Infinity)).items;
  const [playing, unstarted] = await Promise.all([read("playing"), read("waiting")]);
  const waiting = unstarted.filter((game) => !game.declined);
  const isOut = (/** @type {ClubGame} */ game) => game.players.some((each) => each.member === me.id && each.resigned);
  return {
    turns: playing.filter(({ turn }) => turn?.member === me.id),
    invitations: waiting.filter((game) => !isSeated(game, me)),
    declined: unstarted.filter((game) => game.declined),
    others: [
      ...playing.filter((game) => game.turn?.member !== me.id && !isOut(game)),
      ...waiting.filter((game) => isSeated(game, me)),
    ],
  };
}

/** What waits for this member, and then everything that the club plays. @param {{ view: ClubView }} props */
export function Games({ view }) {
  const { club, path, me, news, ownGames } = view;
  const words = t.club;
  const [lag, setLag] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setLag(1), LAG_MS);
    return () => clearTimeout(timer);
  }, []);
  const own = useLive(me?.id ?? false, news.own + lag, async () => {
    const games = await readOwnGames(path, /** @type {Member} */ (me));
    for (const { id } of Object.values(games).flat()) ownGames.add(id);
    if (games.turns.some(({ turn }) => turn?.deadline)) await setClock().catch(unlessOutage);
    return games;
  });
  const waiting = usePages(`${path}/games?status=waiting`, "games", news.games + lag);
  const all = usePages(`${path}/games?limit=12`, "games", news.games + lag);
  const { turns = [], invitations = [], declined = [], others = [] } = own.value ?? {};
  const open = (waiting.items ?? []).filter((game) => game.open && !isSeated(game, me));
  const due = turns.length + invitations.length;
  useTitle(due > 0 ? `(${due}) ${turns.length > 0 ? t.yourTurn : words.invitations} · ${club.name}` : club.name);

  /** @param {string} name @param {string} title @param {ClubGame[]} games @param {(game: ClubGame) => unknown} state */
  const group = (name, title, games, state) =>
    games.length > 0 &&
    html`<section class="games ${name}"><h2>${title}</h2><${Cards} games=${games} state=${state} /></section>`;
  const tournaments = html`<a class="button" href=${linkToClub(club.id, "tournaments")}>${t.tournament.all}</a>`;
  const member = html`
    <${RecoveryLink} view=${view} />
    <div class="row spread">
      <p class="due" role="status">${own.value && (words.due(turns.length, invitations.length, declined.length) || words.nothingDue)}</p>
      <div class="row">
        ${tournaments}
        <a class="button primary" href=${linkToClub(club.id, "new")}>${words.newGame}</a>
      </div>
    </div>
    <${OpenTournaments} view=${view} />
    <${Failure} loaded=${own} />
    ${group("turns", t.yourTurn, turns, ({ turn }) => html`${t.yourTurn}${turn?.deadline && html`<${Clock} deadline=${turn.deadline} />`}`)}
    ${group("invitations", words.invitations, invitations, () => words.invitesYou())}
    ${group("declined", t.declined, declined, () => t.nobodyLeft)}
    ${group("others", words.waitingForOthers, others, (game) => (game.turn ? t.turnOf(game.turn.player) : stateOf(game)))}
    ${group("open-tables", t.openTables, open, () => words.takeSeat)}
    ${club.memberCount === 1 && html`<${ClubLink} view=${view} />`}
  `;
  return html`
    ${me ? member : html`<${Join} view=${view} /><${OpenTournaments} view=${view} /><p>${tournaments}</p>`}
    <section class="games all stack">
      <h2>${words.allGames}</h2>
      ${Boolean(all.items?.length) && html`<${Cards} games=${all.items} state=${stateOf} />`}
      <${ListEnd} pages=${all} empty=${words.noGames} />
    </section>
  `;
}

/** @param {ClubGame} game */
function stateOf({ status, winners, invited, declined }) {
  if (declined) return t.declined;
  if (status === "finished") return t.winners(winners);
  return status === "waiting" && invited.length > 0 ? t.club.waitsFor(invited) : t.statuses[status];
}

/** @param {{ games: ClubGame[], state: (game: ClubGame) => unknown }} props */
function Cards({ games, state }) {
  /** @type {Record<string, { title: string }>} */
  const kinds = { generala: t.generala, oca: t.oca };
  const cards = games.map(
    (game) => html`
      <li key=${game.id}>
        <a href=${linkTo(game)}>
          <strong>${kinds[game.game]?.title} · ${dateOf(Date.parse(game.createdAt))}</strong>
          ${!game.rated && html`<span class="tag">${t.club.unrated}</span>`}
          <span class="muted">${game.players.map(({ name, total }, seat) => html`${seat > 0 && " · "}<bdi>${name}</bdi>${total !== undefined && `\u00a0${total}`}`)}</span>
          <span class=${classes({ state: true, [game.status]: true })}>${state(game)}</span>
        </a>
      </li>
    `,
  );
  return html`<ul>${cards}</ul>`;
}
