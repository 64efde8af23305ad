// The scorepad: a turn played with real dice is written whole, by its last hand or by its points.

/** @import { Box, Generala, Schemas } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
/** @import { Offer } from "./card.js" */
import { useState } from "preact/hooks";
import { post } from "../api/request.js";
import { Undo } from "../table/tools.js";
import { Die } from "../ui/die.js";
import { Checkbox } from "../ui/fields.js";
import { useKeys, useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Question } from "../ui/question.js";
import { t } from "../words/index.js";
import { POSITIONS } from "./playback.js";

const FACES = [1, 2, 3, 4, 5, 6];
const EMPTY = { version: 0, dice: /** @type {number[]} */ ([]), served: false };

/** The hand being entered, and what the service says that each box would take. @param {Table<Generala>} table @param {boolean} active */
export function usePad({ game }, active) {
  const [draft, setDraft] = useState(EMPTY);
  const { dice, served } = draft.version === game.version ? draft : EMPTY;
  const { scores, open = [] } = game.players.find(({ name }) => name === game.turn?.player) ?? {};
  const whole = dice.length === POSITIONS.length;
  // With no throw left, the points to expect of a box are those that it takes, short of any served bonus.
  /** @type {Schemas["BoxOdds"][]} */
  const odds =
    useLoaded(active && whole && `${game.version}:${dice}`, () =>
      post("generala/odds", { rules: game.rules, scores, dice, rollsLeft: 0 }),
    ).value?.odds ?? [];
  /** @type {Offer[]} */
  const options = whole
    ? odds.map(({ box, expectedPoints: points }) => ({ box, points, more: served && box in game.rules.points }))
    : open.map((box) => ({ box }));
  return {
    dice,
    served,
    options,
    entry: whole ? { dice, served } : undefined,
    change: (/** @type {Partial<typeof EMPTY>} */ change) =>
      setDraft({ version: game.version, dice, served, ...change }),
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
      <button class="held-die" aria-label=${words.takeBack(position + 1, dice[position])} disabled=${!dice[position]}
        onClick=${() => change({ dice: dice.toSpliced(position, 1) })}><${Die} face=${dice[position]} /></button>
    `,
  );
  const faces = FACES.map(
    (face) => html`
      <button id=${face === 1 ? "next-step" : undefined} class="held-die" aria-label=${words.enter(face)}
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
    <p class="guidance" aria-live="polite">${entry ? words.writeNow : words.enterHand}</p>
  `;
}

/** @param {{ box: Box, onPoints: (points: number) => void, onClose: () => void }} props */
export const PointsQuestion = ({ box, onPoints, onClose }) => html`
  <${Question} title=${t.generala.boxes[box]} yes=${t.generala.writeDown} onClose=${onClose}
    onYes=${(/** @type {FormData} */ answers) => onPoints(Number(answers.get("points")))}>
    <label class="field">
      <span>${t.generala.pointsOrZero}</span>
      <input name="points" type="number" inputmode="numeric" min="0" required />
    </label>
  <//>
`;
