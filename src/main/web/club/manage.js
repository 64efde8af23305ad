/** @import { Member, Schemas } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { hasCode, patch, post, remove } from "../api/request.js";
import { NameField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Handout } from "./code.js";
import { amend, forgetClub, linkToClub, membershipOf, offerRecovery } from "./memberships.js";
import { NewRecoveryLink, RecoveryLink } from "./recovery.js";

/** What a member may do about themself, and an organiser about anyone. @param {{ view: ClubView, member: Member }} props */
export function Manage({ view, member }) {
  const { club, path, me, signed, refresh } = view;
  const words = t.club;
  const route = `${path}/members/${member.id}`;
  const isMe = member.id === me?.id;
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const [code, setCode] = useState(/** @type {Schemas["Code"] | undefined} */ (undefined));
  const name = typed ?? member.name;
  const change = (/** @type {Schemas["MemberChange"]} */ body) => signed((token) => patch(route, body, token));
  const dropStoredCode = () =>
    amend(club.id, { codes: membershipOf(club.id)?.codes?.filter(({ id }) => id !== member.id) });

  /** @param {boolean} revoke */
  async function issue(revoke) {
    setCode(await signed((token) => post(`${route}/codes`, { revoke }, { token })));
    if (revoke) dropStoredCode();
    if (revoke && isMe && member.organiser) {
      offerRecovery(club.id);
      refresh();
    }
  }

  async function erase() {
    // A repeat, after an answer that was lost, finds nobody.
    await signed((token) => remove(route, token)).catch(
      (error) => hasCode(error, "member-not-found") || Promise.reject(error),
    );
    if (isMe) forgetClub(club.id);
    else dropStoredCode();
    location.replace(isMe ? "#/" : linkToClub(club.id, "members"));
  }

  const revoking = isMe ? words.revokingOwn : words.revoking(member.name);
  const role = member.organiser ? words.demoting(member.name) : words.promoting(member.name);
  const erasing = isMe ? words.leaving(club.name) : words.erasing(member.name);
  return html`
    <div class="manage stack">
      <section class="panel stack">
        <h3>${words.phones}</h3>
        <p class="muted">${isMe ? words.aboutOwnPhones : words.aboutPhones(member.name)} ${isMe && member.organiser && words.organiserNeedsPhone}</p>
        ${code && html`<${Handout} club=${club.id} ...${code} />`}
        <${Form} label=${words.addPhone} action=${() => issue(false)} />
        <${Form} label=${words.lostPhone} action=${() => issue(true)} question=${revoking} />
        ${isMe && member.organiser && html`<${NewRecoveryLink} view=${view} />`}
      </section>
      ${isMe && html`<${RecoveryLink} view=${view} />`}
      <section class="panel stack">
        <h3>${words.membership}</h3>
        <${Form} label=${words.rename} action=${() => change({ name })} done=${words.renamed}>
          <${NameField} label=${words.memberName} name="name" value=${name} onChange=${setTyped} required />
        <//>
        ${me?.organiser && html`<${Form} label=${role.yes} action=${() => change({ organiser: !member.organiser })} question=${role} />`}
        <${Form} label=${erasing.yes} look="danger" action=${erase} question=${erasing} />
      </section>
    </div>
  `;
}
