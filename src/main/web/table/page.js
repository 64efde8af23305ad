/** @import { Kind, Table } from "./types.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { isOutage, post, remove } from "../api/request.js";
import { asMember, linkToClub } from "../club/memberships.js";
import { NextTable, useTie } from "../tournament/tie.js";
import { useAttempt, useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { explain, Notice } from "../ui/notice.js";
import { t } from "../words/index.js";
import { ClubBar } from "./club-bar.js";
import { Feed } from "./feed.js";
import { Lobby } from "./lobby.js";
import { isComputer } from "./log.js";
import { isInClub, memberAt, memoryOf, note, playsFor } from "./memory.js";

const MOVES = ["roll", "score", "move"];

/** The page of one game, from its lobby to its end. @param {{ kind: Kind, id: string }} props */
export function TablePage({ kind, id }) {
  const [, redraw] = useState({});
  const feed = useMemo(() => new Feed(kind, id, redraw), [kind, id]);
  useEffect(() => feed.open(), [feed]);
  const { attempt, busy, slow, error, dismiss } = useAttempt();
  const [isLinkForAll] = useState(location.hash.endsWith("/all"));
  const { game, log, event, answer, cutOff, gone } = feed.scene;
  const tie = useTie(game);
  const settled = feed.scene.settled && !busy;
  const inTurn = Boolean(game && playsFor(game, game.turn?.player));
  const isKnown = Boolean(game);
  useEffect(() => void (isKnown && isLinkForAll && setStandsIn(true)), [isKnown]);

  /** @param {boolean} on */
  function setStandsIn(on) {
    note(id, { standsIn: on });
    redraw({});
  }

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

  const { seat, removed, club, standsIn: chosen } = memoryOf(id) ?? {};
  // An organiser who has no seat at a club's scorepad is there to write.
  const standsIn = chosen ?? (game.dicePolicy === "any" && !game.tournament && !seat);
  const standingIn = standsIn && Boolean(memberAt(game)?.organiser);
  /** @type {Table["movesFor"]} */
  const movesFor = (name) => playsFor(game, name) || (standingIn && name !== undefined && !isComputer(game, name));
  /** @type {Table["signed"]} */
  const signed = (request) => (club ? asMember(club, request) : request(seat?.token));
  /** @param {string} action */
  const onBehalf = (action) => standingIn && MOVES.includes(action) && { player: game.turn?.player };
  /** @type {Table["run"]} */
  const run = (request) => attempt(() => feed.act(request));
  /** @type {Table["send"]} */
  const send = (action, body, version) => signed((token) => post(`${feed.path}/${action}`, body, { token, version }));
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
    standingIn,
    tie,
    movesFor,
    myTurn: settled && movesFor(game.turn?.player),
    signed,
    run,
    send,
    act: (action, body = {}) => run(() => send(action, body)),
    move: (action, body) => run(() => send(action, { ...onBehalf(action), ...body }, game.version)),
    discard: () =>
      attempt(async () => {
        await signed((token) => remove(feed.path, token));
        location.hash = linkToClub(club);
      }),
    poll: () => feed.poll(),
    skip: () => feed.pacer.skip(),
  };
  return html`
    <div aria-busy=${Boolean(busy)} data-settled=${settled ? game.version : undefined}>
      ${isInClub(game) && html`<${ClubBar} table=${table} onStandIn=${setStandsIn} />`}
      ${tie && game.status === "finished" && html`<${NextTable} tie=${tie} gameId=${game.id} />`}
      ${removed && !seat && html`<p class="removed callout narrow" role="status">${t.removed}</p>`}
      <${game.status === "waiting" ? Lobby : kind.Play} table=${table} />
    </div>
    <${Notice} error=${!kind.showsItself?.(error) && error} slow=${slow} cutOff=${cutOff} dismiss=${dismiss} />
  `;
}
