/** @import { ComponentChildren } from "preact" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words/index.js";
import { html } from "./html.js";

/**
 * A modal question. The browser keeps the focus inside it, and closes it on Escape.
 *
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.yes the label that agrees
 * @param {string} [props.no]
 * @param {(answers: FormData) => void} props.onYes
 * @param {() => void} props.onClose called whatever the answer
 * @param {ComponentChildren} [props.children]
 */
export function Question({ title, yes, no = t.cancel, onYes, onClose, children }) {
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
          <button type="button" onClick=${() => dialog.current?.close()}>${no}</button>
          <button class="primary">${yes}</button>
        </div>
      </form>
    </dialog>
  `;
}

/** @typedef {{ title: string, text: string, yes: string, no?: string }} Wording */

/** A question that code can wait for. Draw `dialog` outside any form. */
export function useQuestion() {
  const [open, setOpen] = useState(/** @type {Wording & { answer: (yes: boolean) => void } | undefined} */ (undefined));

  function close() {
    open?.answer(false);
    setOpen(undefined);
  }

  return {
    /** @param {Wording} wording @returns {Promise<boolean>} */
    confirm: (wording) => new Promise((answer) => setOpen({ ...wording, answer })),
    dialog:
      open &&
      html`<${Question} title=${open.title} yes=${open.yes} no=${open.no} onYes=${() => open.answer(true)} onClose=${close}><p>${open.text}</p><//>`,
  };
}
