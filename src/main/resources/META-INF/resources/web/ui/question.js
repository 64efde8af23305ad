/** @import { ComponentChildren } from "preact" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/index.js";
import { html } from "./html.js";

/**
 * A modal question. The browser keeps the focus inside it, and closes it on Escape.
 *
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.yes the label that agrees
 * @param {(answers: FormData) => void} props.onYes
 * @param {() => void} props.onClose called whatever the answer
 * @param {ComponentChildren} [props.children]
 */
export function Question({ title, yes, onYes, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function agree(event) {
    event.preventDefault();
    dialog.current?.close();
    onYes(new FormData(event.currentTarget));
  }

  return html`
    <dialog ref=${dialog} class="panel" aria-labelledby="question" onClose=${onClose}>
      <form class="stack" onSubmit=${agree}>
        <h2 id="question">${title}</h2>
        ${children}
        <div class="row end">
          <button type="button" onClick=${() => dialog.current?.close()}>${t.cancel}</button>
          <button class="primary">${yes}</button>
        </div>
      </form>
    </dialog>
  `;
}
