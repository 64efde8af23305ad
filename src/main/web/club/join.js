/** @import { Confirm } from "../ui/form.js" */
/** @import { ClubView } from "./types.js" */
import { useEffect, useState } from "preact/hooks";
import { patch, unlessOutage } from "../api/request.js";
import { unanswered } from "../api/unanswered.js";
import { differsInAccents, isKeptAs, withoutAccents } from "../names.js";
import { keep, recall } from "../storage.js";
import { NameField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { findMember } from "./members.js";
import { asMember, enrol, linkToClub, memberIn } from "./memberships.js";

/**
 * The ways into a club, for whoever has its link.
 *
 * @param {object} props
 * @param {ClubView} props.view
 * @param {string} [props.label] the button's
 * @param {() => Promise<unknown>} [props.onJoined] what the new member came to do
 */
export function Join({ view: { club, path, refresh }, label = t.club.join, onJoined }) {
  const words = t.club;
  const [name, setName] = useState(String(unanswered(`${path}/members`)?.name ?? recall("name", "")));
  const [sending, setSending] = useState(false);
  const route = `${path}/members`;

  /** Gets the token of a member whom an unanswered request has made. One that made none is never sent again. */
  async function resume() {
    const earlier = unanswered(route);
    const made = earlier && (await findMember(path, earlier.name));
    return made && isKeptAs(earlier.name, made.name) && enrol(route, earlier, club).catch(unlessOutage);
  }

  /** @param {Confirm} confirm */
  async function admit(confirm) {
    if (await resume()) {
      const id = memberIn(club.id)?.id;
      return asMember(club.id, (token) => patch(`${route}/${id}`, { name }, token));
    }
    // Another tab may have joined.
    if (memberIn(club.id)) return true;
    const other = await findMember(path, withoutAccents(name));
    const isDoubtful = other && differsInAccents(name, other.name);
    return (
      (!isDoubtful || (await confirm(t.roster.joiningAlike(name.trim(), other.name)))) && enrol(route, { name }, club)
    );
  }

  /** @param {() => Promise<unknown>} way gives something if this browser is then a member */
  async function join(way) {
    setSending(true);
    try {
      if (!(await way())) return;
      keep("name", name);
    } finally {
      setSending(false);
      refresh();
    }
    await onJoined?.();
  }

  useEffect(() => void (unanswered(route) && Promise.allSettled([join(resume)])), []);
  return html`
    <section class="join narrow panel stack">
      <h2>${words.join}</h2>
      ${
        club.join === "open"
          ? html`
              <${Form} label=${label} look="primary large" action=${(/** @type {Confirm} */ confirm) => join(() => admit(confirm))}>
                <${NameField} label=${t.yourName} name="name" value=${name} onChange=${setName} readonly=${sending} required />
              <//>
            `
          : html`<p class="callout">${words.closed}</p>`
      }
      <p class="muted">${words.alreadyMember}</p>
      <a class="button" href=${linkToClub(club.id, "code")}>${words.enterCode}</a>
    </section>
  `;
}
