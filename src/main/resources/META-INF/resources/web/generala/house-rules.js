/** @import { Box, Generala } from "../api/types.js" */
import { Refusal } from "../api/request.js";
import { Checkbox, Group, NumberField, Select } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** @typedef {Generala["rules"]} Rules */

/** The service would take a list of no boxes for one that is left out. @param {Partial<Rules>} changes */
export function rulesOf(changes) {
  if (changes.boxes?.length !== 0) return changes;
  throw new Refusal({ code: "invalid-request", errors: [{ field: "rules.boxes", reason: "missing", message: "" }] });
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
  // Points that were typed are sent, so their field stays even when its box is off the card.
  const points = all
    .filter((box) => box in preset.points && (rules.boxes.includes(box) || changes.points?.[box] !== undefined))
    .map(
      (box) => html`
        <${NumberField} key=${box} label=${words.boxes[box]} name="rules.points.${box}" value=${changes.points?.[box]}
          placeholder=${preset.points[box]}
          onChange=${(/** @type {number} */ value) => change({ points: { ...changes.points, [box]: value } })} />
      `,
    );
  const switches = Object.entries(words.switches).map(
    ([field, label]) =>
      html`<${Checkbox} label=${label} value=${rules[/** @type {keyof Rules} */ (field)]} onChange=${set(field)} />`,
  );

  return html`
    <${Group} legend=${words.boxesOnCard} name="rules.boxes">${boxes}<//>
    <${Group} legend=${words.points}>${points}${number("servedBonus")}<//>
    <div class="columns">${number("rounds", Math.min(preset.rounds, rules.boxes.length))}${number("throws")}</div>
    <${Select} label=${words.escaleras} value=${rules.escaleras} options=${words.escaleraSets} onChange=${set("escaleras")} />
    <div>${switches}</div>
  `;
}
