/** @import { Schemas } from "../api/types.js" */
import { post } from "../api/request.js";
import { useLoaded } from "./hooks.js";
import { html } from "./html.js";
import { Failure } from "./notice.js";

/** Dark on light in both themes, as cameras expect. @param {{ text: string, label: string }} props */
export function QrCode({ text, label }) {
  const loaded = useLoaded(text, () => /** @type {Promise<Schemas["QrCode"]>} */ (post("qr-codes", { text })));
  if (loaded.error) return html`<${Failure} loaded=${loaded} />`;
  const { size = 1, path } = loaded.value ?? {};
  return html`<svg class="qr-code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}><path d=${path} /></svg>`;
}
