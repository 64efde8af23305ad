/** @import { ClubView } from "../club/types.js" */
import { useRef } from "preact/hooks";
import { addressOf } from "../club/memberships.js";
import { useInterval, useTitle } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { QrCode } from "../ui/qr-code.js";
import { t } from "../words/index.js";
import { isOpen, linkToTournament, stateOf, tablesLeft, takesEntries, useTournament, useTurns } from "./follow.js";
import { Missing } from "./page.js";
import { Entrants, Ranking } from "./ranking.js";
import { TableCard } from "./tables.js";

const TURN_MS = 8000;
const RANKED_A_PAGE = 24;

/** So many entrants take the room of one table. */
const NAMES_LIKE_A_TABLE = 6;

/** The leaders should not be long out of sight. Everyone's phone has their own rank. */
const MOST_RANKED = 40;

/** A tournament for a whole room to read, with nobody at the keyboard. @param {{ view: ClubView, id: string }} props */
export function Board({ view, id }) {
  const { club, path, news } = view;
  const words = t.tournament;
  const { loaded, tournament, gone } = useTournament(`${path}/tournaments/${id}`, news, true);
  const turns = useTurns(view, tournament?.status === "playing");
  useTitle(tournament?.name);
  if (!tournament)
    return html`<div class="narrow stack centred"><${Missing} view=${view} loaded=${loaded} gone=${gone} /></div>`;

  const tables = tournament.schedule.at(-1)?.tables;
  const left = tablesLeft(tournament);
  const size = tournament.standings.length;
  const unlisted = size - MOST_RANKED;
  const crowding = tables?.length ?? size / NAMES_LIKE_A_TABLE;
  const look = classes({ projector: true, [tournament.status]: true, dense: crowding > 4 });
  const cards = tables?.map(
    (table, index) =>
      html`<${TableCard} key=${table.gameId} tournament=${tournament} table=${table} number=${index + 1} turns=${turns} />`,
  );
  return html`
    <div class=${look} style=${{ "--ranked": Math.min(size, RANKED_A_PAGE) }}>
      <div class="banner felt">
        <h1><a href=${linkToTournament(club.id, id)}><bdi>${tournament.name}</bdi></a></h1>
        <p class="progress" role="status">${stateOf(tournament)}${left > 0 && html`<small>${words.stillPlaying(left)}</small>`}</p>
        <${Failure} loaded=${loaded} />
      </div>
      ${
        tables
          ? html`
              <${Pane} look="standings panel" label=${t.club.tabs.standings}>
                <${Ranking} tournament=${tournament} most=${MOST_RANKED} />
                ${unlisted > 0 && html`<p class="muted">${words.andMore(unlisted)}</p>`}
              <//>
              <${Pane} key=${tournament.round} look="tables" label=${words.tables}><ul class="table-cards">${cards}</ul><//>
            `
          : html`
              <${Pane} look="arrivals panel stack" label=${t.players}>
                <h2>${words.playerCount(tournament.playerCount)}</h2>
                <${Entrants} tournament=${tournament} />
              <//>
            `
      }
      <div class="way-in">
        <${QrCode} text=${addressOf(club.id, "tournaments", id)} label=${t.qrCode} />
        <p>${takesEntries(tournament) && isOpen(tournament) ? words.scanToEnter : words.scanToFollow}</p>
      </div>
    </div>
  `;
}

/** What does not fit comes round a page at a time, except while it has the focus. @param {{ look: string, label: string, children: unknown }} props */
function Pane({ look, label, children }) {
  const pane = useRef(/** @type {HTMLElement | null} */ (null));
  useInterval(TURN_MS, () => {
    if (!pane.current || pane.current.matches(":focus-within")) return;
    const { scrollTop, clientHeight, scrollHeight } = pane.current;
    const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
    const bottom = pane.current.getBoundingClientRect().bottom;
    const firstCut = [...pane.current.querySelectorAll("tbody tr, .table-card, .entrants li")].find(
      (item) => item.getBoundingClientRect().bottom > bottom,
    );
    if (atEnd) pane.current.scrollTo(0, 0);
    else firstCut?.scrollIntoView({ block: "start" });
    // An item taller than the pane, or only a margin left.
    if (!atEnd && pane.current.scrollTop <= scrollTop) pane.current.scrollTo(0, scrollTop + clientHeight);
  });
  return html`<section ref=${pane} class="pane ${look}" tabindex="0" aria-label=${label}>${children}</section>`;
}
