/** @import { Box, Generala } from "../api/types.js" */
import { html } from "../ui/html.js";
import { Question } from "../ui/question.js";
import { t } from "../words/index.js";
import { NUMBER_BOXES, worth } from "./rule-sheet.js";

/** What a box can hold on a card, each with its label. @param {Generala["rules"]} rules @param {Box} box @param {Record<string, number>} scores */
function valuesOf(rules, box, scores) {
  const values = new Map([[0, t.generala.crossedOut]]);
  const face = NUMBER_BOXES.indexOf(box) + 1;
  if (face) {
    for (let count = 1; count <= 5; count++) values.set(count * face, String(count * face));
  } else if (box !== "generalaDoble" || scores.generala) {
    const [plain, served] = [worth(rules, box, false), worth(rules, box, true)];
    values.set(served, t.generala.servedPoints(served)).set(plain, String(plain));
  }
  return [...values].sort(([a], [b]) => a - b);
}

/**
 * Asks which of its values a box holds, to write it or to correct it.
 *
 * @param {object} props
 * @param {Generala} props.game
 * @param {string} props.player
 * @param {Box} props.box
 * @param {boolean} props.served whether the hand was, for a box that is still open
 * @param {(points: number) => void} props.onPoints
 * @param {() => void} props.onClose
 */
export function PointsQuestion({ game, player, box, served, onPoints, onClose }) {
  const words = t.generala;
  const scores = game.players.find(({ name }) => name === player)?.scores ?? {};
  const written = scores[box];
  const likely = written ?? (NUMBER_BOXES.includes(box) ? undefined : worth(game.rules, box, served));
  const choices = valuesOf(game.rules, box, scores).map(
    ([points, label]) =>
      html`<label><input type="radio" name="points" value=${points} defaultChecked=${points === likely} required />${label}</label>`,
  );
  return html`
    <${Question} title=${`${player}: ${words.boxes[box]}`} yes=${written === undefined ? words.writeDown : words.correct}
      onClose=${onClose} onYes=${(/** @type {FormData} */ answers) => onPoints(Number(answers.get("points")))}>
      <fieldset class="choices"><legend>${words.points}</legend>${choices}</fieldset>
    <//>
  `;
}
