/** @import { Oca } from "../api/types.js" */
/** @import { Table } from "../table/types.js" */
import { useMemo } from "preact/hooks";
import { colourOf, initialOf } from "../table/counter.js";
import { classes, html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Picture } from "./pictures.js";
import { walks } from "./playback.js";
import { CELLS, centreOf, POND, VIEW_BOX } from "./spiral.js";
import { GOAL, pictureOf, place, squareAt, START } from "./squares.js";

const CROWD_RADIUS = 26;
const RIPPLES = `${"q14 12 28 0".repeat(6)}v28h-168z`;

/** @param {Oca} game */
function track(game) {
  const [pondX, pondY] = POND.picture;
  const cells = CELLS.map(({ outline, centre: [x, y], picture, caption }, number) => {
    const square = squareAt(game, number);
    const face = square
      ? html`<${Picture} name=${pictureOf(square)} x=${picture[0] - 34} y=${picture[1] - 34} size=${68} />
          <text class="corner" x=${caption[0]} y=${caption[1]}>${number}</text>`
      : html`<text x=${x} y=${y}>${number === START ? t.oca.start : number}</text>`;
    const look = square ? pictureOf(square) : number === START ? "start" : number % 2 ? "odd" : "even";
    return html`<g class="cell ${look}"><title>${place(game, number)}</title><path d=${outline} />${face}</g>`;
  });
  return html`
    <g class="pond">
      <path d=${POND.outline} />
      <${Picture} name="goose" x=${pondX - 72} y=${pondY - 92} size=${132} />
      <path class="ripples" d="M${pondX - 84} ${pondY + 8}${RIPPLES}" />
      <text x=${pondX} y=${pondY + 62}>${GOAL}</text>
    </g>
    ${cells}
  `;
}

/** The spiral and the pieces. The list of players says the same in words. @param {{ table: Table<Oca> }} props */
export function Board({ table: { game, event } }) {
  const squares = useMemo(() => track(game), [game.id, t]);
  const racing = game.players.filter((player) => !player.resigned);
  const pieces = racing.map((player) => {
    const { name, position } = player;
    const crowd = racing.filter((other) => other.position === position);
    const angle = (2 * Math.PI * crowd.indexOf(player)) / crowd.length + 0.8;
    const apart = crowd.length > 1 ? CROWD_RADIUS : 0;
    const [x, y] = centreOf(position);
    const moving = event?.type === "moved" && event.player === name;
    const motion = classes({
      walks: moving && walks(event),
      leaps: moving && !walks(event),
      ready: !event && game.turn?.player === name,
    });
    return html`
      <g key=${name} class="piece ${colourOf(game, name)} ${motion}"
        style=${{ transform: `translate(${x + apart * Math.cos(angle)}px, ${y + apart * Math.sin(angle)}px)` }}>
        <g key=${position}><circle class="halo" r="44" /><circle r="32" /><text>${initialOf(name)}</text></g>
      </g>
    `;
  });
  return html`<svg class="board felt" viewBox=${VIEW_BOX} role="img" aria-label=${t.oca.board}>${squares}${pieces}</svg>`;
}
