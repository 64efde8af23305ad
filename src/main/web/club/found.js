/** @import { Kind } from "../table/types.js" */
import { useState } from "preact/hooks";
import { keep, recall } from "../storage.js";
import { NameField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { enrol, linkToClub } from "./memberships.js";
import { Access, asForOneGame, useRules } from "./setup.js";

const DRAFT = "setup.club";

/** The form for a new club. It is stored as it is typed, so it outlives Back and a reload. @param {{ kinds: Kind[] }} props */
export function Found({ kinds }) {
  const words = t.club;
  useTitle(words.found);
  const [edits, setEdits] = useState(recall(DRAFT, /** @type {Record<string, any>} */ ({})));
  const { name = "", organiser = recall("name", ""), join = "open", read = "anyone" } = edits;

  /** @param {object} more */
  function edit(more) {
    keep(DRAFT, { ...edits, ...more });
    setEdits({ ...edits, ...more });
  }

  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) => edit({ [field]: value });
  const { loaded, forms, rules } = useRules(kinds, edits, set);

  async function found() {
    const id = await enrol("clubs", { name, organiser, join, read, rules: rules() }).catch(asForOneGame);
    keep(DRAFT, null);
    keep("name", organiser);
    location.replace(linkToClub(id));
  }

  return html`
    <section class="found narrow panel stack">
      <h1>${words.found}</h1>
      <p class="muted">${words.blurb}</p>
      <${Failure} loaded=${loaded} />
      ${
        loaded.value &&
        html`
          <${Form} label=${words.foundIt} look="primary large" action=${found}>
            <${NameField} label=${words.name} name="name" value=${name} onChange=${set("name")} required />
            <${NameField} label=${t.yourName} name="organiser" value=${organiser} onChange=${set("organiser")} required />
            <${Access} join=${join} read=${read} onChange=${edit} />
            <h2>${words.rules}</h2>
            <p class="muted">${words.rulesStay}</p>
            ${forms}
          <//>
        `
      }
    </section>
  `;
}
