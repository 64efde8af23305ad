/** @import { Schemas } from "../api/types.js" */
/** @import { Confirm } from "../ui/form.js" */
/** @import { ClubView } from "./types.js" */
import { useState } from "preact/hooks";
import { post, Refusal } from "../api/request.js";
import { postOnce } from "../api/unanswered.js";
import { Checkbox, TextField } from "../ui/fields.js";
import { Form } from "../ui/form.js";
import { html } from "../ui/html.js";
import { Complaint, explain } from "../ui/notice.js";
import { t } from "../words/index.js";
import { Handout } from "./code.js";
import { csvOf, save } from "./csv.js";
import { addressOf, amend, keepCodes, membershipOf } from "./memberships.js";
import { SheetFields, useSheet } from "./sheet.js";

/** @param {Schemas["Fault"]} fault */
function ownWords({ field, params: { text, choices, parameter } = {} }) {
  if (parameter === "header") return t.roster.isHeading(String(text));
  if (parameter === "column") return t.roster.whichHeading([text ?? choices].flat().join(", "));
  return ["body", "column"].includes(field) && text ? t.roster.noHeading(String(text)) : undefined;
}

/** Among many names a refusal has to say which. @param {unknown} error @param {string[]} names */
function withName(error, names) {
  if (!(error instanceof Refusal) || !["member-exists", "invalid-request"].includes(error.code)) return error;
  const [fault] = error.faults;
  const name = names[Number(fault?.field.match(/^names\[(\d+)\]$/)?.[1])] ?? error.params.member;
  const why = fault?.params?.member
    ? t.roster.listedTwice(String(name))
    : [name, explain(error)].filter(Boolean).join(": ");
  return new Complaint(t.roster.nobodyAdded(why));
}

/** What a roster leaves out. @param {{ roster?: Schemas["Roster"] }} props */
function Remarks({ roster: { existing = [], ignoredLines = [], alike = [] } = { members: [] } }) {
  const remarks = [
    ...(existing.length > 0 ? [t.roster.alreadyMembers(existing.join(", "))] : []),
    ...alike.map(({ name, member }) => t.roster.alike(name, member)),
    ...ignoredLines.map(t.roster.lineIgnored),
  ];
  return html`<div class="remarks" role="status">${remarks.map((remark) => html`<p class="muted">${remark}</p>`)}</div>`;
}

/** Adds members, typed or from a spreadsheet. Their codes come once, so they are stored until handed out. @param {{ view: ClubView }} props */
export function Roster({ view }) {
  const { club, path, signed, refresh } = view;
  const words = t.club;
  const [text, setText] = useState("");
  const [hasHeading, setHasHeading] = useState(true);
  const [column, setColumn] = useState("");
  const [added, setAdded] = useState(/** @type {Schemas["Roster"] | undefined} */ (undefined));
  const sheet = useSheet(
    view,
    "roster",
    { column: hasHeading ? column.trim() : "" },
    hasHeading ? "" : "; header=absent",
  );
  /** @type {Schemas["Roster"] | undefined} */
  const read = sheet.tried.value;

  /** @param {Schemas["Roster"]} roster */
  function take(roster) {
    keepCodes(club.id, roster.members);
    setAdded(roster);
    refresh();
  }

  /** @param {Schemas["Roster"] | undefined} roster @param {Confirm} confirm */
  const isMeant = async ({ alike = [] } = { members: [] }, confirm) =>
    alike.length === 0 ||
    confirm(t.roster.addingAlike(alike.map(({ name, member }) => t.roster.alike(name, member)).join(" ")));

  /** @param {Confirm} confirm */
  async function addTyped(confirm) {
    const names = text.split("\n").flatMap((line) => line.trim() || []);
    /** @param {(token?: string) => Promise<Schemas["Roster"]>} request */
    const send = (request) => signed(request).catch((error) => Promise.reject(withName(error, names)));
    setAdded(undefined);
    if (!(await isMeant(await send((token) => post(`${path}/roster?dryRun=true`, { names }, { token })), confirm)))
      return;
    take(await send((token) => postOnce(`${path}/roster`, { names }, token)));
    setText("");
  }

  /** @param {Confirm} confirm */
  const addFile = async (confirm) => (await isMeant(read, confirm)) && take(await sheet.add());

  const typing = html`
    <${Form} label=${words.addThem} look="primary" action=${addTyped}>
      <div class="field">
        <label>
          <span>${words.oneALine}</span>
          <textarea rows="3" value=${text} required spellcheck=${false}
            onInput=${(/** @type {{ currentTarget: HTMLTextAreaElement }} */ edit) => setText(edit.currentTarget.value)} />
        </label>
      </div>
    <//>
  `;
  return html`
    <div class="stack">
      <section class="newcomers panel stack">
        <h2>${words.addMembers}</h2>
        ${!sheet.isChosen && typing}
        <${SheetFields} sheet=${sheet} label=${words.orFile} ownWords=${ownWords}>
          <${Checkbox} label=${words.hasHeading} value=${hasHeading} onChange=${setHasHeading} />
          ${hasHeading && html`<${TextField} label=${words.otherHeading} value=${column} onChange=${setColumn} />`}
        <//>
        <${Remarks} roster=${sheet.isChosen ? read : added} />
        ${
          read &&
          html`
            <${Form} label=${words.addThem} look="primary" action=${addFile}>
              <p>${t.records.namesRead(read.members.length)}</p>
              <ul class="preview list" tabindex="0">${read.members.map(({ name }) => html`<li><bdi>${name}</bdi></li>`)}</ul>
              <p class="muted small">${t.records.checkNames}</p>
            <//>
          `
        }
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
    save(csvOf([[words.memberName, words.code, words.link], ...rows]), `${club.name} - ${words.codes}.csv`);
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
