/** @import { Member, Schemas, Tournament } from "../api/types.js" */
import { useState } from "preact/hooks";
import { linkTo } from "../table/memory.js";
import { Checkbox, Select } from "../ui/fields.js";
import { classes, html } from "../ui/html.js";
import { t } from "../words/index.js";
import { nameOfRound } from "./follow.js";

const PAGE = 24;

/** @typedef {Schemas["TournamentTable"]} Table */
/** @typedef {Map<string, string | undefined>} Turns */

/** @param {Tournament} tournament @param {Table} table */
export const linkToTable = ({ game, dicePolicy }, { gameId }) => linkTo({ game, id: gameId }, dicePolicy === "any");

/** The tables of the latest round, or of an earlier one. @param {{ tournament: Tournament, me?: Member, turns?: Turns }} props */
export function Tables({ tournament, me, turns }) {
  const words = t.tournament;
  const { schedule } = tournament;
  const [chosen, setChosen] = useState(String(schedule.at(-1)?.round));
  const [unfinished, setUnfinished] = useState(false);
  const [most, setMost] = useState(PAGE);
  const all = schedule.find(({ round }) => String(round) === chosen)?.tables ?? [];
  const tables = all
    .map((table, index) => ({ table, number: index + 1 }))
    .filter(({ table }) => !unfinished || table.status !== "finished");
  const rounds = Object.fromEntries(schedule.map(({ round }) => [round, nameOfRound(tournament, round)]));
  const cards = tables.slice(0, most).map(
    ({ table, number }) => html`
      <${TableCard} key=${table.gameId} tournament=${tournament} table=${table} number=${number} turns=${turns}>
        <${Open} tournament=${tournament} table=${table} number=${number} me=${me} />
      <//>
    `,
  );
  return html`
    <section class="tables stack">
      <h3>${words.tables}</h3>
      ${schedule.length > 1 && html`<${Select} label=${words.whichRound} value=${chosen} options=${rounds} onChange=${setChosen} />`}
      ${(all.length > 6 || unfinished) && html`<${Checkbox} label=${words.onlyUnfinished} value=${unfinished} onChange=${setUnfinished} />`}
      <ul class="table-cards">${cards}</ul>
      ${tables.length > most && html`<button onClick=${() => setMost(most + PAGE)}>${t.club.more}</button>`}
    </section>
  `;
}

/** With real dice an organiser goes in ready to write for everyone. @param {{ tournament: Tournament, table: Table, number: number, me?: Member }} props */
function Open({ tournament, table, number, me }) {
  const words = t.tournament;
  const over = table.status === "finished";
  if (over && !table.places) return html`<p class="muted">${words.gameGone}</p>`;
  const keepsScore = me?.organiser && tournament.dicePolicy === "any";
  const [write, correct] = tournament.game === "oca" ? [words.enterDice, words.open] : [words.write, words.correct];
  const label = keepsScore ? (over ? correct : write) : words.open;
  return html`
    <a class="button" href="${linkToTable(tournament, table)}${keepsScore && !over ? "/all" : ""}"
      aria-label="${label}: ${words.table(number)}">${label}</a>
  `;
}

/** Who sits at a table and whose turn it is, or how they placed. @param {{ tournament: Tournament, table: Table, number: number, turns?: Turns, children?: unknown }} props */
export function TableCard({ tournament, table, number, turns, children }) {
  const { gameId, players, members, places, points, resigned, status } = table;
  const seats = players
    .map((name, seat) => ({
      name,
      member: members[seat],
      place: places?.[seat] ?? 0,
      total: points?.[seat],
      isOut: resigned?.[seat],
    }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ name, member, place, total, isOut }) => {
      const inTurn = status === "playing" && turns?.get(gameId) === member;
      return html`
        <li key=${member} class=${classes({ first: place === 1, "in-turn": inTurn, resigned: isOut })}>
          ${place > 0 && html`<span>${place}.</span>`}
          <bdi class="name grow">${name}</bdi>
          ${isOut && html`<small>${t.resigned}</small>`}
          ${inTurn && html`<small>${t.tournament.inTurn}</small>`}
          ${place > 0 && tournament.game === "generala" && html`<span>${total}</span>`}
        </li>
      `;
    });
  return html`
    <li class="table-card panel ${status}">
      <p class="row spread"><strong>${t.tournament.table(number)}</strong><span class="tag">${t.statuses[status]}</span></p>
      <ul>${seats}</ul>
      ${children}
    </li>
  `;
}
