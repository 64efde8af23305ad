// Choosing a spreadsheet's file, and seeing what the service reads in it before anything is added.
/** @import { ComponentChildren } from "preact" */
/** @import { Schemas } from "../api/types.js" */
/** @import { ClubView } from "./types.js" */
import { useRef, useState } from "preact/hooks";
import { post, randomHex, Refusal } from "../api/request.js";
import { Select } from "../ui/fields.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../ui/html.js";
import { explain } from "../ui/notice.js";
import { t } from "../words/index.js";

/**
 * The file that is chosen, and its dry run. That is made again whenever the file or how to read it changes.
 *
 * @param {ClubView} view
 * @param {string} route under the club
 * @param {Record<string, string>} query an empty value is left out
 * @param {string} [more] parameters of its type
 */
export function useSheet({ path, signed, news }, route, query, more = "") {
  // The bytes are kept, since a browser will not read a file again once it has been mended.
  const [file, setFile] = useState(/** @type {{ id: string, bytes: ArrayBuffer } | undefined} */ (undefined));
  const [charset, setCharset] = useState("utf-8");
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const type = `text/csv; charset=${charset}${more}`;
  const url = `${path}/${route}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`;
  /** @param {boolean} dryRun */
  const send = (dryRun) =>
    signed((token) => post(`${url}&dryRun=${dryRun}`, new Blob([file?.bytes ?? ""], { type }), { token }));
  const tried = useLoaded(file ? `${file.id} ${type} ${url} ${news.roll}` : false, () => send(true));

  function drop() {
    if (picker.current) picker.current.value = "";
    setFile(undefined);
  }

  async function choose() {
    const bytes = await picker.current?.files?.[0]?.arrayBuffer();
    setFile(bytes && { id: randomHex(), bytes });
  }

  async function add() {
    const answer = await send(false);
    drop();
    return answer;
  }

  return { isChosen: Boolean(file), picker, charset, setCharset, choose, drop, tried, add };
}

/** What is wrong with a file as a whole. @param {Schemas["Fault"]} fault */
function aboutFile({ field, params: { charset, max } = {} }) {
  if (charset) return t.records.wrongCharset;
  if (field.startsWith("line ")) return undefined;
  return max ? t.records.tooLong(Number(max)) : t.records.emptyFile;
}

/**
 * What the service says of one line of a file is in that file's own terms, so it is shown.
 *
 * @param {unknown} error
 * @param {(fault: Schemas["Fault"]) => string | undefined} ownWords
 */
function explainSheet(error, ownWords) {
  if (!(error instanceof Refusal)) return explain(error);
  const { code, message } = error;
  const [fault] = error.faults;
  if (fault) return ownWords(fault) ?? aboutFile(fault) ?? message.charAt(0).toUpperCase() + message.slice(1);
  return ["member-exists", "result-differs"].includes(code) ? message : explain(error);
}

/**
 * @param {object} props
 * @param {ReturnType<typeof useSheet>} props.sheet
 * @param {string} props.label
 * @param {(fault: Schemas["Fault"]) => string | undefined} props.ownWords where the service's sentence speaks of parameters, and this page has fields
 * @param {ComponentChildren} props.children further fields that say how to read it
 */
export function SheetFields({
  sheet: { isChosen, picker, charset, setCharset, choose, drop, tried },
  label,
  ownWords,
  children,
}) {
  const words = t.records;
  const { error } = tried;
  return html`
    <div class="row bottom">
      <div class="field">
        <label>
          <span>${label}</span>
          <input ref=${picker} type="file" accept=".csv,.tsv,.txt,text/csv" onClick=${drop} onChange=${choose} />
        </label>
      </div>
      ${isChosen && html`<button type="button" onClick=${drop}>${t.cancel}</button>`}
    </div>
    ${isChosen && html`<${Select} label=${words.savedAs} value=${charset} options=${words.charsets} onChange=${setCharset} />${children}`}
    ${isChosen && !tried.value && !error && html`<p class="muted" role="status">${t.loading}</p>`}
    ${Boolean(error) && html`<p class="fault" role="alert">${explainSheet(error, ownWords)}</p>`}
  `;
}
