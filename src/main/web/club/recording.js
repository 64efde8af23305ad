// How an organiser adds games that were played elsewhere.
/** @import { Member, Schemas } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { post, randomHex } from "../api/request.js";
import { Choices, NumberField, Select, TextField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { Complaint } from "../ui/notice.js";
import { t, timeZone } from "../words/index.js";
import { titlesOf } from "./new-game.js";
import { Picker } from "./picker.js";
import { Result } from "./result.js";
import { SheetFields, useSheet } from "./sheet.js";

const SAMPLE = 5;

/** As a date field has it. */
const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** The id makes it a game of its own, however like another, and lets it be sent again. */
const blank = () => ({ id: randomHex(), winner: "", totals: /** @type {Record<string, number | undefined>} */ ({}) });

/** @param {{ view: ClubView }} props */
export function WriteDown({ view }) {
  const { path, signed } = view;
  const words = t.records;
  const [game, setGame] = useState("generala");
  const [day, setDay] = useState(today);
  const [chosen, setChosen] = useState(/** @type {Member[]} */ ([]));
  const [draft, setDraft] = useState(blank);
  const hasTotals = game === "generala";
  const winner = chosen.some(({ id }) => id === draft.winner) ? draft.winner : "";

  async function add() {
    if (chosen.length === 0) throw new Complaint(words.tickPlayers);
    const players = chosen.map(({ id }) => ({
      name: id,
      total: hasTotals ? draft.totals[id] : undefined,
      won: winner ? id === winner : undefined,
    }));
    const results = [{ id: draft.id, game, playedAt: day, players }];
    await signed((token) =>
      post(`${path}/results?${new URLSearchParams({ timeZone: timeZone() })}`, { results }, { token }),
    );
    setDraft(blank());
  }

  const totals = chosen.map(
    ({ id, name }, seat) => html`
      <${NumberField} key=${id} label=${words.totalOf(name)} name="results[0].players[${seat}].total" value=${draft.totals[id]} required
        onChange=${(/** @type {number} */ total) => setDraft((now) => ({ ...now, totals: { ...now.totals, [id]: total } }))} />
    `,
  );
  const winners = {
    "": hasTotals ? words.byTotals : "",
    ...Object.fromEntries(chosen.map(({ id, name }) => [id, name])),
  };
  return html`
    <section class="write-down panel stack">
      <h2>${words.writeDown}</h2>
      <p class="muted">${words.aboutWriting}</p>
      <${Choices} label=${t.club.game} value=${game} options=${titlesOf(view)} onChange=${setGame} />
      <${Picker} view=${view} withMe chosen=${chosen} onChange=${setChosen} />
      <${Form} label=${words.addResult} look="primary" action=${add} done=${words.added}>
        <${TextField} type="date" min="1970-01-02" max=${today()} required label=${words.day} value=${day} onChange=${setDay} />
        ${hasTotals && totals.length > 0 && html`<div class="columns">${totals}</div>`}
        ${
          chosen.length > 1 &&
          html`<${Select} label=${words.winner} value=${winner} options=${winners} required=${!hasTotals} onChange=${(/** @type {string} */ id) => setDraft({ ...draft, winner: id })} />`
        }
      <//>
    </section>
  `;
}

/** @param {Schemas["Fault"]} fault */
function ownWords({ reason, params: { value, order, text } = {} }) {
  if (reason === "unknown-field" && text) return t.records.oddHeading(String(text));
  if (order) return t.records.otherOrder(String(value));
  return reason === "missing" && value ? t.records.whichOrder(String(value)) : undefined;
}

/** @param {{ view: ClubView }} props */
export function ImportSheet({ view }) {
  const words = t.records;
  const [dates, setDates] = useState("");
  const [added, setAdded] = useState(/** @type {number | undefined} */ (undefined));
  const sheet = useSheet(view, "results", { dates, timeZone: timeZone(), sample: String(SAMPLE) });
  /** @type {Schemas["Recording"] | undefined} */
  const read = sheet.tried.value;

  async function add() {
    setAdded((await sheet.add()).added);
    // The next file may be written the other way.
    setDates("");
  }

  return html`
    <section class="import panel stack">
      <h2>${words.importSheet}</h2>
      <p class="muted">${words.aboutSheet}</p>
      <${SheetFields} sheet=${sheet} label=${words.file} ownWords=${ownWords}>
        <${Select} label=${words.dates} value=${dates} options=${words.orders} onChange=${setDates} />
      <//>
      ${
        read &&
        html`
          <${Form} label=${words.addGames} look="primary" action=${add}>
            <p role="status">${words.gamesRead(read.added, read.existing)}</p>
            <ul class="preview list" tabindex="0">${read.sample?.map((result) => html`<li><${Result} result=${result} /></li>`)}</ul>
          <//>
        `
      }
      ${!sheet.isChosen && added !== undefined && html`<p class="done" role="status">${words.gamesAdded(added)}</p>`}
    </section>
  `;
}
