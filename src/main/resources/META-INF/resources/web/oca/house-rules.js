/** @import { Oca } from "../api/types.js" */
import { NumberField, Select } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** @param {{ preset: Oca["rules"], changes: Partial<Oca["rules"]>, change: (more: object) => void }} props */
export const HouseRules = ({ preset, changes, change }) => html`
  <div class="stack">
    <div class="columns">
      <${NumberField} label=${t.oca.diceCount} min="1" max="2" value=${changes.diceCount} placeholder=${preset.diceCount}
        onChange=${(/** @type {number} */ diceCount) => change({ diceCount })} />
      <${NumberField} label=${t.oca.dieFaces} min="2" max="12" value=${changes.dieFaces} placeholder=${preset.dieFaces}
        onChange=${(/** @type {number} */ dieFaces) => change({ dieFaces })} />
    </div>
    <${Select} label=${t.oca.occupied} value=${changes.occupied ?? preset.occupied} options=${t.oca.occupations}
      onChange=${(/** @type {string} */ occupied) => change({ occupied })} />
  </div>
`;
