/** @import { Game } from "../api/types.js" */
/** @import { Kind } from "../table/types.js" */
import { useEffect, useState } from "preact/hooks";
import { get } from "../api/request.js";
import { linkTo } from "../table/memory.js";
import { useInterval } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

const SHOWN = 6;
const REFRESH_MS = 5000;

/** Public games with a free seat, as they come and go. @param {{ kinds: Kind[] }} props */
export function OpenTables({ kinds }) {
  const [games, setGames] = useState(/** @type {Game[]} */ ([]));

  async function refresh() {
    const pages = await Promise.all(kinds.map(({ name }) => get(`${name}?limit=${SHOWN}`)));
    setGames(pages.flatMap((page) => page.games));
  }

  useEffect(() => void Promise.allSettled([refresh()]), []);
  useInterval(REFRESH_MS, refresh);

  const links = games.map(
    (game) => html`
      <li key=${game.id}>
        <a href=${linkTo(game)}>
          <strong>${t[/** @type {Kind["name"]} */ (game.game)].title}</strong>
          <span class="tag">${t.join}</span>
          <span class="muted">${game.players.map((player) => player.name).join(", ")}</span>
        </a>
      </li>
    `,
  );
  return links.length > 0 && html`<section class="games"><h2>${t.openTables}</h2><ul>${links}</ul></section>`;
}
