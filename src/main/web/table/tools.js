/** @import { ComponentChildren } from "preact" */
/** @import { Game } from "../api/types.js" */
/** @import { Table } from "./types.js" */
import { useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Question } from "../ui/question.js";
import { t } from "../words/index.js";
import { DeleteGame } from "./club-bar.js";
import { tell } from "./commentary.js";
import { lastMove } from "./log.js";
import { memberAt } from "./memory.js";
import { PaceSelect } from "./pace.js";

/** Whether moves may be taken back and scores corrected. @param {Game} game */
export const isForgiving = (game) =>
  ((game.access === "open" && !game.rematchId) || Boolean(memberAt(game)?.organiser)) && game.dicePolicy === "any";

/** It is there from the first turn, so that it never appears under a thumb. @param {{ table: Table }} props */
export function Undo({ table }) {
  const { game, settled, move } = table;
  const ready = settled && game.actions.includes("undo");
  return (
    isForgiving(game) &&
    html`
      <button class="undo" aria-label=${t.undo} aria-describedby="undo-note" aria-disabled=${!ready}
        onClick=${() => ready && move("undo", {})}><${Icon} name="undo" /><span>${t.undo}</span></button>
    `
  );
}

/** What Undo would take back. @param {{ table: Table }} props */
export function UndoNote({ table }) {
  const { game, log, event } = table;
  const move = !event && game.actions.includes("undo") && lastMove(game, log);
  return (
    isForgiving(game) && html`<p id="undo-note" class="undo-note">${move && html`${t.undoes} ${tell(move, table)}`}</p>`
  );
}

/** Ends the playback of others' moves. @param {{ table: Table }} props */
export const Skip = ({ table: { event, skip } }) =>
  event && html`<button class="skip" onClick=${skip}><${Icon} name="skip" />${t.skip}</button>`;

/** What is seldom needed: the pace, the replay, and resigning. @param {{ table: Table, children?: ComponentChildren }} props */
export function Tools({ table, children }) {
  const { game, path, me, settled, standingIn, movesFor, act } = table;
  const [leaver, setLeaver] = useState("");
  /** @param {string} [name] */
  const mayResign = (name) =>
    game.status === "playing" && movesFor(name) && game.players.some((each) => each.name === name && !each.resigned);
  const player = (standingIn ? undefined : me) ?? game.turn?.player ?? "";
  return html`
    <div class="tools">
      <${PaceSelect} />
      ${children}
      ${game.status === "playing" && html`<a class="button quiet" href="#/${path}/replay">${t.replay}</a>`}
      ${
        mayResign(player) &&
        html`<button class="quiet" aria-disabled=${!settled} onClick=${() => settled && setLeaver(player)}>${t.resign}</button>`
      }
      ${
        mayResign(leaver) &&
        html`
          <${Question} title=${t.reallyResign(leaver)} yes=${t.resign} onYes=${() => act("resign", { player: leaver })}
            onClose=${() => setLeaver("")} />
        `
      }
      <${DeleteGame} table=${table} />
    </div>
    ${game.turnSeconds && game.status === "playing" && html`<p class="muted small">${t.clockRule}</p>`}
  `;
}
