// Files for a spreadsheet.
import { getCsv } from "../api/request.js";
import { tokenFor } from "./memberships.js";

/** A spreadsheet follows the device's locale, whatever the page's language. */
const writesDecimalCommas = () => (0.5).toLocaleString(navigator.language).includes(",");

/** An apostrophe keeps a name from being run as a formula. @param {string[][]} rows */
export function csvOf(rows) {
  const cell = (/** @type {string} */ text) => `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
  const lines = rows.map((row) => `${row.map(cell).join(writesDecimalCommas() ? ";" : ",")}\r\n`);
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}

/** Saves what the service has at a route. @param {string} path @param {string[]} name the file's, in parts */
export async function fetchCsv(path, ...name) {
  const separator = writesDecimalCommas() ? `${path.includes("?") ? "&" : "?"}separator=semicolon` : "";
  save(await getCsv(path + separator, tokenFor(path)), `${name.join(" - ")}.csv`);
}

/** @param {Blob} file @param {string} name */
export function save(file, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
