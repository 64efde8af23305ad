// What only an organiser does in a tournament.
/** @import { Member, Schemas, Tournament } from "../api/types.js" */
/** @import { Confirm } from "../ui/form.js" */
/** @import { Wording } from "../ui/question.js" */
/** @import { Parts } from "./page.js" */
import { useId, useRef, useState } from "preact/hooks";
import { hasCode, remove } from "../api/request.js";
import { postOnce } from "../api/unanswered.js";
import { LARGEST_PAGE, usePages } from "../club/lists.js";
import { findMember } from "../club/members.js";
import { keepCodes, linkToClub } from "../club/memberships.js";
import { differsInAccents, withoutAccents } from "../names.js";
import { NameField, Select } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { Complaint } from "../ui/notice.js";
import { t } from "../words/index.js";
import { endsWithout, standingOf, tablesLeft, takesEntries } from "./follow.js";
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
  const isOver = tournament.status === "finished";
  // Whoever was withdrawn can be entered again after the end. The desk then stays, to say what came of that.
  const staysOpen = useRef(false);
  staysOpen.current ||= isOver && tournament.standings.some(({ withdrawn }) => withdrawn);
  if (isOver && !staysOpen.current) return null;
  return html`
    <details class="desk panel" open=${tournament.round === 0}>
      <summary>${t.tournament.desk}</summary>
      <div class="stack">
        <${Arrival} ...${parts} />
        ${!isOver && tournament.playerCount > 0 && html`<${Departure} ...${parts} />`}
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
  const [entered, setEntered] = useState("");
  const name = typed.trim();
  const isNew = name !== "" && name === stranger;
  const list = useId();
  /** @type {Member[]} */
  const members = usePages(`${path}/members?limit=${LARGEST_PAGE}`, "members", news.roll).items ?? [];
  const leavers = tournament.standings.filter(({ withdrawn }) => withdrawn).map((each) => each.name);
  const newcomers = takesEntries(tournament) ? members.filter((member) => !standingOf(tournament, member)) : [];
  const absent = [...leavers, ...newcomers.map((member) => member.name)];

  async function admit() {
    /** @type {Schemas["Roster"]} */
    const roster = await signed((token) => postOnce(`${path}/roster`, { names: [name] }, token));
    keepCodes(club.id, roster.members);
    setStranger("");
  }

  /** @param {Confirm} confirm */
  async function enter(confirm) {
    if (isNew) await admit();
    const member = (await findMember(path, name)) ?? (await findMember(path, withoutAccents(name)));
    const isMeant =
      member && (!differsInAccents(name, member.name) || (await confirm(words.enteringAlike(name, member.name))));
    if (!takesEntries(tournament) && !(isMeant && standingOf(tournament, member)))
      throw new Complaint(words.onlyLeavers);
    if (!isMeant) {
      setStranger(name);
      return false;
    }
    await act("players", { player: member.id });
    setEntered(member.name);
    setTyped("");
  }

  const isMendable = tournament.dicePolicy === "any";
  const outcome = tournament.status === "finished" && (isMendable ? words.undoToReopen : words.resultStands);
  const done = [words.enteredThem(entered), outcome].filter(Boolean).join(" ");
  return html`
    <${Form} label=${isNew ? words.addAndEnter : words.enterThem} action=${enter} done=${done}>
      <${NameField} label=${words.whoArrives} name="player" value=${typed} onChange=${setTyped} list=${list} required
        pattern=".*[^\\s.].*" />
      <datalist id=${list}>${absent.map((each) => html`<option key=${each} value=${each} />`)}</datalist>
      ${isNew && html`<p class="callout" role="status">${words.notInClub(name)}</p>`}
    <//>
  `;
}

/** A withdrawal's question, which says so if that would finish the tournament. @param {Wording} question @param {Tournament} tournament @param {{ id: string }} [member] */
export const withEnd = (question, tournament, member) =>
  member && endsWithout(tournament, member)
    ? { ...question, text: `${t.tournament.withdrawalEnds} ${question.text}` }
    : question;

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
    <${Form} label=${words.withdrawThem} question=${leaver && withEnd(words.withdrawing(leaver.name), tournament, { id: leaver.member })} action=${withdraw}>
      <${Select} label=${words.whoLeaves} value=${leaver ? chosen : ""} options=${options} onChange=${setChosen} required />
    <//>
  `;
}
