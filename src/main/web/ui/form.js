/** @import { ComponentChildren } from "preact" */
/** @import { Wording } from "./question.js" */
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/request.js";
import { t } from "../words/index.js";
import { Faults, showFault, submits } from "./fields.js";
import { useAttempt } from "./hooks.js";
import { html } from "./html.js";
import { explain, explainFault } from "./notice.js";
import { useQuestion } from "./question.js";

/** @typedef {(wording: Wording) => Promise<boolean>} Confirm */

/** A sentence for each field that a refusal is about. @param {unknown} error */
function faultsOf(error) {
  if (!(error instanceof Refusal)) return {};
  if (error.code === "member-exists") return { name: explain(error) };
  return Object.fromEntries(error.faults.map((fault) => [fault.field, explainFault(fault)]));
}

/**
 * A button that makes one request at a time, below its fields if it has any. A refusal is told in place.
 *
 * @param {object} props
 * @param {string} props.label the button's
 * @param {(confirm: Confirm) => Promise<unknown>} props.action gives false if it did nothing
 * @param {string} [props.look] the button's class
 * @param {Wording} [props.question] to ask first
 * @param {string} [props.done] to say afterwards
 * @param {ComponentChildren} [props.children]
 */
export function Form({ label, action, look, question, done, children }) {
  const { attempt, busy, slow, error } = useAttempt();
  const { confirm, dialog } = useQuestion();
  const [succeeded, setSucceeded] = useState(false);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => void (error && showFault(form.current)), [error]);

  const run = () =>
    attempt(async () => {
      setSucceeded(false);
      setSucceeded((await action(confirm)) !== false);
    });

  const faults = faultsOf(error);
  const isAtField = Object.keys(faults).some((name) => form.current?.elements.namedItem(name));
  return html`
    <form ref=${form} class="stack" aria-busy=${Boolean(busy)} onInput=${() => setSucceeded(false)}
      onSubmit=${submits(async () => (!question || busy || (await confirm(question))) && run())}>
      <${Faults.Provider} value=${faults}>${children}<//>
      ${Boolean(error) && !isAtField && html`<p class="fault" role="alert">${explain(error)}</p>`}
      <button class=${look}>${slow && !dialog ? t.sending : label}</button>
      ${done && succeeded && html`<p class="done" role="status">${done}</p>`}
    </form>
    ${dialog}
  `;
}
