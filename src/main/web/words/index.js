import { keep, recall } from "../storage.js";
import { en } from "./en.js";
import { es } from "./es.js";

/** Every word on screen, in the present language. Read it while drawing, since it changes. */
export let t = en;

/** Switches language, for later visits too. @param {string} language */
export function speak(language) {
  keep("language", language);
  adopt(language);
}

/** @param {string} language */
function adopt(language) {
  t = language === "es" ? es : en;
  document.documentElement.lang = t.language;
}

adopt(recall("language", navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => /en|es/.test(tag)) ?? "en"));

/** Never rounded to nothing or to certainty. @param {number} share from 0 to 1 */
export function percent(share) {
  const format = (/** @type {number} */ value) => value.toLocaleString(t.language, { style: "percent" });
  if (share > 1e-9 && share < 0.005) return `<${format(0.01)}`;
  return share >= 0.995 && share < 1 - 1e-9 ? `>${format(0.99)}` : format(share);
}

/** @param {number} points */
export const signed = (points) =>
  points
    .toLocaleString(t.language, { signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1 })
    .replace("-", "−");

/** @param {number} points */
export const tenths = (points) =>
  points.toLocaleString(t.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} time */
export const dateOf = (time) =>
  new Date(time).toLocaleDateString(t.language === "en" ? "en-GB" : t.language, { dateStyle: "medium" });

export const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {number} seconds */
export function perTurn(seconds) {
  if (seconds > 86_400 && seconds % 86_400 === 0) return t.perTurn(t.days(seconds / 86_400));
  if (seconds % 3600 === 0) return t.perTurn(`${seconds / 3600} h`);
  return t.perTurn(seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`);
}
