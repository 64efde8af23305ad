/** @import { Generala } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
/** @import { useHint } from "./hint.js" */
import { useEffect } from "preact/hooks";
import { randomHex } from "../api/request.js";
import { useDraft } from "../table/draft.js";
import { Skip, Undo, UndoNote } from "../table/tools.js";
import { Die } from "../ui/die.js";
import { useKeys } from "../ui/hooks.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { explain } from "../ui/notice.js";
import { t } from "../words/index.js";
import { Move, positionsOf } from "./hint.js";
import { POSITIONS } from "./playback.js";

/** The dice, to hold and to throw. @param {{ table: Table<Generala>, hint: ReturnType<typeof useHint> }} props */
export function Tray({ table, hint }) {
  const { game, log, myTurn, move } = table;
  const words = t.generala;
  const { dice = [], rollsLeft = 0 } = game.turn ?? {};
  const [{ held = game.turn?.heldPositions ?? [] }, change] = useDraft(table);
  const setHeld = (/** @type {number[]} */ positions) => change({ held: positions });
  const mayThrow = myTurn && game.actions.includes("roll") && held.length < POSITIONS.length;
  const mayHold = myTurn && game.actions.includes("roll") && dice.length > 0;
  const hasHints = game.advice !== false;
  const mayAsk = hasHints && myTurn && dice.length > 0;
  const lastThrow = log.findLast((event) => event.type === "rolled");

  const roll = () => mayThrow && move("roll", { holdPositions: held, entropy: randomHex() });
  const ask = () => mayAsk && hint.ask();
  /** @param {number} position */
  const toggle = (position) =>
    mayHold && setHeld(held.includes(position) ? held.filter((each) => each !== position) : [...held, position]);

  useKeys({ r: roll, h: ask, ...Object.fromEntries(POSITIONS.map((at) => [at + 1, () => toggle(at)])) });
  useEffect(() => {
    if (hint.best?.action === "roll") setHeld(positionsOf(hint.best.holdFaces ?? [], dice));
  }, [hint.best]);

  function guidance() {
    if (table.event) return null;
    if (hint.error) return explain(hint.error);
    if (hint.best)
      return html`<strong><${Move} choice=${hint.best} /></strong> · ${words.expect(hint.best.expectedTotal)}`;
    if (hint.asked) return t.loading;
    if (game.round === 1 && dice.length === 0 && game.order === "drawn" && game.players.length > 1) {
      return t.order(
        game.players.map((player) => player.name),
        true,
      );
    }
    if (!myTurn) return null;
    if (dice.length === 0) return words.throwFirst;
    return mayThrow ? words.holdOrWrite : words.writeNow;
  }

  const buttons = POSITIONS.map((position) => {
    const tumbles = dice.length > 0 && lastThrow?.heldPositions.includes(position) === false;
    return html`
      <button class="held-die" data-repeats aria-label=${words.die(position + 1, dice[position])} aria-keyshortcuts=${position + 1}
        aria-pressed=${held.includes(position)} aria-disabled=${!mayHold} onClick=${() => toggle(position)}>
        <${Die} key=${lastThrow?.seq} face=${dice[position]} tumbles=${tumbles} />
        <span aria-hidden="true">${held.includes(position) ? words.held : html`<kbd>${position + 1}</kbd>`}</span>
      </button>
    `;
  });

  return html`
    <div class="hand" role="group" aria-label=${words.dice}>${buttons}</div>
    <div class="row fill">
      <button id="next-step" class="primary large" aria-disabled=${!mayThrow} aria-keyshortcuts="R" onClick=${roll}>
        ${t.roll}
        <span class="throws" role="img" aria-label=${words.throwsLeft(rollsLeft)}>
          ${Array.from({ length: game.rules.throws }, (_, index) => html`<i class=${classes({ spent: index >= rollsLeft })} />`)}
        </span>
      </button>
      ${
        hasHints &&
        html`<button aria-disabled=${!mayAsk} aria-keyshortcuts="H" onClick=${ask}><${Icon} name="hint" />${words.hint}</button>`
      }
      <${Undo} table=${table} />
    </div>
    <div class="guidance"><p aria-live="polite">${guidance()}</p><${Skip} table=${table} /></div>
    <${UndoNote} table=${table} />
  `;
}
