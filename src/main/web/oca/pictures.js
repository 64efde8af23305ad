import { html } from "../ui/html.js";

const INK = "#3a2c20";
const WHITE = "#fffdf6";
const STONE = "#c9bda8";
const ROOF = "#c8502e";
const GOLD = "#f0a830";
const WATER = "#4d9fd0";

/** Each is a list of outlined shapes on a grid of 48, with their fill. @type {Record<string, [path: string, fill?: string][]>} */
const PICTURES = {
  goose: [
    ["M22 38v6h5M29 37v5h5"],
    ["M37 7l8 4-8 2z", GOLD],
    [
      "M3 21c6 4 12 1 18 1 5 0 8 2 8-2 0-3-2-5-2-9 0-8 11-8 11-1 0 3-3 4-3 6 0 4 6 7 6 13 0 7-8 10-17 10C12 39 5 32 3 21z",
      WHITE,
    ],
    ["M14 28c4 6 13 6 17 0M33 9v.5"],
  ],
  bridge: [
    ["M3 36h42v6c-4 3-7-2-11 0s-6 2-10 0-7 2-11 1-6-2-10-1z", WATER],
    ["M3 36V23c12-10 30-10 42 0v13H35c0-16-22-16-22 0z", STONE],
    ["M3 23v-8C15 5 33 5 45 15v8M13 10v7M24 8v7M35 10v7"],
  ],
  inn: [
    ["M9 22h30v21H9z", WHITE],
    ["M32 7h5v11h-5z", STONE],
    ["M3 23 24 5l21 18z", ROOF],
    ["M14 43V33c0-5 9-5 9 0v10z", "#8a5a34"],
    ["M28 28h7v7h-7z", GOLD],
  ],
  well: [
    ["M12 15v15M36 15v15M24 15v5"],
    ["M5 16l7-11h24l7 11z", ROOF],
    ["M20 20h8l-1 6h-6z", WATER],
    ["M8 30h32v14H8z", STONE],
    ["M8 37h32M18 30v7M30 30v7M24 37v7"],
  ],
  maze: [["M5 5h38v38H5z", "#8fc47a"], ["M13 43V13h14M35 5v22M21 21h14M21 21v14h22M28 28v7"]],
  prison: [
    ["M8 44V20C8-1 40-1 40 20v24z", STONE],
    ["M14 38V21c0-14 20-14 20 0v17z", "#f5e6b8"],
    ["M20.5 11v27M27.5 11v27M14 26h20"],
  ],
  dice: [
    ["M22 7l19-3 3 19-19 3z", WHITE],
    ["M8 18l22 4-4 22-22-4z", WHITE],
    ["M11.5 24a1 1 0 1 0 .1 0M17 30a1 1 0 1 0 .1 0M22 37a1 1 0 1 0 .1 0M37 9a1 1 0 1 0 .1 0M30 16a1 1 0 1 0 .1 0", INK],
  ],
  death: [
    ["M15 43v-8C0 26 7 5 24 5s24 21 9 30v8z", WHITE],
    ["M17 19a3.5 4 0 1 0 .1 0M31 19a3.5 4 0 1 0 .1 0M24 29l-2 4h4z", INK],
    ["M21 38v5M27 38v5"],
  ],
  jump: [["M6 40C6 20 16 14 29 14V6l15 14-15 14v-8C18 26 11 30 6 40z", GOLD]],
  back: [["M42 40C42 20 32 14 19 14V6L4 20l15 14v-8C30 26 37 30 42 40z", ROOF]],
  repeat: [["M6 9l18 15L6 39zM25 9l18 15-18 15z", GOLD]],
  rest: [["M41 30A18 18 0 1 1 19 6c-4 16 6 27 22 24z", GOLD]],
  trap: [["M15 22v-7c0-13 18-13 18 0v7"], ["M9 22h30v21H9z", GOLD], ["M24 29v7"]],
};

/** On its own, or within the board at `x`, `y` and `size`. @param {{ name: string, x?: number, y?: number, size?: number }} props */
export const Picture = ({ name, x, y, size }) => html`
  <svg class="picture" viewBox="0 0 48 48" x=${x} y=${y} width=${size} height=${size} aria-hidden="true" stroke=${INK}>
    ${PICTURES[name]?.map(([path, fill = "none"]) => html`<path d=${path} fill=${fill} />`)}
  </svg>
`;

/** A picture on its square's colour. @param {{ name: string, look?: string }} props */
export const Tile = ({ name, look = name }) => html`<span class="tile ${look}"><${Picture} name=${name} /></span>`;
