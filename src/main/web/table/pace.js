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

/** With more events than this still to show, each goes faster. */
const UNHURRIED = 10;

/** The pauses of one game's playback. */
export class Pacer {
  /** True from a request to skip until playback has caught up. */
  skipping = false;
  #wake = () => {};

  /** Waits at the chosen pace, and not at all while nobody looks. @param {number} ms @param {number} backlog */
  async wait(ms, backlog) {
    const paced = ms * factor() * Math.min(1, UNHURRIED / backlog);
    if (paced > 0 && !document.hidden && !this.skipping) {
      await Promise.race([pause(paced), new Promise((resolve) => (this.#wake = () => resolve(undefined)))]);
    }
  }

  skip() {
    this.skipping = true;
    this.#wake();
  }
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
