/** @import { Oca } from "../api/types.js" */
/** @import { View } from "../table/types.js" */
/** @import { Point } from "./spiral.js" */
import { useMemo } from "preact/hooks";
import { colourOf, tagOf } from "../table/counter.js";
import { classes, html } from "../ui/html.js";
import { t } from "../words/index.js";
import { Picture } from "./pictures.js";
import { walks } from "./playback.js";
import { spiralOf } from "./spiral.js";
import { leadsBack, lookOf, pictureOf, place, squareAt, START } from "./squares.js";

/** With its rim. */
const PIECE_WIDTH = 70;

const RIPPLES = `${"q14 12 28 0".repeat(6)}v28h-168z`;

/** @param {Oca} game @param {ReturnType<typeof spiralOf>} spiral */
function track(game, { cells, pond, scale }) {
  const at = (/** @type {Point} */ point) => `translate(${point}) scale(${scale})`;
  const [pondX, pondY] = pond.picture;
  const squares = cells.map(({ outline, centre, picture, caption }, number) => {
    const square = squareAt(game, number);
    const face = square
      ? html`
          <g transform=${at(picture)}>
            <${Picture} name=${pictureOf(square)} x=${-34} y=${-34} size=${68} />
            ${leadsBack(square) && pictureOf(square) !== "back" && html`<${Picture} name="back" x=${-2} y=${0} size=${38} />`}
          </g>
          <text class="corner" transform=${at(caption)}>${number}</text>
        `
      : html`<text transform=${at(centre)}>${number === START ? t.oca.start : number}</text>`;
    const look = square ? lookOf(square) : number === START ? "start" : number % 2 ? "odd" : "even";
    const oneDie = number >= (game.rules.oneDieFrom ?? Infinity) && game.rules.diceCount > 1;
    return html`<g class="cell ${look} ${classes({ "one-die": oneDie })}"><title>${place(game, number)}</title><path d=${outline} />${face}</g>`;
  });
  return html`
    <g class="pond">
      <path d=${pond.outline} />
      <${Picture} name="goose" x=${pondX - 72} y=${pondY - 92} size=${132} />
      <path class="ripples" d="M${pondX - 84} ${pondY + 8}${RIPPLES}" />
      <text x=${pondX} y=${pondY + 62}>${game.rules.lastSquare}</text>
    </g>
    ${squares}
  `;
}

/** Pieces on one square stand in rows and shrink, so that none covers another. @param {number} index @param {number} count */
function placeInCrowd(index, count) {
  const across = Math.ceil(Math.sqrt(count));
  const size = Math.min(1, 0.25 + 1.2 / across);
  const row = Math.floor(index / across);
  const inRow = Math.min(across, count - row * across);
  const step = PIECE_WIDTH * size;
  return {
    size,
    dx: step * ((index % across) - (inRow - 1) / 2),
    dy: step * (row - (Math.ceil(count / across) - 1) / 2),
  };
}

/** The spiral and the pieces. The list of players says the same in words. @param {{ view: View<Oca> }} props */
export function Board({ view: { game, event } }) {
  const { lastSquare } = game.rules;
  const spiral = useMemo(() => spiralOf(lastSquare), [lastSquare]);
  const squares = useMemo(() => track(game, spiral), [game.id, t]);
  const racing = game.players.filter((player) => !player.resigned);

  const pieces = racing.map((player) => {
    const { name, position } = player;
    const crowd = racing.filter((other) => other.position === position);
    const { size, dx, dy } = placeInCrowd(crowd.indexOf(player), crowd.length);
    const [x, y] = (spiral.cells[position] ?? spiral.pond).centre;
    const moving = event?.type === "moved" && event.player === name;
    const motion = classes({
      walks: moving && walks(event),
      leaps: moving && !walks(event),
      ready: !event && game.turn?.player === name,
    });
    const tag = tagOf(game, name);
    return html`
      <g key=${name} class="piece ${colourOf(game, name)} ${motion}"
        style=${{ transform: `translate(${x}px, ${y}px) scale(${spiral.scale}) translate(${dx}px, ${dy}px) scale(${size})` }}>
        <g key=${position}><circle class="halo" r="44" /><circle r="32" /><text class=${classes({ long: tag.length > 1 })}>${tag}</text></g>
      </g>
    `;
  });

  return html`
    <svg class="board felt" viewBox=${spiral.viewBox} role="img" aria-label=${t.oca.board(lastSquare)}>${squares}${pieces}</svg>
  `;
}
