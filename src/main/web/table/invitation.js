import { useRef, useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { QrCode } from "../ui/qr-code.js";
import { t } from "../words/index.js";

/** A link to pass on, by default the page's. It never holds a token. @param {{ link?: string, label?: string }} props */
export const Invitation = ({ link = location.href, label = t.invitation }) =>
  html`<div class="invitation"><${QrCode} text=${link} label=${t.qrCode} /><${CopyField} label=${label} text=${link} /></div>`;

/** @param {{ label: string, text: string }} props */
export function CopyField({ label, text }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no clipboard but the old one.
      setCopied(document.execCommand("copy"));
    }
  }

  return html`
    <div class="stack">
      <div class="field">
        <label><span>${label}</span><input ref=${input} readonly value=${text} /></label>
      </div>
      <button onClick=${copy} aria-live="polite">${copied ? t.copied : t.copy}</button>
    </div>
  `;
}
