import { html } from "./html.js";

const STROKES = {
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5",
  close: "M6 6l12 12M18 6 6 18",
  check: "M4 13l5 5L20 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  skip: "M4 6l7 6-7 6zm9 0l7 6-7 6z",
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 4v5l3 2",
  crown: "M4 18 3 7l5.5 4L12 4l3.5 7L21 7l-1 11z",
  local: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-7 14-7 14 0m0-16c4 1 4 6 0 7m3 4c2 1 3 3 3 5",
  online: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  pad: "M5 3h14v18H5zm4 5h6m-6 4h6m-6 4h3",
};

/** A small line drawing beside or in place of a label. @param {{ name: keyof STROKES }} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${STROKES[name]} /></svg>`;
