/** @import { Kind } from "../table/types.js" */
import { useState } from "preact/hooks";
import { memberships } from "../club/memberships.js";
import { OwnClubs } from "../club/own-clubs.js";
import { keep, recall } from "../storage.js";
import { enter } from "../table/memory.js";
import { NameField } from "../ui/fields.js";
import { useAttempt, useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { t } from "../words/index.js";
import { createGame } from "./create.js";
import { OpenTables } from "./open-tables.js";
import { OwnGames } from "./own-games.js";

/** Both games, each one click from its first throw. @param {{ kinds: Kind[] }} props */
export function Home({ kinds }) {
  const [name, setName] = useState(recall("name", ""));
  const { attempt, slow, error, dismiss } = useAttempt();
  const belongs = memberships().length > 0;
  useTitle();

  /** @param {string} typed */
  function rename(typed) {
    setName(typed);
    keep("name", typed);
  }

  /** @param {Kind} kind @param {string[]} bots */
  const play = (kind, bots) =>
    attempt(async () => enter(await createGame(kind, { players: [name.trim() || t.player(1)] }, bots)));

  const games = kinds.map(
    (kind) => html`
      <section class="panel sheet" aria-labelledby=${kind.name}>
        <div class="art felt"><${kind.Art} /></div>
        <div class="stack">
          <h2 id=${kind.name}>${t[kind.name].title}</h2>
          <p class="muted grow">${t[kind.name].blurb}</p>
          <div class="row fill">
            <button class="primary" onClick=${() => play(kind, ["medium"])}>${t.playComputer}</button>
            <button onClick=${() => play(kind, [])}>${t.playAlone}</button>
          </div>
          <div class="modes">
            ${kind.modes.map(
              (mode) => html`<a href="#/${kind.name}/new/${mode}"><${Icon} name=${mode} />${t.modes[mode].name}</a>`,
            )}
          </div>
        </div>
      </section>
    `,
  );

  return html`
    <div class="home">
      <div class="welcome">
        <div>
          <h1>${t.headline}</h1>
          <p class="muted">${t.tagline}</p>
        </div>
        <${NameField} label=${t.yourName} value=${name} placeholder=${t.player(1)} onChange=${rename} />
      </div>
      <${OwnGames} />
      ${belongs && html`<${OwnClubs} />`}
      ${games}
      ${!belongs && html`<${OwnClubs} />`}
      <${OpenTables} kinds=${kinds} />
      <p class="colophon muted">${t.colophon} <a href="q/swagger-ui">${t.exploreApi}</a></p>
    </div>
    <${Notice} slow=${slow} error=${error} dismiss=${dismiss} />
  `;
}
