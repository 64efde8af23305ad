import htm from "htm";
import { h } from "preact";

/** Markup as a tagged template. Whatever is put into it stays text. */
export const html = htm.bind(h);

/** The names whose condition holds, for `class`. @param {Record<string, unknown>} names */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
