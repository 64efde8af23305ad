// Labelled form controls that hand back their value.

import { html } from "./html.js";

/** @typedef {{ currentTarget: HTMLInputElement }} Edit */
/** @template T @typedef {{ label: string, value: T, onChange: (value: T) => void }} Field */

/** @param {Field<string> & Record<string, unknown>} props any others go to the input */
export const TextField = ({ label, value, onChange, ...input }) => html`
  <label class="field">
    <span>${label}</span>
    <input value=${value} onInput=${(/** @type {Edit} */ edit) => onChange(edit.currentTarget.value)} ...${input} />
  </label>
`;

/** @param {Field<string> & Record<string, unknown>} props */
export const NameField = (props) => html`<${TextField} maxlength="40" autocomplete="off" ...${props} />`;

/** Empty, it leaves the number to the service. @param {Field<number | undefined> & Record<string, unknown>} props */
export const NumberField = ({ value, onChange, ...rest }) => html`
  <${TextField} type="number" inputmode="numeric" value=${value ?? ""} ...${rest}
    onChange=${(/** @type {string} */ text) => onChange(text === "" ? undefined : Number(text))} />
`;

/** @param {Field<string> & { options: Record<string, string> }} props the options' labels, by value */
export const Select = ({ label, value, options, onChange }) => html`
  <label class="field">
    <span>${label}</span>
    <select value=${value} onChange=${(/** @type {Edit} */ edit) => onChange(edit.currentTarget.value)}>
      ${Object.entries(options).map(([key, text]) => html`<option value=${key}>${text}</option>`)}
    </select>
  </label>
`;

/** @param {Field<boolean>} props */
export const Checkbox = ({ label, value, onChange }) => html`
  <label class="check">
    <input type="checkbox" checked=${value}
      onChange=${(/** @type {Edit} */ edit) => onChange(edit.currentTarget.checked)} />
    ${label}
  </label>
`;

/** A form's submit handler that stays on the page. @param {() => unknown} action */
export const submits = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};
