/** @import { Member } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { unlessOutage } from "../api/request.js";
import { NameField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { t } from "../words/index.js";
import { ListEnd, usePages } from "./lists.js";
import { linkToClub, read } from "./memberships.js";
import { Roster } from "./roster.js";

const PAGE = 50;

/** Everyone in the club, and for an organiser the way to add more. @param {{ view: ClubView }} props */
export function Members({ view }) {
  const { club, path, me, news } = view;
  const words = t.club;
  useTitle(`${words.tabs.members} · ${club.name}`);
  const pages = usePages(`${path}/members?limit=${PAGE}`, "members", news.roll);
  const linkOf = (/** @type {Member} */ { id }) => linkToClub(club.id, "members", id);
  const rows = pages.items?.map(
    (/** @type {Member} */ member) => html`
      <li key=${member.id}>
        <a href=${linkOf(member)}>
          <bdi class="name">${member.name}</bdi><${Tags} view=${view} member=${member} /><${Icon} name="forward" />
        </a>
      </li>
    `,
  );
  return html`
    <div class="halves">
      ${me?.organiser && html`<${Roster} view=${view} />`}
      <section class="members panel stack">
        <h2>${words.memberCount(club.memberCount)}</h2>
        ${me?.organiser && html`<p class="muted">${words.howToManage}</p>`}
        ${pages.more && html`<${FindMember} view=${view} onFound=${(/** @type {Member} */ member) => (location.hash = linkOf(member))} />`}
        <ul class="list links">${rows}</ul>
        <${ListEnd} pages=${pages} />
      </section>
    </div>
  `;
}

/** @param {{ view: ClubView, member: Member }} props */
export const Tags = ({ view, member }) => html`
  ${member.organiser && html`<span class="tag">${t.club.organiser}</span>`}
  ${member.id === view.me?.id && html`<span class="tag">${t.you}</span>`}
`;

/** The member whom a name means, which may lack their accents. @param {string} path the club's @param {string} name @returns {Promise<Member | undefined>} */
export const findMember = async (path, name) =>
  // In a path, these would name another route.
  /^\.{0,2}$/.test(name.trim())
    ? undefined
    : read(`${path}/members/${encodeURIComponent(name.trim())}`).catch(unlessOutage);

/** For a club too large to scroll through. @param {{ view: ClubView, onFound: (member: Member) => void }} props */
export function FindMember({ view, onFound }) {
  const [name, setName] = useState("");

  async function find() {
    onFound(await read(`${view.path}/members/${encodeURIComponent(name.trim())}`));
    setName("");
  }

  return html`
    <${Form} label=${t.club.find} action=${find}>
      <${NameField} label=${t.club.fullName} value=${name} onChange=${setName} required pattern=".*[^\\s.].*" />
    <//>
  `;
}
