import { classes, html } from "./html.js";

/** For each face, its pips on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face @param {string} role */
function side(face, role) {
  const pips = PIPS[face]?.map(
    (spot) => html`<circle cx=${27 + 23 * (spot % 3)} cy=${27 + 23 * Math.floor(spot / 3)} r=${face === 1 ? 13 : 9} />`,
  );
  return html`<g class=${classes({ [role]: true, ace: face === 1 })}>${pips ?? html`<text x="50" y="69">${face}</text>`}</g>`;
}

/**
 * A die, blank without a face. It tumbles when it appears, showing two other sides, so give each throw its own `key`.
 *
 * @param {{ face?: number, tumbles?: boolean }} props
 */
export const Die = ({ face = 0, tumbles }) => html`
  <svg class=${classes({ die: true, blank: !face, tumbles })} viewBox="0 0 100 100" aria-hidden="true">
    <rect class="edge" y="4" width="100" height="96" rx="20" />
    <rect width="100" height="96" rx="20" />
    ${tumbles && [side(((face + 1) % 6) + 1, "first"), side(((face + 3) % 6) + 1, "second")]}
    ${side(face, "top")}
  </svg>
`;

/** Dice within a line of text. @param {{ faces: number[] }} props */
export const SmallDice = ({ faces }) => html`
  <span class="small-dice" role="img" aria-label=${faces.join(", ")}>
    ${faces.map((face) => html`<${Die} face=${face} />`)}
  </span>
`;
