/** @import { Oca } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { Commentary } from "../table/commentary.js";
import { DiceCheck, Ending } from "../table/ending.js";
import { useRealDice } from "../table/real-dice.js";
import { Skip, Tools } from "../table/tools.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Board } from "./board.js";
import { CommandLine } from "./command-line.js";
import { Cup } from "./cup.js";
import { Legend } from "./legend.js";
import { ChanceLine, Racers, useChances } from "./racers.js";

/** The board beside the dice, the players and the commentary. @param {{ table: Table<Oca> }} props */
export function Play({ table }) {
  const { game, me } = table;
  const over = game.status === "finished";
  const { real, diceSwitch } = useRealDice(game);
  const chances = useChances(table);
  return html`
    <div class="oca ${game.status}">
      <h1 class="unseen">${t.oca.title}</h1>
      <${Board} view=${table} />
      <div class="side stack">
        ${over ? html`<${Ending} table=${table} />` : html`<${Cup} table=${table} real=${real}><${ChanceLine} table=${table} loaded=${chances} /><//>`}
        <section class="talk panel">
          <${Commentary} table=${table} />
          <${Skip} table=${table} />
          ${(game.access === "open" || me || table.standingIn) && html`<${CommandLine} table=${table} />`}
        </section>
        ${(!over || game.winners.length === 0) && html`<${Racers} table=${table} loaded=${chances} />`}
        ${over && html`<${DiceCheck} table=${table} />`}
        <${Legend} rules=${game.rules} />
        <${Tools} table=${table}>${diceSwitch}<//>
      </div>
    </div>
  `;
}
