/** @import { Table } from "./types.js" */
import { useState } from "preact/hooks";
import { linkToClub } from "../club/memberships.js";
import { botNames } from "../start/create.js";
import { keep, recall } from "../storage.js";
import { NameField, Select, submits } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Question } from "../ui/question.js";
import { perTurn, t } from "../words/index.js";
import { DeleteGame } from "./club-bar.js";
import { takeSeat } from "./club-seat.js";
import { Counter } from "./counter.js";
import { Invitation } from "./invitation.js";
import { isInClub, memberAt, memoryOf, remember } from "./memory.js";
import { join } from "./seat.js";

/** @param {Table} table */
const isHosting = ({ game, me }) =>
  game.access === "open" || (me !== undefined && me === game.host) || Boolean(memberAt(game)?.organiser);

/** A game that waits for its players. @param {{ table: Table }} props */
export function Lobby({ table }) {
  const { kind, game } = table;
  /** @type {Record<string, { name: string }>} */
  const presets = t.presets;
  const terms = [
    presets[game.rules.preset]?.name,
    game.turnSeconds && perTurn(game.turnSeconds),
    kind.choices && game.advice === false && t.noHints,
  ];
  return html`
    <section class="lobby narrow panel sheet">
      <div class="art felt"><${kind.Art} /></div>
      <div class="stack">
        <h1>${t.tableOf(t[kind.name].title)}</h1>
        <p class="muted">${terms.filter(Boolean).join(" · ")}</p>
        <${Arrival} table=${table} />
        <${Invitation} />
        <h2>${t.players}</h2>
        <${SeatList} table=${table} />
        <${Wait} table=${table} />
        ${isHosting(table) && html`<${HostControls} table=${table} />`}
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

/** The way in, or the reason that there is none. @param {{ table: Table }} props */
function Arrival({ table }) {
  const { game, me, run, act } = table;
  const [name, setName] = useState(recall("name", ""));
  const { seat } = memoryOf(game.id) ?? {};
  const { invited } = game;

  async function sit() {
    if (await run(() => join(game, name))) {
      keep("name", name);
      setName("");
    }
  }

  if (seat && invited.includes(seat.name)) {
    const rematch = game.host ? t.asksForRematch(game.host) : t.rematchWithdrawn;
    return html`
      <p class="callout" role="status">${isInClub(game) ? t.club.invitesYou(game.host) : rematch}</p>
      <div class="row fill">
        <button class="primary" onClick=${() => act("players")}>${t.accept}</button>
        <button onClick=${() => leave(table)}>${t.decline}</button>
      </div>
    `;
  }
  const full = game.players.length >= game.maxPlayers;
  const mayJoin = !me && game.actions.includes("players") && invited.length === 0;
  const news = full ? t.tableFull : !me && !mayJoin && (isInClub(game) ? t.club.seatsKept : t.seatsKept);
  return html`
    ${news && html`<p class="callout" role="status">${news}</p>`}
    ${mayJoin && memberAt(game) && html`<button class="primary large" onClick=${() => takeSeat(table)}>${t.club.takeSeat}</button>`}
    ${
      mayJoin &&
      !isInClub(game) &&
      html`
        <form class="row bottom" onSubmit=${submits(sit)}>
          <${NameField} label=${t.yourName} value=${name} onChange=${setName} required />
          <button class="primary">${t.join}</button>
        </form>
      `
    }
  `;
}

/** @param {Table} table */
async function leave({ act }) {
  const game = await act("resign");
  if (!game) return;
  remember(game, { seat: undefined, watched: true, removed: false });
  location.hash = linkToClub(memoryOf(game.id)?.club);
}

/** @param {{ table: Table }} props */
function SeatList({ table }) {
  const { game, me, act } = table;
  const { invited } = game;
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
              onClick=${() => (name === me ? leave(table) : act("resign", { player: name }))}><${Icon} name="close" /></button>
          `
        }
      </li>
    `,
  );
  return html`<ul class="seats list" aria-live="polite">${seats}</ul>`;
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
      html`<button class="primary large" onClick=${() => (doubt ? setAsking(true) : act("start"))}>${t.start}</button>`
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
