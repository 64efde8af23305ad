/** @import { Oca } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { randomHex } from "../api/request.js";
import { useDraft } from "../table/draft.js";
import { standing } from "../table/log.js";
import { Undo, UndoNote } from "../table/tools.js";
import { TurnLine } from "../table/turn-line.js";
import { Die } from "../ui/die.js";
import { useKeys } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { diceInTurn } from "./squares.js";

/** Whose turn it is, and the way to take it. @param {{ table: Table<Oca>, real: boolean, children: unknown }} props */
export const Cup = ({ table, real, children }) => html`
  <section class="cup felt stack">
    <${TurnLine} table=${table} />
    <${real && table.movesFor(table.game.turn?.player) ? Pad : Throw} table=${table} real=${real} />
    ${children}
    <${UndoNote} table=${table} />
  </section>
`;

/** The last throw, and the button for the next. @param {{ table: Table<Oca>, real: boolean }} props */
function Throw({ table, real }) {
  const { game, log, myTurn, move } = table;
  const last = standing(log).findLast((event) => event.type === "rolled");
  const roll = () => myTurn && move("move", { entropy: randomHex() });
  useKeys({ r: roll });
  const dice = Array.from(
    { length: last?.thrown.length ?? diceInTurn(game) },
    (_, index) => html`<${Die} key="${last?.seq}.${index}" face=${last?.thrown[index]} tumbles=${Boolean(last)} />`,
  );
  return html`
    <div class="row fill">
      ${dice}
      <button class="primary large" aria-disabled=${!myTurn} aria-keyshortcuts="R" onClick=${roll}>${real ? t.oca.move : t.roll}</button>
      <${Undo} table=${table} />
    </div>
  `;
}

/** Real dice. Only an organiser can undo in a club, so the move waits for a tap of its own. @param {{ table: Table<Oca> }} props */
function Pad({ table }) {
  const { game, myTurn, move } = table;
  const { dieFaces } = game.rules;
  const diceCount = diceInTurn(game);
  const [{ dice = [] }, setDraft] = useDraft(table);
  const whole = dice.length === diceCount;
  const ready = myTurn && whole;
  const change = (/** @type {number[]} */ next) => myTurn && setDraft({ dice: next });
  const add = (/** @type {number} */ face) => change(whole ? [face] : [...dice, face]);
  const faces = Array.from({ length: dieFaces }, (_, index) => index + 1);
  useKeys({
    backspace: () => change(dice.slice(0, -1)),
    ...Object.fromEntries(faces.map((face) => [face, () => add(face)])),
  });
  const hand = Array.from(
    { length: diceCount },
    (_, index) => html`
      <button class="held-die" data-repeats aria-label=${t.takeBack(index + 1, dice[index])} disabled=${!dice[index]}
        onClick=${() => change(dice.toSpliced(index, 1))}><${Die} face=${dice[index]} /></button>
    `,
  );
  const keys = faces.map(
    (face) => html`
      <button class="held-die" data-repeats aria-label=${t.enterDie(face)} aria-disabled=${!myTurn}
        onClick=${() => add(face)}><${Die} face=${face} /></button>
    `,
  );
  return html`
    <div class="faces">${keys}</div>
    <div class="row fill">
      ${hand}
      <button class="primary large" aria-disabled=${!ready} onClick=${() => ready && move("move", { dice })}>${t.oca.move}</button>
      <${Undo} table=${table} />
    </div>
  `;
}
