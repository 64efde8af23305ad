/** @import { Kind } from "../table/types.js" */
import { get } from "../api/request.js";
import { Select } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** @typedef {{ preset: keyof typeof t.presets }} Preset */

/** @param {Kind} kind @returns {Promise<Preset[]>} */
export const presetsOf = async (kind) => (await get(`${kind.name}/presets`)).presets;

/**
 * One of the service's presets, and whatever overrides it. The overrides stay when the preset changes.
 *
 * @param {{ kind: Kind, presets: Preset[], preset: Preset, rules: Preset, onChange: (rules: object) => void }} props
 */
export function Rules({ kind, presets, preset, rules, onChange }) {
  const options = Object.fromEntries(presets.map((each) => [each.preset, t.presets[each.preset]?.name ?? each.preset]));
  const change = (/** @type {object} */ more) => onChange({ ...rules, ...more });
  const changed = Object.values(rules).filter((value) => value !== undefined).length > 1;
  return html`
    <${Select} label=${t.rules} value=${rules.preset} options=${options}
      onChange=${(/** @type {string} */ name) => change({ preset: name })} />
    <p class="muted">${t.presets[preset.preset]?.about}</p>
    <details>
      <summary>${t.houseRules} ${changed && html`<span class="tag">${t.changed}</span>`}</summary>
      <div class="stack">
        <${kind.HouseRules} preset=${preset} changes=${rules} change=${change} />
        <button type="button" disabled=${!changed} onClick=${() => onChange({ preset: rules.preset })}>${t.resetRules}</button>
      </div>
    </details>
  `;
}
