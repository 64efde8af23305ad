/** @import { Schemas } from "../api/types.js" */
/** @import { Parts } from "./page.js" */
import { useState } from "preact/hooks";
import { Checkbox, NameField, NumberField, Select } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** What an organiser can change until a tournament is finished. Once the final has started, nothing can shorten it. @param {Parts} props */
export function Settings({ tournament, change }) {
  const words = t.tournament;
  const { round, rounds, finalists } = tournament;
  const [edits, setEdits] = useState(/** @type {Schemas["TournamentChange"]} */ ({}));
  const field = (/** @type {keyof typeof edits} */ name) => ({
    name,
    value: { ...tournament, ...edits }[name],
    onChange: (/** @type {unknown} */ value) => setEdits((now) => ({ ...now, [name]: value })),
  });
  const beforeFinal = round <= rounds;
  const canEndSooner = round > 0 && beforeFinal && (round < rounds || finalists > 0);
  const end = () => change({ rounds: round, finalists: 0 }).then(() => setEdits({}));
  const ending = words.ending(round);
  return html`
    <details class="settings panel">
      <summary>${words.change}</summary>
      <div class="stack">
        <${Form} label=${t.club.save} look="primary" action=${() => change(edits)} done=${t.club.saved}>
          <${NameField} label=${words.name} ...${field("name")} required />
          ${beforeFinal && html`<${NumberField} label=${words.rounds} placeholder=${rounds} ...${field("rounds")} />`}
          ${beforeFinal && html`<${NumberField} label=${words.finalists} placeholder=${finalists} ...${field("finalists")} />`}
          <${Select} label=${words.entry} options=${words.entries} ...${field("entry")} />
          <${Checkbox} label=${words.autoNext} ...${field("autoNext")} />
        <//>
        ${canEndSooner && html`<${Form} label=${ending.yes} look="danger" question=${ending} action=${end} />`}
      </div>
    </details>
  `;
}
