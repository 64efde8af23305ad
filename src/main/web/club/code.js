// Codes, which make another phone a member's.
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { hasCode, Refusal } from "../api/request.js";
import { unanswered } from "../api/unanswered.js";
import { Invitation } from "../table/invitation.js";
import { TextField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { dateOf, t } from "../words/index.js";
import { addressOf, enrol, linkToClub } from "./memberships.js";

/** Moves a link's code out of the address bar, into the history's state, where a reload still finds it. */
export function hideCode() {
  const [, page, code] = location.hash.match(/^(#\/clubs\/[^/]+\/code)\/(.+)$/) ?? [];
  if (code) history.replaceState({ code }, "", page);
}

/** @param {{ view: ClubView }} props */
export function CodePage({ view }) {
  useTitle(`${t.club.enterCode} · ${view.club.name}`);
  const linked = history.state?.code;
  return html`<${CodeForm} key=${linked} view=${view} linked=${linked} />`;
}

/** Even a link's code waits for a tap, since it may work only once, and be meant for another phone. @param {{ view: ClubView, linked?: string }} props */
function CodeForm({ view: { club, path, me, refresh }, linked }) {
  const words = t.club;
  const route = `${path}/tokens`;
  const earlier = unanswered(route);
  const [code, setCode] = useState(linked ?? earlier?.code ?? "");

  async function redeem() {
    await enrol(route, { code }, club).catch((error) => {
      throw hasCode(error, "token-required") ? new Refusal({ code: "wrong-code" }) : error;
    });
    refresh();
    location.replace(linkToClub(club.id));
  }

  const question = me && {
    title: words.reallyReplace(me.name),
    text: words.replacingMeans(me.name),
    yes: words.useCode,
  };
  return html`
    <section class="narrow panel stack">
      <h2>${words.enterCode}</h2>
      <p class="muted">${linked ? words.codeFromLink : words.whereCodesComeFrom}</p>
      <${Form} label=${words.useCode} look="primary large" action=${redeem} question=${question}>
        <${TextField} label=${words.code} name="code" class="code" value=${code} onChange=${setCode} required autocomplete="off"
          autocapitalize="characters" spellcheck=${false} placeholder="XXXX-XXXX-XXXX-XXXX" />
      <//>
    </section>
  `;
}

/** A code to read out, send or scan. @param {{ club: string, code: string, expiresAt: string }} props the club's id */
export const Handout = ({ club, code, expiresAt }) => html`
  <div class="handout stack">
    <p class="code" role="status">${code}</p>
    <${Invitation} key=${code} link=${addressOf(club, "code", code)} label=${t.club.codeLink} />
    <p class="muted small">${t.club.codeWorks(dateOf(Date.parse(expiresAt)))}</p>
  </div>
`;
