/** @import { Table } from "./types.js" */
import { useState } from "preact/hooks";
import { botNames } from "../start/create.js";
import { Select, submits } from "../ui/fields.js";
import { useTicks } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Question, useQuestion } from "../ui/question.js";
import { perTurn, t } from "../words/index.js";
import { Arrival, leave } from "./arrival.js";
import { secondsUntil } from "./clock.js";
import { DeleteGame } from "./club-bar.js";
import { Counter } from "./counter.js";
import { Invitation } from "./invitation.js";
import { isInClub, memberAt } from "./memory.js";
import { LaterRequest } from "./rematch.js";

/** @param {Table} table */
const isHosting = ({ game, me }) =>
  game.access === "open" || (me !== undefined && me === game.host) || Boolean(memberAt(game)?.organiser);

/** A game that waits for its players. @param {{ table: Table }} props */
export function Lobby({ table }) {
  const { kind, game, me } = table;
  /** @type {Record<string, { name: string }>} */
  const presets = t.presets;
  const terms = [
    presets[game.rules.preset]?.name,
    game.turnSeconds && perTurn(game.turnSeconds),
    kind.choices && game.advice === false && t.noHints,
  ];
  const arrival = html`<${Arrival} table=${table} />`;
  return html`
    <section class="lobby narrow panel sheet">
      <div class="art felt"><${kind.Art} /></div>
      <div class="stack">
        <h1>${t.tableOf(t[kind.name].title)}</h1>
        <p class="muted">${terms.filter(Boolean).join(" · ")}</p>
        ${game.declined ? html`<${LaterRequest} table=${table}>${arrival}<//>` : arrival}
        ${!game.declined && html`<${Invitation} />`}
        <h2>${t.players}</h2>
        <${SeatList} table=${table} />
        <${Wait} table=${table} />
        ${isHosting(table) && html`<${HostControls} table=${table} />`}
        ${!isHosting(table) && me && game.anyoneStartsAt && html`<${LateStart} table=${table} from=${game.anyoneStartsAt} />`}
        ${game.turnSeconds && html`<p class="muted small">${t.clockRule}</p>`}
        <${kind.Waiting} table=${table} />
        <${DeleteGame} table=${table} />
      </div>
    </section>
  `;
}

/** What the game waits for. @param {{ table: Table }} props */
function Wait({ table }) {
  const { game } = table;
  const forAll =
    isInClub(game) &&
    (game.invited.length ? t.club.startsOnAnswers : game.autoStart && t.club.startsWith(game.maxPlayers));
  const words = forAll || (!isHosting(table) && game.host && t.waitingFor(game.host));
  return words && html`<p class="muted">${words}</p>`;
}

/** A stranger's way to start a public game whose host has gone. @param {{ table: Table, from: string }} props */
function LateStart({ table: { act }, from }) {
  useTicks(1000);
  // The clocks may differ by a moment.
  const seconds = secondsUntil(new Date(Date.parse(from) + 1000).toISOString());
  return seconds > 0
    ? html`<p class="muted">${t.youMayStartIn(seconds)}</p>`
    : html`<button class="primary large" onClick=${() => act("start")}>${t.start}</button>`;
}

/** Those who were invited, and left of their own accord without ever sitting down. @param {Table} table @param {string[]} removed */
const declinersOf = ({ log }, removed) =>
  log
    .filter(({ type, player, by }) => type === "left" && !by && !removed.includes(player))
    .filter(({ player }) => !log.some((event) => event.type === "joined" && event.player === player))
    .map(({ player }) => player);

/** @param {{ table: Table }} props */
function SeatList({ table }) {
  const { game, me, act } = table;
  const { invited } = game;
  const { confirm, dialog } = useQuestion();
  const [removed, setRemoved] = useState(/** @type {string[]} */ ([]));
  const decliners = isHosting(table) ? declinersOf(table, removed) : [];

  /** @param {string} name */
  async function free(name) {
    if (name !== me) {
      setRemoved([...removed, name]);
      return act("resign", { player: name });
    }
    const isAlone = game.players.every((player) => player.bot || player.name === me);
    const question = !isAlone ? t.leavingAsHost : invited.length > 0 ? t.callingOff : t.leavingLast;
    if (me !== game.host || (await confirm(question))) await leave(table);
  }

  const seats = [...game.players.map((player) => player.name), ...invited].map(
    (name) => html`
      <li key=${name}>
        ${!invited.includes(name) && html`<${Counter} game=${game} name=${name} />`}
        <bdi class="name">${name}</bdi>
        ${name === game.host && html`<span class="tag">${t.host}</span>`}
        ${name === me && html`<span class="tag">${t.you}</span>`}
        ${invited.includes(name) && html`<span class="tag">${t.invited}</span>`}
        ${
          (isHosting(table) || name === me) &&
          html`
            <button class="quiet" aria-label=${name === me ? t.leave : t.remove(name)}
              onClick=${() => free(name)}><${Icon} name="close" /></button>
          `
        }
      </li>
    `,
  );
  return html`
    <ul class="seats list" aria-live="polite">${seats}</ul>
    ${decliners.length > 0 && html`<p class="callout" role="status">${t.declinedBy(decliners)}</p>`}
    ${dialog}
  `;
}

/** @param {{ table: Table }} props */
function HostControls({ table: { kind, game, act } }) {
  const [bot, setBot] = useState("medium");
  const [asking, setAsking] = useState(false);
  const absent = game.invited;
  const doubt = absent.length > 0 ? t.startWithout(absent) : game.players.length === 1 && t.startAlone;
  const taken = game.players.map((player) => player.name);
  return html`
    ${
      game.actions.includes("players") &&
      absent.length === 0 &&
      html`
        <form class="row bottom" onSubmit=${submits(() => act("players", { bot, name: botNames(kind, [bot], taken)[0] }))}>
          ${kind.choices && html`<${Select} label=${t.computer} value=${bot} options=${t.levels} onChange=${setBot} />`}
          <button>${t.addComputer}</button>
        </form>
      `
    }
    ${
      game.actions.includes("start") &&
      html`<button class=${game.declined ? "" : "primary large"} onClick=${() => (doubt ? setAsking(true) : act("start"))}>${t.start}</button>`
    }
    ${
      asking &&
      html`
        <${Question} title=${doubt || t.start} yes=${t.startAnyway} onYes=${() => act("start")} onClose=${() => setAsking(false)}>
          <p>${t.nobodyJoinsLater}</p>
        <//>
      `
    }
  `;
}
