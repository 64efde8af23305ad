import { Refusal } from "../api/request.js";
import { t } from "../words/index.js";
import { html } from "./html.js";
import { Icon } from "./icon.js";

/** A refusal as a sentence, chosen by its code and by the field at fault. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) return t.refusals["internal-error"];
  const field = error.faults[0]?.field.match(/^[a-z]+/i)?.[0] ?? "";
  return lookUp(t.faults, field) ?? lookUp(t.refusals, error.code) ?? (error.message || t.refusals["internal-error"]);
}

/** @param {Record<string, string>} sentences @param {string} key @returns {string | undefined} */
const lookUp = (sentences, key) => sentences[key];

/** Says why the last request was refused, until the next one. @param {{ error: unknown, dismiss: () => void }} props */
export function Notice({ error, dismiss }) {
  if (!error) return null;
  return html`
    <div class="notice">
      <p role="alert">${explain(error)}</p>
      <button type="button" class="quiet" aria-label=${t.dismiss} onClick=${dismiss}><${Icon} name="close" /></button>
    </div>
  `;
}
