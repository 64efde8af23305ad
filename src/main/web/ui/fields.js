// Labelled form controls that hand back their value. One with a `name` shows what `Faults` has under it.
import { createContext } from "preact";
import { useContext, useId } from "preact/hooks";
import { html } from "./html.js";

/** @typedef {{ currentTarget: HTMLInputElement }} Edit */
/** @template T @typedef {{ label: string, name?: string, value: T, onChange: (value: T) => void }} Field */

/** What is wrong in a form, as a sentence for each field's name. */
export const Faults = createContext(/** @type {Record<string, string>} */ ({}));

/** The marks for a control, and the sentence to put beside it. @param {string} [name] */
function useFault(name = "") {
  const fault = useContext(Faults)[name];
  const id = useId();
  return {
    marks: { name, ...(fault && { "aria-invalid": true, "aria-describedby": id }) },
    message: fault && html`<p id=${id} class="fault" role="alert">${fault}</p>`,
  };
}

/** @param {Field<string> & Record<string, unknown>} props any others go to the input */
export function TextField({ label, name, value, onChange, ...input }) {
  const { marks, message } = useFault(name);
  return html`
    <div class="field">
      <label>
        <span>${label}</span>
        <input value=${value} onInput=${(/** @type {Edit} */ edit) => onChange(edit.currentTarget.value)}
          ...${marks} ...${input} />
      </label>
      ${message}
    </div>
  `;
}

/** @param {Field<string> & Record<string, unknown>} props */
export const NameField = (props) => html`<${TextField} maxlength="40" autocomplete="off" ...${props} />`;

/**
 * Empty, it leaves the number to the service. What is no whole number stays as typed, for the service to refuse.
 *
 * @param {Field<number | string | undefined> & Record<string, unknown>} props
 */
export const NumberField = ({ value, onChange, ...rest }) => html`
  <${TextField} inputmode="numeric" autocomplete="off" value=${value ?? ""} ...${rest}
    onChange=${(/** @type {string} */ text) => onChange(/^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text || undefined)} />
`;

/** @param {Field<string> & { options: Record<string, string>, required?: boolean }} props the options' labels, by value */
export const Select = ({ label, value, options, required, onChange }) => html`
  <div class="field">
    <label>
      <span>${label}</span>
      <select value=${value} required=${required} onChange=${(/** @type {Edit} */ edit) => onChange(edit.currentTarget.value)}>
        ${Object.entries(options).map(([key, text]) => html`<option value=${key}>${text}</option>`)}
      </select>
    </label>
  </div>
`;

/** A few options side by side. @param {Field<string> & { options: Record<string, string> }} props */
export function Choices({ label, value, options, onChange }) {
  const name = useId();
  const radios = Object.entries(options).map(
    ([key, text]) =>
      html`<label key=${key}><input type="radio" name=${name} checked=${key === value} onChange=${() => onChange(key)} />${text}</label>`,
  );
  return html`<div class="choices" role="radiogroup" aria-label=${label}>${radios}</div>`;
}

/** @param {Field<boolean>} props */
export const Checkbox = ({ label, value, onChange }) => html`
  <label class="check">
    <input type="checkbox" checked=${value} onChange=${(/** @type {Edit} */ edit) => onChange(edit.currentTarget.checked)} />
    ${label}
  </label>
`;

/** Controls that are right or wrong together. @param {{ legend: string, name?: string, children: unknown }} props */
export function Group({ legend, name, children }) {
  const { marks, message } = useFault(name);
  return html`<fieldset class="columns" tabindex="-1" ...${marks}><legend>${legend}</legend>${message}${children}</fieldset>`;
}

/** Brings the first faulty field into view, unfolding what hides it. @param {HTMLElement | null} form */
export function showFault(form) {
  const field = /** @type {HTMLElement | null | undefined} */ (form?.querySelector("[aria-invalid], [role=alert]"));
  field?.closest("details")?.setAttribute("open", "");
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: "center" });
}

/** A form's submit handler that stays on the page. @param {() => unknown} action */
export const submits = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};
