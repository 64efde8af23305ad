/** @import { Kind, Table } from "./types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { useAttempt, useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { explain, Notice } from "../ui/notice.js";
import { t } from "../words/index.js";
import { Feed } from "./feed.js";
import { Lobby } from "./lobby.js";
import { memoryOf, playsFor } from "./memory.js";

/** The page of one game, from its lobby to its end. @param {{ kind: Kind, id: string }} props */
export function TablePage({ kind, id }) {
  const [, redraw] = useState({});
  const feed = useMemo(() => new Feed(kind, id, redraw), [kind, id]);
  useEffect(() => feed.open(), [feed]);
  const { attempt, busy, error, dismiss } = useAttempt();
  const { game, log, event, cutOff, gone } = feed.scene;
  const settled = feed.scene.settled && !busy;
  const inTurn = Boolean(game && playsFor(game, game.turn?.player));
  const title = t[kind.name].title;
  useTitle(inTurn && game?.access === "seats" ? `${t.yourTurn} · ${title}` : title);

  if (gone || !game) {
    return html`
      <section class="narrow stack centred">
        <h1>${title}</h1>
        <p role="status">${gone ? explain(gone) : cutOff ? t.reconnecting : t.loading}</p>
        ${gone && html`<a class="button primary" href="#/">${t.home}</a>`}
      </section>
    `;
  }

  const seat = memoryOf(id)?.seat?.name;
  /** @type {Table} */
  const table = {
    kind,
    path: feed.path,
    game,
    log,
    event,
    settled,
    me: playsFor(game, seat) ? seat : undefined,
    myTurn: settled && inTurn,
    act: (action, body = {}) => attempt(() => feed.act(action, body)),
    move: (action, body) => attempt(() => feed.act(action, body, game.version)),
  };
  return html`
    <div aria-busy=${busy} data-settled=${settled ? game.version : undefined}>
      <${game.status === "waiting" ? Lobby : kind.Play} table=${table} />
    </div>
    <p class="cut-off" role="status">${cutOff && t.reconnecting}</p>
    <${Notice} error=${error} dismiss=${dismiss} />
  `;
}
