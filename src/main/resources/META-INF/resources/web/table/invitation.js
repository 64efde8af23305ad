import { useRef, useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { QrCode } from "../ui/qr-code.js";
import { t } from "../words/index.js";

/** The page's link, which holds the game's id and never a token. */
export function Invitation() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(location.href);
      setCopied(true);
    } catch {
      // Over plain HTTP there is no clipboard but the old one.
      setCopied(document.execCommand("copy"));
    }
  }

  return html`
    <div class="invitation">
      <${QrCode} text=${location.href} label=${t.qrCode} />
      <div class="stack">
        <div class="field">
          <label><span>${t.invitation}</span><input ref=${input} readonly value=${location.href} /></label>
        </div>
        <button onClick=${copy} aria-live="polite">${copied ? t.copied : t.copy}</button>
      </div>
    </div>
  `;
}
