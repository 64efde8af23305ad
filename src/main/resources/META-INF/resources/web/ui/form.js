/** @import { ComponentChildren } from "preact" */
import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/request.js";
import { t } from "../words/index.js";
import { Faults, showFault, submits } from "./fields.js";
import { useAttempt } from "./hooks.js";
import { html } from "./html.js";
import { explain, explainFault } from "./notice.js";
import { Question } from "./question.js";

/** A sentence for each field that a refusal is about. @param {unknown} error */
function faultsOf(error) {
  if (!(error instanceof Refusal)) return {};
  if (error.code === "member-exists") return { name: explain(error) };
  return Object.fromEntries(error.faults.map((fault) => [fault.field, explainFault(fault) ?? error.message]));
}

/**
 * A button that makes one request at a time, below its fields if it has any. A refusal is told in place.
 *
 * @param {object} props
 * @param {string} props.label the button's
 * @param {() => Promise<unknown>} props.action
 * @param {string} [props.look] the button's class
 * @param {{ title: string, text: string, yes: string }} [props.question] to ask first
 * @param {string} [props.done] to say afterwards
 * @param {ComponentChildren} [props.children]
 */
export function Form({ label, action, look, question, done, children }) {
  const { attempt, busy, slow, error } = useAttempt();
  const [asking, setAsking] = useState(false);
  const [succeeded, setSucceeded] = useState(false);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => void (error && showFault(form.current)), [error]);

  const run = () =>
    attempt(async () => {
      setSucceeded(false);
      await action();
      setSucceeded(true);
    });

  const faults = faultsOf(error);
  const isAtField = Object.keys(faults).some((name) => form.current?.elements.namedItem(name));
  return html`
    <form ref=${form} class="stack" aria-busy=${Boolean(busy)} onInput=${() => setSucceeded(false)}
      onSubmit=${submits(() => (question && !busy ? setAsking(true) : run()))}>
      <${Faults.Provider} value=${faults}>${children}<//>
      ${Boolean(error) && !isAtField && html`<p class="fault" role="alert">${explain(error)}</p>`}
      <button class=${look}>${slow ? t.sending : label}</button>
      ${done && succeeded && html`<p class="done" role="status">${done}</p>`}
    </form>
    ${
      asking &&
      question &&
      html`
        <${Question} title=${question.title} yes=${question.yes} onYes=${run} onClose=${() => setAsking(false)}>
          <p>${question.text}</p>
        <//>
      `
    }
  `;
}
