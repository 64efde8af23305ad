/** @import { Oca } from "../api/types.js" */
import { Checkbox, Group, NumberField, Select } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { nameOf } from "./squares.js";

/** @typedef {Oca["rules"]} Rules */
/** `pauses` are the turns to miss after each jump, by its square. @typedef {Partial<Rules> & { pauses?: Record<number, number> }} Changes */

/** Those of a preset that a board of the chosen length has. @param {Changes} changes @param {Rules} preset */
function squaresOf(changes, preset) {
  const last = Number(changes.lastSquare) || preset.lastSquare;
  return preset.squares.filter(({ square, to = 0 }) => square < last && to <= last);
}

/** @param {Rules["squares"][number]} square */
const mayPause = ({ effect, rollAgain }) => effect === "jump" && !rollAgain;

/** @param {Changes} changes @param {Rules} preset */
export function rulesOf({ pauses = {}, ...rules }, preset) {
  const squares = squaresOf(rules, preset).map((each) =>
    mayPause(each) && pauses[each.square] ? { ...each, turns: pauses[each.square] } : each,
  );
  return Object.values(pauses).some(Boolean) ? { ...rules, squares } : rules;
}

/** @param {{ preset: Rules, changes: Changes, change: (more: object) => void }} props */
export function HouseRules({ preset, changes, change }) {
  const words = t.oca;
  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) => change({ [field]: value });
  const numbers = /** @type {const} */ (["diceCount", "dieFaces", "lastSquare", "oneDieFrom"]).map(
    (field) => html`
      <${NumberField} label=${words[field]} name="rules.${field}" value=${changes[field]} placeholder=${preset[field]}
        onChange=${set(field)} />
    `,
  );
  const pauses = squaresOf(changes, preset).flatMap((each, index) => {
    const pause = (/** @type {number} */ turns) => change({ pauses: { ...changes.pauses, [each.square]: turns } });
    const field = html`
      <${NumberField} key=${each.square} label=${`${nameOf(each)} (${each.square})`} name="rules.squares[${index}].turns"
        value=${changes.pauses?.[each.square]} placeholder="0" onChange=${pause} />
    `;
    return mayPause(each) ? [field] : [];
  });
  return html`
    <div class="columns">${numbers}</div>
    <${Checkbox} label=${words.exactFinish} value=${changes.exactFinish ?? preset.exactFinish} onChange=${set("exactFinish")} />
    <${Select} label=${words.occupied} value=${changes.occupied ?? preset.occupied} options=${words.occupations}
      onChange=${set("occupied")} />
    ${pauses.length > 0 && html`<${Group} legend=${words.pauses}>${pauses}<//>`}
  `;
}
