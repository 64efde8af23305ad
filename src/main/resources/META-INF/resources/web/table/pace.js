import { useState } from "preact/hooks";
import { pause } from "../api/request.js";
import { keep, recall } from "../storage.js";
import { Select } from "../ui/fields.js";
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** @type {Record<string, number>} */
const FACTORS = { calm: 1, quick: 0.4, instant: 0 };

const factor = () => FACTORS[recall("pace", "calm")] ?? 1;
const tellStyles = () => document.documentElement.style.setProperty("--pace", String(factor()));
tellStyles();

/** Waits at the chosen pace, and not at all while nobody looks. @param {number} ms */
export async function paced(ms) {
  if (ms * factor() > 0 && !document.hidden) await pause(ms * factor());
}

export function PaceSelect() {
  const [pace, setPace] = useState(recall("pace", "calm"));

  /** @param {string} chosen */
  function choose(chosen) {
    keep("pace", chosen);
    setPace(chosen);
    tellStyles();
  }

  return html`<${Select} label=${t.pace} value=${pace} options=${t.paces} onChange=${choose} />`;
}
