/** @import { ClubView } from "./types.js" */
import { useEffect, useState } from "preact/hooks";
import { keep, recall } from "../storage.js";
import { NameField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { enrol, linkToClub, memberIn, unanswered } from "./memberships.js";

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
  const [name, setName] = useState(recall("name", ""));
  const route = `${path}/members`;

  /** A request that is still unanswered goes again, whatever has been typed since: it may have made a member. */
  async function join() {
    // Another tab may have joined.
    const joining = memberIn(club.id) ? Promise.resolve() : enrol(route, unanswered(route) ?? { name }, club);
    await joining.finally(refresh);
    keep("name", memberIn(club.id)?.name);
    await onJoined?.();
  }

  useEffect(() => void (unanswered(route) && Promise.allSettled([join()])), []);
  return html`
    <section class="join narrow panel stack">
      <h2>${words.join}</h2>
      ${
        club.join === "open"
          ? html`
              <${Form} label=${label} look="primary large" action=${join}>
                <${NameField} label=${t.yourName} name="name" value=${name} onChange=${setName} required />
              <//>
            `
          : html`<p class="callout">${words.closed}</p>`
      }
      <p class="muted">${words.alreadyMember}</p>
      <a class="button" href=${linkToClub(club.id, "code")}>${words.enterCode}</a>
    </section>
  `;
}
