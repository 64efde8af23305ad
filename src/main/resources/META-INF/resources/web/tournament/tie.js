// A game knows nothing of its tournament, so its page looks for it in the schedules of the likely ones.
/** @import { Game, Schemas, Tournament } from "../api/types.js" */
import { get, unlessOutage } from "../api/request.js";
import { memberIn } from "../club/memberships.js";
import { useClubStream, useNews } from "../club/news.js";
import { memoryOf } from "../table/memory.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { linkToTournament, stateOf, tableOf, useTournament } from "./follow.js";
import { YourTable } from "./your-table.js";

const MOST_TO_TRY = 3;

/**
 * A game's place in a tournament.
 *
 * @typedef {object} Tie
 * @property {string} club its id
 * @property {string} id the tournament's
 * @property {string} name the tournament's
 * @property {number} number the table's
 */

/** @type {{ club: string, tournament?: Tournament } | undefined} */
let lastSeen;

/** Spares the search for a game that is opened from this tournament, also for someone outside its club. @param {string} club @param {Tournament} [tournament] none once it is deleted */
export const noteTournament = (club, tournament) => void (lastSeen = { club, tournament });

/** @param {string} club @param {Tournament} tournament @param {Game} game @returns {Tie | undefined} */
function tieIn(club, { id, name, schedule }, game) {
  const numbers = schedule.map(({ tables }) => tables.findIndex(({ gameId }) => gameId === game.id) + 1);
  const number = numbers.find(Boolean);
  return number ? { club, id, name, number } : undefined;
}

/** @param {string} club @param {Game} game */
async function search(club, game) {
  /** @type {Schemas["TournamentList"]} */
  const { tournaments } = await get(`clubs/${club}/tournaments`);
  const likely = tournaments
    .filter(
      (each) => each.game === game.game && Date.parse(each.createdAt) <= Date.parse(game.createdAt) && each.round > 0,
    )
    .toSorted((a, b) => Number(b.status === "playing") - Number(a.status === "playing"));
  for (const { id } of likely.slice(0, MOST_TO_TRY)) {
    const tie = tieIn(club, await get(`clubs/${club}/tournaments/${id}`), game);
    if (tie) return tie;
  }
  return undefined;
}

/** @param {Game} [game] */
export function useTie(game) {
  const known = game && lastSeen?.tournament && tieIn(lastSeen.club, lastSeen.tournament, game);
  const club = (game?.rated && !known && memoryOf(game.id)?.club) || "";
  // A round enters the schedule after its games have started, so the end of the game asks again.
  const found = useLoaded(Boolean(club) && `${club} ${game?.status}`, () =>
    search(club, /** @type {Game} */ (game)).catch(unlessOutage),
  );
  return known ?? found.last;
}

/** Above a finished table: where this member plays next, as soon as that is drawn. @param {{ tie: Tie, gameId: string }} props */
export function NextTable({ tie: { club, id }, gameId }) {
  const { news, tell } = useNews();
  const { value } = useLoaded(club, () => get(`clubs/${club}`));
  useClubStream(club, value?.lastSeq, tell);
  const { tournament } = useTournament(`clubs/${club}/tournaments/${id}`, news);
  const me = memberIn(club);
  const table = tournament && tableOf(tournament, me);
  if (tournament) noteTournament(club, tournament);
  const isDue = table && table.status !== "finished" && table.gameId !== gameId;
  return html`
    <div class="next-table" aria-live="polite">
      ${
        isDue
          ? html`<${YourTable} tournament=${tournament} me=${me} />`
          : html`
              <p class="callout row spread">
                <span>${tournament && stateOf(tournament)}</span>
                <a href=${linkToTournament(club, id)}>${t.tournament.back}</a>
              </p>
            `
      }
    </div>
  `;
}
