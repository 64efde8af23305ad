/** @import { Box, Generala } from "../api/types.js" */
import { Refusal } from "../api/request.js";
import { Checkbox, Group, NumberField, Select } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { applies } from "./rule-sheet.js";

/** @typedef {Generala["rules"]} Rules */

/** Without what was chosen for boxes that are no longer on the card. @param {Partial<Rules>} changes @param {Rules} preset */
export function rulesOf(changes, preset) {
  const { boxes } = { ...preset, ...changes };
  // The service would take a list of no boxes for one that is left out.
  if (boxes.length === 0)
    throw new Refusal({ code: "invalid-request", errors: [{ field: "rules.boxes", reason: "missing", message: "" }] });
  const kept = Object.entries(changes).filter(([field]) => applies(field, boxes));
  const points = Object.entries(changes.points ?? {}).filter(([box]) => boxes.includes(/** @type {Box} */ (box)));
  return { ...Object.fromEntries(kept), ...(changes.points && { points: Object.fromEntries(points) }) };
}

/** @param {{ preset: Rules, changes: Partial<Rules>, change: (more: object) => void }} props */
export function HouseRules({ preset, changes, change }) {
  const words = t.generala;
  const rules = { ...preset, ...changes };
  const all = /** @type {Box[]} */ (Object.keys(words.boxes));
  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) => change({ [field]: value });
  /** @param {"servedBonus" | "rounds" | "throws"} field @param {number} [usual] */
  const number = (field, usual = preset[field]) => html`
    <${NumberField} label=${words[field]} name="rules.${field}" value=${changes[field]} placeholder=${usual} onChange=${set(field)} />
  `;

  const boxes = all.map((box) => {
    const toggle = (/** @type {boolean} */ on) =>
      change({ boxes: all.filter((each) => (each === box ? on : rules.boxes.includes(each))) });
    return html`<${Checkbox} label=${words.boxes[box]} value=${rules.boxes.includes(box)} onChange=${toggle} />`;
  });
  const points = all
    .filter((box) => box in preset.points && rules.boxes.includes(box))
    .map(
      (box) => html`
        <${NumberField} key=${box} label=${words.boxes[box]} name="rules.points.${box}" value=${changes.points?.[box]}
          placeholder=${preset.points[box]}
          onChange=${(/** @type {number} */ value) => change({ points: { ...changes.points, [box]: value } })} />
      `,
    );
  const switches = Object.entries(words.switches)
    .filter(([field]) => applies(field, rules.boxes))
    .map(
      ([field, label]) =>
        html`<${Checkbox} label=${label} value=${rules[/** @type {keyof Rules} */ (field)]} onChange=${set(field)} />`,
    );

  return html`
    <${Group} legend=${words.boxesOnCard} name="rules.boxes">${boxes}<//>
    ${points.length > 0 && html`<${Group} legend=${words.points}>${points}${applies("servedBonus", rules.boxes) && number("servedBonus")}<//>`}
    <div class="columns">${number("rounds", Math.min(preset.rounds, rules.boxes.length))}${number("throws")}</div>
    ${applies("escaleras", rules.boxes) && html`<${Select} label=${words.escaleras} value=${rules.escaleras} options=${words.escaleraSets} onChange=${set("escaleras")} />`}
    <div>${switches}</div>
  `;
}
