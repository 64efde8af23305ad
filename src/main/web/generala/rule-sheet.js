/** @import { Box, Generala } from "../api/types.js" */
import { html } from "../ui/html.js";
import { t } from "../words/index.js";

/** @typedef {Generala["rules"]} Rules */

export const NUMBER_BOXES = ["ones", "twos", "threes", "fours", "fives", "sixes"];

/** @type {Box[]} */
const NAMED_BOXES = ["doble", "escalera", "full", "poker", "generala", "generalaDoble"];

/** The rules that mean nothing unless one of some boxes is on the card. @type {Record<string, Box[]>} */
const ABOUT = {
  servedBonus: NAMED_BOXES,
  servedOnAnyFullThrow: NAMED_BOXES,
  escaleras: ["escalera"],
  strictPatterns: ["doble", "poker"],
  fiveAlikeIsFull: ["full"],
  crossGeneralaDobleFirst: ["generalaDoble"],
};

/** @param {string} rule @param {Box[]} boxes on the card */
export const applies = (rule, boxes) => ABOUT[rule]?.some((box) => boxes.includes(box)) ?? true;

/** What a named box gives when it is made. @param {Rules} rules @param {Box} box @param {boolean} served */
export function worth({ points, servedPoints, servedBonus, throws }, box, served) {
  const plain = points[box] ?? 0;
  return served || throws === 1 ? (servedPoints[box] ?? plain + servedBonus) : plain;
}

/** The rules that a table plays by. @param {{ rules: Rules, open?: boolean }} props */
export function RuleSheet({ rules, open }) {
  const words = t.generala;
  const boxes = rules.boxes.map((box) =>
    NUMBER_BOXES.includes(box)
      ? words.boxes[box]
      : `${words.boxes[box]} ${[...new Set([worth(rules, box, false), worth(rules, box, true)])].join("/")}`,
  );
  const switches = Object.entries(words.switches).filter(
    ([field]) => rules[/** @type {keyof Rules} */ (field)] && applies(field, rules.boxes),
  );
  const lines = [
    `${words.rounds}: ${rules.rounds}`,
    `${words.throws}: ${rules.throws}`,
    `${words.boxesWithPoints}: ${boxes.join(", ")}`,
    ...(applies("escaleras", rules.boxes) ? [`${words.escaleras}: ${words.escaleraSets[rules.escaleras]}`] : []),
    ...switches.map(([, sentence]) => sentence),
  ];
  return html`
    <details class="rule-sheet panel" open=${open}>
      <summary>${t.rules}</summary>
      <ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>
    </details>
  `;
}
