/** @import { Table } from "./types.js" */
import { useState } from "preact/hooks";
import { computerPlayer } from "../start/create.js";
import { keep, recall } from "../storage.js";
import { NameField, Select, submits } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { perTurn, t } from "../words/index.js";
import { Counter } from "./counter.js";
import { Invitation } from "./invitation.js";

/** A game that waits for its players. @param {{ table: Table }} props */
export function Lobby({ table }) {
  const { kind, game, me, act } = table;
  const [name, setName] = useState(recall("name", ""));
  const [bot, setBot] = useState("medium");
  const hosting = game.access === "open" || (me !== undefined && me === game.host);
  const hasRoom = game.actions.includes("players");

  /** @type {Record<string, { name: string }>} */
  const presets = t.presets;

  async function join() {
    if (await act("players", { name })) {
      keep("name", name);
      setName("");
    }
  }

  /** @param {string} player */
  async function free(player) {
    if ((await act("resign", { player })) && player === me) location.hash = "#/";
  }

  const seats = game.players.map(
    (player) => html`
      <li key=${player.name}>
        <${Counter} game=${game} name=${player.name} />
        <bdi class="name">${player.name}</bdi>
        ${player.name === game.host && html`<span class="tag">${t.host}</span>`}
        ${player.name === me && html`<span class="tag">${t.you}</span>`}
        ${
          (hosting || player.name === me) &&
          html`
          <button class="quiet" aria-label=${player.name === me ? t.leave : t.remove(player.name)}
            onClick=${() => free(player.name)}><${Icon} name="close" /></button>
        `
        }
      </li>
    `,
  );

  return html`
    <section class="narrow panel sheet">
      <div class="art felt"><${kind.Art} /></div>
      <div class="stack">
        <h1>${t.tableOf(t[kind.name].title)}</h1>
        <p class="muted">
          ${presets[game.rules.preset]?.name}${game.turnSeconds && ` · ${perTurn(game.turnSeconds)}`}
        </p>
        <${Invitation} />
        <h2>${t.players}</h2>
        <ul class="list" aria-live="polite">${seats}</ul>
        ${
          hasRoom &&
          !me &&
          html`
          <form class="row bottom" onSubmit=${submits(join)}>
            <${NameField} label=${t.yourName} value=${name} onChange=${setName} required />
            <button class="primary">${t.join}</button>
          </form>
        `
        }
        ${
          hasRoom &&
          hosting &&
          html`
          <form class="row bottom" onSubmit=${submits(() => act("players", computerPlayer(kind, game, bot)))}>
            ${kind.levels && html`<${Select} label=${t.computer} value=${bot} options=${t.levels} onChange=${setBot} />`}
            <button>${t.addComputer}</button>
          </form>
        `
        }
        ${
          hosting && game.actions.includes("start")
            ? html`<button class="primary large" onClick=${() => act("start")}>${t.start}</button>`
            : game.host && html`<p class="muted">${t.waitingFor(game.host)}</p>`
        }
      </div>
    </section>
  `;
}
