// What only an organiser does in a tournament.
/** @import { Member, Schemas } from "../api/types.js" */
/** @import { Parts } from "./page.js" */
import { useId, useState } from "preact/hooks";
import { hasCode, post, remove } from "../api/request.js";
import { LARGEST_PAGE, usePages } from "../club/lists.js";
import { keepCodes, linkToClub, read } from "../club/memberships.js";
import { NameField, Select } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";
import { standingOf, tablesLeft, takesEntries } from "./follow.js";
import { noteTournament } from "./tie.js";

/** @param {Parts} props */
export function NextRound({ tournament, act }) {
  const words = t.tournament;
  const { round, rounds, finalists, playerCount, autoNext } = tournament;
  const left = tablesLeft(tournament);
  const hasMore = round < rounds + Math.sign(finalists);
  if (left > 0) return html`<p class="tables-left">${words.stillPlaying(left)}</p>`;
  if (playerCount < 2) return html`<p class="muted">${words.needsTwo}</p>`;
  if (!hasMore || (autoNext && round > 0)) return null;
  const label = round === rounds ? words.startFinal : words.startRound(round + 1);
  return html`<${Form} label=${label} look="primary large" action=${() => act("next")} />`;
}

/** It stays above the tables, however many, and folds away once they are drawn. @param {Parts} parts */
export function Desk(parts) {
  const { tournament } = parts;
  return html`
    <details class="desk panel" open=${tournament.round === 0}>
      <summary>${t.tournament.desk}</summary>
      <div class="stack">
        ${takesEntries(tournament) && html`<${Arrival} ...${parts} />`}
        ${tournament.playerCount > 0 && html`<${Departure} ...${parts} />`}
      </div>
    </details>
  `;
}

/** @param {Parts} props */
export function Deletion({ view, tournament, path }) {
  async function destroy() {
    // A repeat, after an answer that was lost, finds no tournament.
    await view
      .signed((token) => remove(path, token))
      .catch((error) => hasCode(error, "tournament-not-found") || Promise.reject(error));
    noteTournament(view.club.id);
    location.replace(linkToClub(view.club.id, "tournaments"));
  }

  const deleting = t.tournament.deleting(tournament.name);
  return html`<${Form} label=${deleting.yes} look="danger" question=${deleting} action=${destroy} />`;
}

/** A name that the club lacks takes a second tap, so that a slip of the finger makes no member. @param {Parts} props */
function Arrival({ view, tournament, act }) {
  const { club, path, news, signed } = view;
  const words = t.tournament;
  const [typed, setTyped] = useState("");
  const [stranger, setStranger] = useState("");
  const name = typed.trim();
  const isNew = name !== "" && name === stranger;
  const list = useId();
  /** @type {Member[]} */
  const members = usePages(`${path}/members?limit=${LARGEST_PAGE}`, "members", news.roll).items ?? [];
  const absent = members.filter((member) => standingOf(tournament, member)?.withdrawn !== false);

  async function admit() {
    /** @type {Schemas["Roster"]} */
    const roster = await signed((token) => post(`${path}/roster`, { names: [name] }, { token }));
    keepCodes(club.id, roster.members);
    setStranger("");
  }

  async function enter() {
    if (isNew) await admit();
    const member = await read(`${path}/members/${encodeURIComponent(name)}`).catch((error) =>
      hasCode(error, "member-not-found") ? undefined : Promise.reject(error),
    );
    if (!member) return setStranger(name);
    await act("players", { player: member.id });
    setTyped("");
  }

  return html`
    <${Form} label=${isNew ? words.addAndEnter : words.enterThem} action=${enter} done=${!isNew && words.enteredThem}>
      <${NameField} label=${words.whoArrives} name="player" value=${typed} onChange=${setTyped} list=${list} required
        pattern=".*[^\\s.].*" />
      <datalist id=${list}>${absent.map((member) => html`<option key=${member.id} value=${member.name} />`)}</datalist>
      ${isNew && html`<p class="callout" role="status">${words.notInClub(name)}</p>`}
    <//>
  `;
}

/** @param {Parts} props */
function Departure({ tournament, act }) {
  const words = t.tournament;
  const [chosen, setChosen] = useState("");
  const players = tournament.standings
    .filter(({ withdrawn }) => !withdrawn)
    .toSorted((a, b) => a.name.localeCompare(b.name, t.language));
  const leaver = players.find(({ member }) => member === chosen);
  const options = { "": "", ...Object.fromEntries(players.map(({ member, name }) => [member, name])) };
  const withdraw = () => act("withdraw", { player: chosen }).then(() => setChosen(""));
  return html`
    <${Form} label=${words.withdrawThem} question=${leaver && words.withdrawing(leaver.name)} action=${withdraw}>
      <${Select} label=${words.whoLeaves} value=${leaver ? chosen : ""} options=${options} onChange=${setChosen} required />
    <//>
  `;
}
