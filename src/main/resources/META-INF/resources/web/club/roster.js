/** @import { Schemas } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useRef, useState } from "preact/hooks";
import { post, Refusal } from "../api/request.js";
import { Checkbox, Select, TextField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { explainFault } from "../ui/notice.js";
import { t } from "../words/index.js";
import { Handout } from "./code.js";
import { csvOf, save } from "./csv.js";
import { addressOf, amend, keepCodes, membershipOf } from "./memberships.js";

/** Where the service's sentence speaks of headers and parameters, this page has fields. @param {Schemas["Fault"]} [fault] */
function ownWords({ field, params = {} } = { field: "", message: "" }) {
  if (params.charset) return t.club.wrongCharset;
  if (field.startsWith("names[") && params.member) return t.club.listedTwice(String(params.member));
  return ["body", "column"].includes(field) && params.text ? t.club.noHeading(String(params.text)) : undefined;
}

/** Among many names a refusal has to say which, and the service's own sentence does. @param {unknown} error @param {string[]} names */
function withName(error, names) {
  if (!(error instanceof Refusal) || !["member-exists", "invalid-request"].includes(error.code)) return error;
  const [fault] = error.faults;
  const name = names[Number(fault?.field.match(/^names\[(\d+)\]$/)?.[1])];
  const sentence = fault && name && explainFault(fault);
  const why = sentence ? `${name}: ${sentence}` : error.message;
  return new Refusal({ code: "roster", detail: t.club.nobodyAdded(ownWords(fault) ?? why) });
}

/** Adds members, typed or from a spreadsheet. Their codes come once, so they are stored until handed out. @param {{ view: ClubView }} props */
export function Roster({ view }) {
  const { club, path, signed, refresh } = view;
  const words = t.club;
  const [text, setText] = useState("");
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const [charset, setCharset] = useState("utf-8");
  const [hasHeading, setHasHeading] = useState(true);
  const [column, setColumn] = useState("");
  const [remarks, setRemarks] = useState(/** @type {string[]} */ ([]));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  function dropFile() {
    if (picker.current) picker.current.value = "";
    setFile(undefined);
  }

  async function add() {
    const names = file ? [] : text.split("\n").flatMap((line) => line.trim() || []);
    const type = `text/csv; charset=${charset}${hasHeading ? "" : "; header=absent"}`;
    const query = file && hasHeading && column.trim() ? `?column=${encodeURIComponent(column)}` : "";
    const body = file ? new Blob([file], { type }) : { names };
    setRemarks([]);
    /** @type {Schemas["Roster"]} */
    const {
      members,
      existing = [],
      ignoredLines = [],
    } = await signed((token) => post(`${path}/roster${query}`, body, { token })).catch((error) => {
      // A browser will not send a file again once it has been mended.
      dropFile();
      throw withName(error, names);
    });
    keepCodes(club.id, members);
    setRemarks([
      ...(existing.length > 0 ? [words.alreadyMembers(existing.join(", "))] : []),
      ...ignoredLines.map(words.lineIgnored),
    ]);
    if (file) dropFile();
    else setText("");
    refresh();
  }

  return html`
    <div class="stack">
      <section class="newcomers panel stack">
        <h2>${words.addMembers}</h2>
        <${Form} label=${words.addThem} look="primary" action=${add}>
          <div class="field">
            <label>
              <span>${words.oneALine}</span>
              <textarea rows="3" value=${text} required disabled=${Boolean(file)} spellcheck=${false}
                onInput=${(/** @type {{ currentTarget: HTMLTextAreaElement }} */ edit) => setText(edit.currentTarget.value)} />
            </label>
          </div>
          <div class="row bottom">
            <div class="field">
              <label>
                <span>${words.orFile}</span>
                <input ref=${picker} type="file" accept=".csv,.txt,text/csv" onChange=${() => setFile(picker.current?.files?.[0])} />
              </label>
            </div>
            ${file && html`<button type="button" onClick=${dropFile}>${t.cancel}</button>`}
          </div>
          ${file && html`<${Select} label=${words.savedAs} value=${charset} options=${words.charsets} onChange=${setCharset} />`}
          ${file && html`<${Checkbox} label=${words.hasHeading} value=${hasHeading} onChange=${setHasHeading} />`}
          ${file && hasHeading && html`<${TextField} label=${words.otherHeading} value=${column} onChange=${setColumn} />`}
        <//>
        <div class="remarks" role="status">${remarks.map((remark) => html`<p class="muted">${remark}</p>`)}</div>
      </section>
      <${Codes} view=${view} />
    </div>
  `;
}

/** @param {{ view: ClubView }} props */
function Codes({ view: { club, refresh } }) {
  const words = t.club;
  const [shown, setShown] = useState("");
  const codes = (membershipOf(club.id)?.codes ?? []).filter(({ expiresAt }) => Date.parse(expiresAt) > Date.now());
  if (codes.length === 0) return null;

  function download() {
    const rows = codes.map(({ name, code }) => [name, code, addressOf(club.id, "code", code)]);
    save(csvOf([[words.memberName, words.code, words.link], ...rows]), club.name, words.codes);
  }

  async function discard() {
    amend(club.id, { codes: undefined });
    refresh();
  }

  const rows = codes.map(
    (entry) => html`
      <li key=${entry.id}>
        <span class="grow"><bdi>${entry.name}</bdi><span class="code">${entry.code}</span></span>
        <button aria-label=${words.showLink(entry.name)} aria-expanded=${shown === entry.id}
          onClick=${() => setShown(shown === entry.id ? "" : entry.id)}>QR</button>
        ${shown === entry.id && html`<${Handout} club=${club.id} code=${entry.code} expiresAt=${entry.expiresAt} />`}
      </li>
    `,
  );
  const question = { title: words.reallyDiscard, text: words.discardingMeans, yes: words.discard };
  return html`
    <section class="codes panel stack">
      <h2>${words.codes}</h2>
      <p class="muted" role="status">${words.handOut}</p>
      <ul class="list">${rows}</ul>
      <button onClick=${download}>${words.download}</button>
      <${Form} label=${words.discard} action=${discard} question=${question} />
    </section>
  `;
}
