/** @import { Kind, Table } from "./types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { isOutage, post } from "../api/request.js";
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
  const { attempt, busy, slow, error, dismiss } = useAttempt();
  const { game, log, event, answer, cutOff, gone } = feed.scene;
  const settled = feed.scene.settled && !busy;
  const inTurn = Boolean(game && playsFor(game, game.turn?.player));
  const title = t[kind.name].title;
  useTitle(inTurn && game?.access === "seats" ? `${t.yourTurn} · ${title}` : title);
  useEffect(() => {
    if (!cutOff && isOutage(error)) dismiss();
  }, [cutOff]);

  if (gone || !game) {
    return html`
      <section class="narrow stack centred">
        <h1>${title}</h1>
        <p role="status">${gone ? explain(gone) : cutOff ? t.reconnecting : t.loading}</p>
        ${gone && html`<a class="button primary" href="#/">${t.home}</a>`}
      </section>
    `;
  }

  const { seat, removed } = memoryOf(id) ?? {};
  /** @type {Table["run"]} */
  const run = (request) => attempt(() => feed.act(request));
  /** @type {Table["send"]} */
  const send = (action, body, version) => post(`${feed.path}/${action}`, body, { token: seat?.token, version });
  /** @type {Table} */
  const table = {
    kind,
    path: feed.path,
    game,
    log,
    event,
    answer,
    error,
    settled,
    me: playsFor(game, seat?.name) ? seat?.name : undefined,
    myTurn: settled && inTurn,
    run,
    send,
    act: (action, body = {}) => run(() => send(action, body)),
    move: (action, body) => run(() => send(action, body, game.version)),
    skip: () => feed.pacer.skip(),
  };
  return html`
    <div aria-busy=${Boolean(busy)} data-settled=${settled ? game.version : undefined}>
      ${removed && !seat && html`<p class="removed callout narrow" role="status">${t.removed}</p>`}
      <${game.status === "waiting" ? Lobby : kind.Play} table=${table} />
    </div>
    <${Notice} error=${!kind.showsItself?.(error) && error} slow=${slow} cutOff=${cutOff} dismiss=${dismiss} />
  `;
}
