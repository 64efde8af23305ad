/** @import { ComponentChildren } from "preact" */
/** @import { Table } from "./types.js" */
import { useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Question } from "../ui/question.js";
import { t } from "../words/index.js";
import { playsFor } from "./memory.js";
import { PaceSelect } from "./pace.js";

/** @param {{ table: Table }} props */
export const Undo = ({ table: { game, settled, move } }) =>
  game.actions.includes("undo") &&
  html`
    <button class="undo" aria-label=${t.undo} aria-disabled=${!settled} onClick=${() => settled && move("undo", {})}>
      <${Icon} name="undo" /><span>${t.undo}</span>
    </button>
  `;

/** What is seldom needed: the pace, and resigning. @param {{ table: Table, children?: ComponentChildren }} props */
export function Tools({ table: { game, me, settled, act }, children }) {
  const [leaver, setLeaver] = useState("");
  const player = game.players.find(({ name }) => name === (me ?? game.turn?.player));
  const mayResign = game.actions.includes("resign") && player && !player.resigned && playsFor(game, player.name);
  return html`
    <div class="tools">
      <${PaceSelect} />
      ${children}
      ${
        mayResign &&
        html`
        <button class="quiet" aria-disabled=${!settled} onClick=${() => settled && setLeaver(player.name)}>
          ${t.resign}
        </button>
      `
      }
      ${
        leaver &&
        html`
        <${Question} title=${t.reallyResign(leaver)} yes=${t.resign}
          onYes=${() => act("resign", { player: leaver })} onClose=${() => setLeaver("")} />
      `
      }
    </div>
  `;
}
