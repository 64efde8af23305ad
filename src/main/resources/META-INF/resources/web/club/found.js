/** @import { Kind } from "../table/types.js" */
import { useState } from "preact/hooks";
import { Refusal } from "../api/request.js";
import { presetsOf, Rules } from "../start/rules.js";
import { keep, recall } from "../storage.js";
import { NameField, Select } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { useLoaded, useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { enrol, linkToClub } from "./memberships.js";

const DRAFT = "setup.club";

/** The forms of house rules name their fields as a game's request does. @param {unknown} error @returns {never} */
function asForOneGame(error) {
  if (error instanceof Refusal) {
    for (const fault of error.faults) fault.field = fault.field.replace(/^rules\.(generala|oca)\b/, "rules");
  }
  throw error;
}

/** The form for a new club. It is stored as it is typed, so it outlives Back and a reload. @param {{ kinds: Kind[] }} props */
export function Found({ kinds }) {
  const words = t.club;
  useTitle(words.found);
  const [edits, setEdits] = useState(recall(DRAFT, /** @type {Record<string, any>} */ ({})));
  const { name = "", organiser = recall("name", ""), join = "open" } = edits;
  const set = (/** @type {string} */ field) => (/** @type {unknown} */ value) => {
    keep(DRAFT, { ...edits, [field]: value });
    setEdits({ ...edits, [field]: value });
  };
  const loaded = useLoaded("presets", () => Promise.all(kinds.map(presetsOf)));
  const games = kinds.map((kind, index) => {
    const rules = edits[kind.name] ?? kind.usual.rules;
    const presets = loaded.value?.[index];
    return { kind, rules, presets, preset: presets?.find((each) => each.preset === rules.preset) };
  });

  async function found() {
    const rules = Object.fromEntries(games.map(({ kind, rules, preset }) => [kind.name, kind.rulesOf(rules, preset)]));
    const id = await enrol("clubs", { name, organiser, join, rules }).catch(asForOneGame);
    keep(DRAFT, null);
    keep("name", organiser);
    location.replace(linkToClub(id));
  }

  const forms = games.map(
    (game) => html`
      <fieldset class="stack">
        <legend>${t[game.kind.name].title}</legend>
        <${Rules} ...${game} onChange=${set(game.kind.name)} />
      </fieldset>
    `,
  );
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
            <${Select} label=${words.whoJoins} value=${join} options=${words.joinPolicies} onChange=${set("join")} />
            <h2>${words.rules}</h2>
            <p class="muted">${words.rulesStay}</p>
            ${forms}
          <//>
        `
      }
    </section>
  `;
}
