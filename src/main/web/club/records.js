/** @import { Schemas } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { hasCode, remove } from "../api/request.js";
import { Form } from "../ui/form.js";
import { useAttempt, useTitle } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { explain } from "../ui/notice.js";
import { Question } from "../ui/question.js";
import { dateOf, t } from "../words/index.js";
import { fetchCsv } from "./csv.js";
import { ListEnd, usePages } from "./lists.js";
import { ImportSheet, WriteDown } from "./recording.js";
import { Result } from "./result.js";

const PAGE = 20;

/** All that the standings count, and for an organiser the ways to add to it. @param {{ view: ClubView }} props */
export function Records({ view }) {
  useTitle(`${t.records.title} · ${view.club.name}`);
  return html`
    <div class="halves">
      ${view.me?.organiser && html`<div class="stack"><${WriteDown} view=${view} /><${ImportSheet} view=${view} /><${Backup} view=${view} /></div>`}
      <${List} view=${view} />
    </div>
  `;
}

/** @param {{ view: ClubView }} props */
function List({ view: { path, me, news, signed } }) {
  const words = t.records;
  const pages = usePages(`${path}/results?limit=${PAGE}`, "results", news.results);
  const [doomed, setDoomed] = useState(/** @type {Schemas["ClubResult"] | undefined} */ (undefined));
  const { attempt, error } = useAttempt();
  // A repeat, after an answer that was lost, finds no result.
  const discard = (/** @type {string} */ id) =>
    signed((token) => remove(`${path}/results/${encodeURIComponent(id)}`, token)).catch(
      (refusal) => hasCode(refusal, "result-not-found") || Promise.reject(refusal),
    );
  const rows = pages.items?.map(
    (/** @type {Schemas["ClubResult"]} */ result) => html`
      <li key=${result.id}>
        <${Result} result=${result} />
        ${!result.recorded && html`<a href="#/${result.game}/${result.id}">${words.seeGame}</a>`}
        ${
          result.recorded &&
          me?.organiser &&
          html`<button class="quiet" aria-label=${words.deleteWhich(dateOf(Date.parse(result.playedAt)))} onClick=${() => setDoomed(result)}><${Icon} name="close" /></button>`
        }
      </li>
    `,
  );
  return html`
    <section class="results panel stack">
      <h2>${words.title}</h2>
      ${Boolean(error) && html`<p class="fault" role="alert">${explain(error)}</p>`}
      ${Boolean(rows?.length) && html`<ul class="list">${rows}</ul>`}
      <${ListEnd} pages=${pages} empty=${words.none} />
    </section>
    ${
      doomed &&
      html`
        <${Question} title=${words.reallyDelete} yes=${t.club.deleteIt} onYes=${() => attempt(() => discard(doomed.id))} onClose=${() => setDoomed(undefined)}>
          <ul class="list"><li><${Result} result=${doomed} /></li></ul>
        <//>
      `
    }
  `;
}

/** @param {{ view: ClubView }} props */
function Backup({ view: { club, path } }) {
  const words = t.records;
  return html`
    <section class="backup panel stack">
      <h2>${words.backup}</h2>
      <p class="muted">${words.aboutBackup}</p>
      <${Form} label=${words.downloadMembers} action=${() => fetchCsv(`${path}/members`, club.name, t.club.tabs.members)} />
      <${Form} label=${words.downloadResults} action=${() => fetchCsv(`${path}/results`, club.name, words.title)} />
    </section>
  `;
}
