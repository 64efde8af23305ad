/** @import { Membership } from "./memberships.js" */
import { useEffect, useState } from "preact/hooks";
import { hasCode, remove, unlessOutage } from "../api/request.js";
import { useAttempt, useInterval } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { useQuestion } from "../ui/question.js";
import { t } from "../words/index.js";
import { restore } from "./cookies.js";
import { readOwnGames } from "./games.js";
import { amend, checkMembership, forgetClub, linkToClub, memberIn, memberships, read } from "./memberships.js";

/** A stream for each club would use up the browser's connections. */
const REFRESH_MS = 20_000;

/** @typedef {{ turns: unknown[], invitations: unknown[], declined: unknown[] }} Due */

/** @param {string} id @returns {Promise<Due | undefined>} */
async function readClub(id) {
  try {
    const [{ name }] = await Promise.all([read(`clubs/${id}`), checkMembership(id)]);
    amend(id, { name });
    const me = memberIn(id);
    return me && (await readOwnGames(`clubs/${id}`, me));
  } catch (error) {
    if (hasCode(error, "club-not-found")) forgetClub(id);
    return undefined;
  }
}

/** The clubs that this browser belongs to, with what waits in each, and the way to found one. */
export function OwnClubs() {
  const words = t.club;
  const [due, setDue] = useState(/** @type {Record<string, Due | undefined>} */ ({}));
  const { confirm, dialog } = useQuestion();
  const { attempt, slow, error, dismiss } = useAttempt();

  async function refresh() {
    await Promise.allSettled([restore()]);
    for (const { id } of memberships()) {
      const games = await readClub(id);
      setDue((before) => ({ ...before, [id]: games }));
    }
  }

  /** Ending the token ends its cookie too, which would otherwise sign this browser in again. @param {Membership} own */
  async function signOut({ id, name, token, member, ended }) {
    const text =
      member.organiser && !ended ? `${words.forgettingMeans} ${words.organiserNeedsPhone}` : words.forgettingMeans;
    if (!(await confirm({ title: words.reallyForget(name), text, yes: words.forget }))) return;
    await attempt(async () => {
      await remove(`clubs/${id}/tokens`, token).catch(unlessOutage);
      forgetClub(id);
    });
  }

  useEffect(() => void refresh(), []);
  useInterval(REFRESH_MS, refresh);

  const links = memberships().map((own) => {
    const { turns = [], invitations = [], declined = [] } = due[own.id] ?? {};
    const state = own.ended ? words.signedOut : words.due(turns.length, invitations.length, declined.length);
    return html`
      <li key=${own.id}>
        <a href=${linkToClub(own.id)}>
          <strong><bdi>${own.name}</bdi></strong>
          <span class="muted"><bdi>${own.member.name}</bdi></span>
          ${state && html`<span class="state playing">${state}</span>`}
        </a>
        <button class="quiet" aria-label=${words.forgetWhich(own.name)} onClick=${() => signOut(own)}><${Icon} name="close" /></button>
      </li>
    `;
  });
  return html`
    <section class="clubs games">
      <div class="row spread">
        <h2>${links.length > 0 ? words.yours : words.clubs}</h2>
        <a class="button" href="#/clubs/new">${words.found}</a>
      </div>
      ${links.length > 0 ? html`<ul>${links}</ul>` : html`<p class="muted">${words.blurb}</p>`}
    </section>
    ${dialog}
    ${(slow || Boolean(error)) && html`<${Notice} slow=${slow} error=${error} dismiss=${dismiss} />`}
  `;
}
