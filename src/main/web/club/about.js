/** @import { Schemas } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { hasCode, patch, remove } from "../api/request.js";
import { Invitation } from "../table/invitation.js";
import { NameField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { addressOf, forgetClub, linkToClub } from "./memberships.js";
import { Access, asForOneGame, useRules } from "./setup.js";

/** The club's link and rules, and for an organiser its settings. @param {{ view: ClubView }} props */
export function About({ view }) {
  const { club, kinds, me } = view;
  useTitle(club.name);
  const sheets = kinds.map(
    (kind) => html`<h3>${t[kind.name].title}</h3><${kind.RuleSheet} rules=${club.rules[kind.name]} />`,
  );
  return html`
    <div class="halves">
      <div class="stack">
        <${ClubLink} view=${view} />
        <section class="club-rules panel stack">
          <h2>${t.club.rules}</h2>
          <p class="muted">${t.club.rulesStay}</p>
          ${sheets}
        </section>
      </div>
      ${me?.organiser && html`<div class="stack"><${NewRules} view=${view} /><${Settings} view=${view} /></div>`}
    </div>
  `;
}

/** @param {{ view: ClubView }} props */
export function ClubLink({ view: { club, me } }) {
  const words = t.club;
  return html`
    <section class="club-link narrow panel stack">
      <h2>${words.bringOthers}</h2>
      <p class="muted">${club.read === "members" ? t.records.aboutPrivateLink : words.aboutLink[club.join]}</p>
      <${Invitation} link=${addressOf(club.id)} label=${words.clubLink} />
      ${me?.organiser && html`<a class="button" href=${linkToClub(club.id, "members")}>${words.addMembers}</a>`}
    </section>
  `;
}

/** @param {{ view: ClubView }} props */
function NewRules({ view: { club, path, kinds, signed, refresh } }) {
  const words = t.records;
  const [edits, setEdits] = useState({});
  const { loaded, forms, rules } = useRules(
    kinds,
    edits,
    (kind) => (own) => setEdits({ ...edits, [kind]: own }),
    club.rules,
  );

  async function change() {
    const body = { rules: rules() };
    await signed((token) => patch(path, body, token)).catch(asForOneGame);
    refresh();
  }

  return html`
    <details class="new-rules panel">
      <summary>${words.changeRules}</summary>
      <${Failure} loaded=${loaded} />
      ${loaded.value && html`<${Form} label=${words.saveRules} look="primary" action=${change} done=${t.club.saved}><p class="muted">${words.newRules}</p>${forms}<//>`}
    </details>
  `;
}

/** @param {{ view: ClubView }} props */
function Settings({ view: { club, path, signed, refresh } }) {
  const words = t.club;
  const [edits, setEdits] = useState(/** @type {Schemas["ClubChange"]} */ ({}));
  const { name, join, read } = { ...club, ...edits };
  const edit = (/** @type {object} */ more) => setEdits({ ...edits, ...more });

  async function change() {
    await signed((token) => patch(path, edits, token));
    refresh();
  }

  async function destroy() {
    // A repeat, after an answer that was lost, finds no club.
    await signed((token) => remove(path, token)).catch(
      (error) => hasCode(error, "club-not-found") || Promise.reject(error),
    );
    forgetClub(club.id);
    location.replace("#/");
  }

  const deleting = words.deleting(club.name);
  return html`
    <section class="settings panel stack">
      <h2>${words.settings}</h2>
      <${Form} label=${words.save} look="primary" action=${change} done=${words.saved}>
        <${NameField} label=${words.name} name="name" value=${name} onChange=${(/** @type {string} */ typed) => edit({ name: typed })} required />
        <${Access} join=${join} read=${read} onChange=${edit} />
      <//>
      <${Form} label=${deleting.yes} look="danger" action=${destroy} question=${deleting} />
    </section>
  `;
}
