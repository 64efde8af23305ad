// The scorepad: a turn played with real dice is written whole, by its last hand or by its points.

/** @import { Generala } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
/** @import { Offer } from "./card.js" */
import { post } from "../api/request.js";
import { useDraft } from "../table/draft.js";
import { Skip, Undo, UndoNote } from "../table/tools.js";
import { Die } from "../ui/die.js";
import { Checkbox } from "../ui/fields.js";
import { useKeys, useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";

import { t } from "../words/index.js";
import { POSITIONS } from "./playback.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** The hand being entered, and what the service says that each box would take. @param {Table<Generala>} table @param {boolean} active */
export function usePad(table, active) {
  const { game } = table;
  const [{ dice = [], served = false }, change] = useDraft(table);
  const { scores, open = [] } = game.players.find(({ name }) => name === game.turn?.player) ?? {};
  const whole = dice.length === POSITIONS.length;
  const rollsLeft = served ? game.rules.throws - 1 : 0;
  const { value } = useLoaded(active && whole && `${game.version}:${dice}:${served}`, () =>
    post("generala/odds", { rules: game.rules, scores, dice, rollsLeft }),
  );
  // Until the points come, and if they never do, each open box can be chosen all the same.
  /** @type {Offer[]} */
  const options = value?.options ?? open.map((box) => ({ box }));
  return {
    dice,
    served,
    options,
    entry: whole ? { dice, served } : undefined,
    change,
  };
}

/** @param {{ table: Table<Generala>, pad: ReturnType<typeof usePad> }} props */
export function Pad({ table, pad: { dice, served, entry, change } }) {
  const words = t.generala;
  const add = (/** @type {number} */ face) => entry || change({ dice: [...dice, face] });
  useKeys({
    backspace: () => change({ dice: dice.slice(0, -1) }),
    ...Object.fromEntries(FACES.map((face) => [face, () => add(face)])),
  });
  const hand = POSITIONS.map(
    (position) => html`
      <button class="held-die" data-repeats aria-label=${t.takeBack(position + 1, dice[position])} disabled=${!dice[position]}
        onClick=${() => change({ dice: dice.toSpliced(position, 1) })}><${Die} face=${dice[position]} /></button>
    `,
  );
  const faces = FACES.map(
    (face) => html`
      <button id=${face === 1 ? "next-step" : undefined} class="held-die" data-repeats aria-label=${t.enterDie(face)}
        aria-disabled=${Boolean(entry)} onClick=${() => add(face)}><${Die} face=${face} /></button>
    `,
  );
  return html`
    <div class="hand" role="group" aria-label=${words.dice}>${hand}</div>
    <div class="faces">${faces}</div>
    <div class="row spread">
      <${Checkbox} label=${words.served} value=${served} onChange=${(/** @type {boolean} */ is) => change({ served: is })} />
      <${Undo} table=${table} />
    </div>
    <div class="guidance">
      <p aria-live="polite">${!table.event && (entry ? words.writeNow : words.enterHand)}</p>
      <${Skip} table=${table} />
    </div>
    <${UndoNote} table=${table} />
  `;
}
