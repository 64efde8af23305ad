/** @import { Box, Generala } from "../api/types.js" */
import { Checkbox, NumberField, Select } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** @typedef {Generala["rules"]} Rules */

/** @param {{ preset: Rules, changes: Partial<Rules>, change: (more: object) => void }} props */
export function HouseRules({ preset, changes, change }) {
  const words = t.generala;
  const rules = { ...preset, ...changes };
  const all = /** @type {Box[]} */ (Object.keys(words.boxes));
  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) => change({ [field]: value });

  const boxes = all.map((box) => {
    const toggle = (/** @type {boolean} */ on) =>
      change({ boxes: all.filter((each) => (each === box ? on : rules.boxes.includes(each))) });
    return html`<${Checkbox} label=${words.boxes[box]} value=${rules.boxes.includes(box)} onChange=${toggle} />`;
  });
  const points = rules.boxes
    .filter((box) => box in preset.points)
    .map(
      (box) => html`
        <${NumberField} key=${box} label=${words.boxes[box]} min="0" value=${changes.points?.[box]}
          placeholder=${preset.points[box]}
          onChange=${(/** @type {number} */ value) => change({ points: { ...changes.points, [box]: value } })} />
      `,
    );
  const switches = Object.entries(words.switches).map(
    ([field, label]) =>
      html`<${Checkbox} label=${label} value=${rules[/** @type {keyof Rules} */ (field)]} onChange=${set(field)} />`,
  );

  return html`
    <div class="stack">
      <fieldset class="columns"><legend>${words.boxesOnCard}</legend>${boxes}</fieldset>
      <fieldset class="columns">
        <legend>${words.points}</legend>
        ${points}
        <${NumberField} label=${words.servedBonus} min="0" value=${changes.servedBonus} placeholder=${preset.servedBonus}
          onChange=${set("servedBonus")} />
      </fieldset>
      <${NumberField} label=${words.rounds} min="1" max=${rules.boxes.length} value=${changes.rounds}
        placeholder=${Math.min(preset.rounds, rules.boxes.length)} onChange=${set("rounds")} />
      <${Select} label=${words.escaleras} value=${rules.escaleras} options=${words.escaleraSets}
        onChange=${set("escaleras")} />
      <div>${switches}</div>
    </div>
  `;
}
