/** @import { Game } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { get } from "../api/request.js";
import { memories } from "../table/memory.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

const SHOWN = 6;

/** @typedef {{ id: string, game: "generala" | "oca", names: string[], note: string }} Entry */

/** @param {string} title @param {Entry[]} entries */
function list(title, entries) {
  if (entries.length === 0) return null;
  const links = entries.map(
    ({ id, game, names, note }) => html`
      <li key=${id}>
        <a href="#/${game}/${id}">
          <strong>${t[game].title}</strong>
          <span class="name">${names.join(", ")}</span>
          <span class="tag">${note}</span>
        </a>
      </li>
    `,
  );
  return html`<section class="games"><h2>${title}</h2><ul>${links}</ul></section>`;
}

/** The games of this browser, the unfinished ones first. */
export function RecentGames() {
  const games = memories().sort((a, b) => Number(a.status === "finished") - Number(b.status === "finished"));
  return list(
    t.recent,
    games.slice(0, SHOWN).map((memory) => ({ ...memory, note: t.statuses[memory.status] })),
  );
}

/** Public games with a free seat. @param {{ kinds: Kind[] }} props */
export function OpenTables({ kinds }) {
  const { value: pages = [] } = useLoaded("once", () =>
    Promise.all(kinds.map(({ name }) => get(`${name}?limit=${SHOWN}`))),
  );
  const entries = pages
    .flatMap((page) => page.games)
    .map((/** @type {Game} */ { id, game, players }) => ({
      id,
      game: /** @type {Entry["game"]} */ (game),
      names: players.map((player) => player.name),
      note: t.join,
    }));
  return list(t.openTables, entries);
}
