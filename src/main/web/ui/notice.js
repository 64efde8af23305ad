/** @import { Schemas } from "../api/types.js" */
/** @import { Loaded } from "./hooks.js" */
import { Refusal } from "../api/request.js";
import { t } from "../words/index.js";
import { html } from "./html.js";
import { Icon } from "./icon.js";

/** A refusal that this page has worded itself. */
export class Complaint extends Error {}

/** A refusal as a sentence of this client's. The service's are for programmers, and speak of fields and routes. @param {unknown} error */
export function explain(error) {
  if (error instanceof Complaint) return error.message;
  if (!(error instanceof Refusal)) return t.refusals["internal-error"];
  /** @type {Record<string, string>} */
  const sentences = t.refusals;
  const [fault] = error.faults;
  if (error.code === "not-allowed" && error.params.name) return t.tournament.inTheWay(String(error.params.name));
  return fault ? explainFault(fault) : (sentences[error.code] ?? t.refusals["internal-error"]);
}

/** Words some refusals for one screen. @param {Record<string, string>} sentences by code @returns {(error: unknown) => never} */
export const reword = (sentences) => (error) => {
  const sentence = error instanceof Refusal && sentences[error.code];
  throw sentence ? new Complaint(sentence) : error;
};

/** @param {Schemas["Fault"]} fault */
export function explainFault({ field, reason = "", params = {} }) {
  /** @type {Record<string, (params: any) => string>} */
  const sentences = t.faults;
  return (sentences[`${field} ${reason}`] ?? sentences[reason] ?? t.faults.malformed)(params);
}

/**
 * Says that a request is taking its time, or why the last one was refused.
 *
 * @param {{ error?: unknown, slow?: boolean, cutOff?: boolean, dismiss: () => void }} props
 */
export const Notice = ({ error, slow, cutOff, dismiss }) => html`
  <div class="notices">
    <p class="cut-off" role="status">${slow ? t.sending : cutOff && html`<span>${t.reconnecting}</span>`}</p>
    ${
      Boolean(error) &&
      html`
        <div class="notice">
          <p role="alert">${explain(error)}</p>
          <button type="button" class="quiet" aria-label=${t.dismiss} onClick=${dismiss}><${Icon} name="close" /></button>
        </div>
      `
    }
  </div>
`;

/** Why something did not load, and the way to ask again. @param {{ loaded: Loaded<unknown> }} props */
export const Failure = ({ loaded: { error, retry } }) =>
  Boolean(error) &&
  html`<p class="failure row"><span class="grow">${explain(error)}</span><button type="button" onClick=${retry}>${t.retry}</button></p>`;
