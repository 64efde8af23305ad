/** @import { Box, Generala } from "../api/types.js" */
import { useState } from "preact/hooks";
import { Select } from "../ui/fields.js";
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
 * Asks which of its values a box holds, to write it or to correct it. A written score may move to an open box.
 *
 * @param {object} props
 * @param {Generala} props.game
 * @param {string} props.player
 * @param {Box} props.box
 * @param {boolean} props.served whether the hand was, for a box that is still open
 * @param {(points: number, box: Box) => void} props.onPoints
 * @param {() => void} props.onClose
 */
export function PointsQuestion({ game, player, box, served, onPoints, onClose }) {
  const words = t.generala;
  const { scores = {}, open = [] } = game.players.find(({ name }) => name === player) ?? {};
  const { [box]: written, ...others } = scores;
  const [into, setInto] = useState(box);
  const values = valuesOf(game.rules, into, others);
  // A score that moves keeps whether it was served, where its points tell.
  const ways =
    written === undefined ? [served] : [false, true].filter((each) => worth(game.rules, box, each) === written);
  const isKnown = ways.length === 1 && !NUMBER_BOXES.includes(box) && !NUMBER_BOXES.includes(into);
  const likely = isKnown ? worth(game.rules, into, Boolean(ways[0])) : written;
  const boxes = game.rules.boxes
    .filter((each) => each === box || open.includes(each))
    .map((each) => [each, words.boxes[each]]);
  const choices = values.map(
    ([points, label]) =>
      html`<label key="${into} ${points}"><input type="radio" name="points" value=${points} defaultChecked=${points === likely} required />${label}</label>`,
  );
  return html`
    <${Question} title=${`${player}: ${words.boxes[box]}`} yes=${written === undefined ? words.writeDown : words.correct}
      onClose=${onClose} onYes=${(/** @type {FormData} */ answers) => onPoints(Number(answers.get("points")), into)}>
      ${written !== undefined && boxes.length > 1 && html`<${Select} label=${words.box} value=${into} options=${Object.fromEntries(boxes)} onChange=${setInto} />`}
      <fieldset class="choices"><legend>${words.points}</legend>${choices}</fieldset>
    <//>
  `;
}
