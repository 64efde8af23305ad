/** @import { Oca } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { randomHex } from "../api/request.js";
import { Commentary } from "../table/commentary.js";
import { DiceCheck, Ending } from "../table/ending.js";
import { standing } from "../table/log.js";
import { Skip, Tools, Undo, UndoNote } from "../table/tools.js";
import { TurnLine } from "../table/turn-line.js";
import { Die } from "../ui/die.js";
import { useKeys } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Board } from "./board.js";
import { CommandLine } from "./command-line.js";
import { Legend } from "./legend.js";
import { Racers } from "./racers.js";

/** The board beside the dice, the players and the commentary. @param {{ table: Table<Oca> }} props */
export function Play({ table }) {
  const { game, me } = table;
  const over = game.status === "finished";
  return html`
    <div class="oca ${game.status}">
      <h1 class="unseen">${t.oca.title}</h1>
      <${Board} view=${table} />
      <div class="side stack">
        ${over ? html`<${Ending} table=${table} />` : html`<${Cup} table=${table} />`}
        <section class="talk panel">
          <${Commentary} table=${table} />
          <${Skip} table=${table} />
          ${(game.access === "open" || me || table.standingIn) && html`<${CommandLine} table=${table} />`}
        </section>
        ${(!over || game.winners.length === 0) && html`<${Racers} table=${table} />`}
        ${over && html`<${DiceCheck} table=${table} />`}
        <${Legend} rules=${game.rules} />
        <${Tools} table=${table} />
      </div>
    </div>
  `;
}

/** The last throw, and the button for the next. @param {{ table: Table<Oca> }} props */
function Cup({ table }) {
  const { game, log, myTurn, move } = table;
  const last = standing(log).findLast((event) => event.type === "rolled");
  const roll = () => myTurn && move("move", { entropy: randomHex() });
  useKeys({ r: roll });
  const dice = Array.from(
    { length: game.rules.diceCount },
    (_, index) => html`<${Die} key="${last?.seq}.${index}" face=${last?.thrown[index]} tumbles=${Boolean(last)} />`,
  );
  return html`
    <section class="cup felt stack">
      <${TurnLine} table=${table} />
      <div class="row fill">
        ${dice}
        <button class="primary large" aria-disabled=${!myTurn} aria-keyshortcuts="R" onClick=${roll}>${t.roll}</button>
        <${Undo} table=${table} />
      </div>
      <${UndoNote} table=${table} />
    </section>
  `;
}
