// An organiser's way back into the club, for when no phone of theirs is signed in.
/** @import { ClubView } from "./types.js" */
import { post } from "../api/request.js";
import { CopyField } from "../table/invitation.js";
import { Form } from "../ui/form.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Failure } from "../ui/notice.js";
import { t } from "../words/index.js";
import { save } from "./csv.js";
import { addressOf, amend, membershipOf, offerRecovery } from "./memberships.js";

/** It has no QR code, since the screen may be on a wall. It stays until its owner has kept it. @param {{ view: ClubView }} props */
export function RecoveryLink({ view: { club, path, me, signed, refresh } }) {
  const words = t.recovery;
  const { key, code } = membershipOf(club.id)?.recovery ?? {};
  const loaded = useLoaded(!code && (key ?? false), async () => {
    const made = await signed((token) => post(`${path}/members/${me?.id}/codes`, { recovery: true }, { token, key }));
    amend(club.id, { recovery: { key, code: made.code } });
  });
  if (!key) return null;

  const link = code && addressOf(club.id, "code", code);
  const download = () =>
    save(new Blob([`${club.name}\r\n${link}\r\n`], { type: "text/plain" }), `${club.name} - ${words.link}.txt`);

  function close() {
    amend(club.id, { recovery: undefined });
    refresh();
  }

  return html`
    <section class="recovery panel stack">
      <h2>${words.keep}</h2>
      <p>${words.about}</p>
      <${Failure} loaded=${loaded} />
      ${
        link &&
        html`
          <${CopyField} label=${words.link} text=${link} />
          <div class="row fill">
            <button onClick=${download}>${words.download}</button>
            <button class="primary" onClick=${close}>${words.kept}</button>
          </div>
        `
      }
    </section>
  `;
}

/** @param {{ view: ClubView }} props */
export function NewRecoveryLink({ view: { club, refresh } }) {
  async function renew() {
    offerRecovery(club.id);
    refresh();
  }

  return html`<${Form} label=${t.recovery.renew} action=${renew} question=${t.recovery.renewing} />`;
}
