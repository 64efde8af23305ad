// A game names its tournament, whose schedule says which table it is.
/** @import { Game, Tournament } from "../api/types.js" */
import { unlessOutage } from "../api/request.js";
import { memberIn, read } from "../club/memberships.js";
import { useClubStream, useNews } from "../club/news.js";
import { memoryOf } from "../table/memory.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { linkToTournament, readTournament, stateOf, tableOf, useTournament } from "./follow.js";
import { YourTable } from "./your-table.js";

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

/** A game that is opened from this tournament then needs no read, and has a way back for someone outside its club too. @param {string} club @param {Tournament} [tournament] none once it is deleted */
export const noteTournament = (club, tournament) => void (lastSeen = { club, tournament });

/** @param {string} club @param {Tournament} tournament @param {Game} game @returns {Tie | undefined} */
function tieIn(club, { id, name, schedule }, game) {
  const numbers = schedule.map(({ tables }) => tables.findIndex(({ gameId }) => gameId === game.id) + 1);
  const number = numbers.find(Boolean);
  return number ? { club, id, name, number } : undefined;
}

/** @param {Game} [game] */
export function useTie(game) {
  const known = game && lastSeen?.tournament && tieIn(lastSeen.club, lastSeen.tournament, game);
  const club = (game?.tournament && !known && memoryOf(game.id)?.club) || "";
  const { value } = useLoaded(club || false, () =>
    readTournament(`clubs/${club}/tournaments/${game?.tournament}`).catch(unlessOutage),
  );
  return known ?? (game && value?.tournament && tieIn(club, value.tournament, game));
}

/** Above a finished table: where this member plays next, as soon as that is drawn. @param {{ tie: Tie, gameId: string }} props */
export function NextTable({ tie: { club, id }, gameId }) {
  const { news, tell } = useNews();
  const { value } = useLoaded(club, () => read(`clubs/${club}`));
  useClubStream(club, value?.lastSeq, tell);
  const { tournament } = useTournament(`clubs/${club}/tournaments/${id}`, news);
  const me = memberIn(club);
  const table = tournament && tableOf(tournament, me);
  if (tournament) noteTournament(club, tournament);
  const isDue = table?.isDue && table.gameId !== gameId;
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
